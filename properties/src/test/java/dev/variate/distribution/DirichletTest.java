package dev.variate.distribution;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.variate.UniformSource;
import dev.variate.properties.Laws;
import dev.variate.properties.MultivariateDistributionContract;
import dev.variate.properties.Parameters;
import dev.variate.random.Sfc64;
import dev.variate.testing.Spec;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.DoubleStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import org.apache.commons.statistics.distribution.BetaDistribution;

class DirichletTest extends MultivariateDistributionContract<Dirichlet> {
  private record Case(
      List<Double> alphas,
      double tolerance,
      double entropy,
      List<Double> other,
      double kl,
      List<List<Double>> points,
      List<Double> logProbs) {}

  @Override
  protected Arbitrary<Dirichlet> distributions() {
    return Arbitraries.oneOf(
            ShapeFamilyContract.shapes().list().ofMinSize(1).ofMaxSize(5),
            Parameters.magnitudes(0.1, 50).list().ofMinSize(2).ofMaxSize(12),
            Parameters.magnitudes(1, 50).list().ofMinSize(2).ofMaxSize(12))
        .map(alphas -> Dirichlet.of(array(alphas)));
  }

  @Override
  protected UniformSource source(long seed) {
    return Sfc64.of(seed);
  }

  @Override
  protected Dirichlet nearby(Dirichlet distribution) {
    return Dirichlet.of(
        Arrays.stream(distribution.getAlphas())
            .map(a -> a * (1 + 0.2 / Math.sqrt(1 + a)))
            .toArray());
  }

  @Override
  protected OptionalDouble entropy(Dirichlet distribution) {
    return OptionalDouble.of(distribution.getEntropy());
  }

  @Override
  protected OptionalDouble kl(Dirichlet p, Dirichlet q) {
    return OptionalDouble.of(Information.kl(p, q));
  }

  @Override
  protected boolean isResolved(Dirichlet distribution) {
    return Arrays.stream(distribution.getAlphas()).allMatch(a -> a > 0.05 && a < 1e15);
  }

  @Override
  protected void assertPossible(Dirichlet distribution, double[] draws) {
    assertTrue(Arrays.stream(draws).allMatch(x -> x >= 0 && x <= 1));
    int d = distribution.getDimension();
    for (int at = 0; at < draws.length; at += d) {
      assertEquals(1, Arrays.stream(draws, at, at + d).sum(), 1e-7);
    }
  }

  @Example
  void badParametersAreRefusedAndArraysAreNotShared() {
    assertRefused("alphas[1]", alpha -> Dirichlet.of(1, alpha), ShapeFamilyContract.BAD_SHAPES);
    assertThrows(IllegalArgumentException.class, Dirichlet::of);
    double[] alphas = {1, 2};
    Dirichlet dirichlet = Dirichlet.of(alphas);
    alphas[0] = 7;
    dirichlet.getAlphas()[1] = 7;
    assertEquals(Dirichlet.of(1, 2), dirichlet);
  }

  @Example
  void tinyAlphasPickEachCornerEquallyOften() {
    for (Dirichlet dirichlet :
        List.of(Dirichlet.of(1e-4, 1e-4, 1e-4, 1e-4), Dirichlet.of(1e-3, 1e-3, 1e-3))) {
      long[] corners = new long[dirichlet.getDimension()];
      for (double[] draw : dirichlet.sample(source(1), 20_000)) {
        assertEquals(1, Arrays.stream(draw).sum(), 1e-15);
        assertTrue(Arrays.stream(draw).max().orElseThrow() > 0.4, "at the centre");
        Arrays.setAll(corners, i -> corners[i] + (draw[i] > 0.99 ? 1 : 0));
      }
      assertTrue(Arrays.stream(corners).sum() > 19_700, "nearly one-hot");
      Laws.assertEquallyLikely(corners);
    }
  }

  @Example
  void eachElementIsABeta() {
    for (double[] alphas : new double[][] {{0.2, 3, 0.7}, {1, 3, 40}}) {
      double[][] draws = Dirichlet.of(alphas).sample(source(1), 20_000);
      for (int k : new int[] {0, 1, 2}) {
        BetaDistribution marginal =
            BetaDistribution.of(alphas[k], Arrays.stream(alphas).sum() - alphas[k]);
        Laws.assertFitsCdf(
            Arrays.stream(draws).mapToDouble(draw -> draw[k]).toArray(),
            marginal::cumulativeProbability);
      }
    }
  }

  @Example
  void vectorsLongerThanABlockAreDrawnAndScoredAlike() {
    double[] alphas = DoubleStream.generate(() -> 0.1).limit(700).toArray();
    Dirichlet dirichlet = Dirichlet.of(alphas);
    double[][] rows = dirichlet.sample(source(1), 3);
    double[] flat = draws(dirichlet, source(1), 3);
    double[] scores = new double[3];
    dirichlet.logProb(flat, scores);
    assertArrayEquals(rows[2], Arrays.copyOfRange(flat, 1400, 2100));
    assertEquals(dirichlet.logProb(rows[2]), scores[2]);
  }

  @Example
  void densityAtTheEdgesFollowsTheAlphas() {
    double[] edge = {0, 0.5, 0.5};
    assertEquals(Double.POSITIVE_INFINITY, Dirichlet.of(0.5, 0.5, 0.5).logProb(edge));
    Laws.assertClose(Math.log(2), Dirichlet.of(1, 1, 1).logProb(edge), 1e-14);
    assertEquals(Double.NEGATIVE_INFINITY, Dirichlet.of(2, 1, 1).logProb(edge));
    assertEquals(Double.NEGATIVE_INFINITY, Dirichlet.of(0.5, 2, 1).logProb(new double[] {0, 0, 1}));
    assertEquals(Double.NEGATIVE_INFINITY, Dirichlet.of(1, 1).logProb(new double[] {0.5, 0.501}));
    assertEquals(Double.NEGATIVE_INFINITY, Dirichlet.of(1, 1).logProb(new double[] {-0.5, 1.5}));
  }

  @Example
  void agreesWithMpmath() {
    for (Case row : Spec.read("reference/dirichlet.json", Case[].class)) {
      Dirichlet dirichlet = Dirichlet.of(array(row.alphas));
      Laws.assertClose(row.entropy, dirichlet.getEntropy(), row.tolerance);
      Laws.assertClose(
          row.kl, Information.kl(dirichlet, Dirichlet.of(array(row.other))), row.tolerance);
      for (int i = 0; i < row.points.size(); i++) {
        Laws.assertClose(
            row.logProbs.get(i), dirichlet.logProb(array(row.points.get(i))), row.tolerance);
      }
    }
  }

  private static double[] array(List<Double> values) {
    return values.stream().mapToDouble(Double::doubleValue).toArray();
  }
}
