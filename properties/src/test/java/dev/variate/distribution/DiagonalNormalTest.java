package dev.variate.distribution;

import static dev.variate.distribution.Matrices.vector;
import static dev.variate.testing.Refusals.assertRefusal;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.variate.UniformSource;
import dev.variate.properties.Laws;
import dev.variate.properties.MultivariateDistributionContract;
import dev.variate.properties.Parameters;
import dev.variate.random.NormalSamplers;
import dev.variate.random.Pcg32;
import dev.variate.random.Sfc64;
import dev.variate.stats.Rows;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.commons.statistics.distribution.NormalDistribution;

class DiagonalNormalTest extends MultivariateDistributionContract<DiagonalNormal> {
  @Override
  protected Arbitrary<DiagonalNormal> distributions() {
    return Combinators.combine(
            Parameters.magnitudes(1e-300, 1e300).list().ofMinSize(1).ofMaxSize(9),
            Parameters.reals(1e6))
        .as((list, shift) -> {
          double[] sds = list.stream().mapToDouble(sd -> sd).toArray();
          return DiagonalNormal.of(Matrices.map(sds, sd -> shift * sd), sds);
        });
  }

  @Override
  protected UniformSource source(long seed) {
    return Sfc64.of(seed);
  }

  @Override
  protected DiagonalNormal nearby(DiagonalNormal normal) {
    double[] means = normal.getMean();
    means[0] += normal.getStandardDeviation()[0] / 2;
    return DiagonalNormal.of(means, Matrices.map(normal.getStandardDeviation(), sd -> 1.2 * sd));
  }

  @Override
  protected OptionalDouble entropy(DiagonalNormal normal) {
    return OptionalDouble.of(normal.getEntropy());
  }

  @Override
  protected OptionalDouble kl(DiagonalNormal p, DiagonalNormal q) {
    return OptionalDouble.of(Information.kl(p, q));
  }

  @Property(seed = Laws.SEED)
  void agreesWithCommonsStatistics(@ForAll(ANY) DiagonalNormal normal) {
    double[] x = normal.sample(source(1));
    double expected =
        IntStream.range(0, x.length)
            .mapToDouble(i ->
                NormalDistribution.of(normal.getMean()[i], normal.getStandardDeviation()[i])
                    .logDensity(x[i]))
            .sum();
    Laws.assertClose(expected, normal.logProb(x), 1e-12);
  }

  @Example
  void knownValues() {
    DiagonalNormal normal = DiagonalNormal.of(new double[2], vector(Math.sqrt(5), Math.sqrt(5)));
    Laws.assertClose(-3.447314978843446, normal.logProb(new double[2]), 1e-15);
    Laws.assertClose(4.447314978843446, normal.getEntropy(), 1e-15);
    Laws.assertClose(
        4.5 - Math.log(5),
        Information.kl(normal, DiagonalNormal.of(vector(1, 0), vector(1, 1))),
        1e-15);
    double logRoot = Math.log(2 * Math.PI) / 2;
    Laws.assertClose(
        1074 * Math.log(2) - logRoot,
        DiagonalNormal.of(vector(0), vector(Double.MIN_VALUE)).logProb(vector(0)),
        1e-15);
    Laws.assertClose(
        -2 - Math.log(1e308) - logRoot,
        DiagonalNormal.of(vector(-1e308), vector(1e308)).logProb(vector(1e308)),
        1e-15);
  }

  @Example
  void equalElementsGiveTheSamplersOwnNumbers() {
    DiagonalNormal normal = DiagonalNormal.of(vector(0.1, 0.1), vector(0.02, 0.02));
    for (Supplier<UniformSource> source :
        List.<Supplier<UniformSource>>of(() -> Pcg32.of(1), () -> Sfc64.of(1))) {
      float[] expected = new float[5000];
      float[] actual = new float[5000];
      NormalSamplers.of(source.get()).fill(source.get(), 0.1, 0.02, expected);
      normal.fill(source.get(), actual);
      assertArrayEquals(expected, actual);
    }
  }

  @Example
  void fits() {
    double[][] rows = {{1, 7}, {5, 7}, {9, 9}};
    Rows constantPixel = Rows.of(rows).withWeights(vector(3, 1, 0));
    assertEquals(
        DiagonalNormal.of(vector(2, 7), vector(Math.sqrt(3), 0.5)),
        DiagonalNormal.fit(constantPixel, 0.25));
    assertArrayEquals(vector(32.0 / 3, 8.0 / 9), DiagonalNormal.fit(rows).getVariance(), 1e-14);
    assertEquals(DiagonalNormal.fit(rows), DiagonalNormal.fit(vector(1, 7, 5, 7, 9, 9), 2));
    assertRefusal("column 1 must vary", () -> DiagonalNormal.fit(constantPixel));
  }

  @Example
  void badParametersAreRefused() {
    assertRefused(
        "sds[0]", sd -> DiagonalNormal.of(vector(0), vector(sd)), 0, -1, Double.POSITIVE_INFINITY);
    assertRefused(
        "means[0]", mean -> DiagonalNormal.of(vector(mean), vector(1)), Double.POSITIVE_INFINITY);
    assertRefused(
        "varianceFloor", floor -> DiagonalNormal.fit(Rows.of(vector(1, 2), 1), floor), -1);
    assertRefusal("length", () -> DiagonalNormal.of(vector(0), vector(1, 1)));
    assertRefusal("empty", () -> DiagonalNormal.of(vector(), vector()));
  }
}
