package dev.variate.distribution;

import static dev.variate.properties.Laws.assertClose;
import static dev.variate.properties.Laws.assertRelative;
import static dev.variate.properties.Parameters.counts;
import static dev.variate.testing.Refusals.assertRefusal;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.variate.UniformSource;
import dev.variate.properties.DiscreteDistributionContract;
import dev.variate.properties.MultivariateDistributionContract;
import dev.variate.random.Sfc64;
import dev.variate.stats.Rows;
import dev.variate.testing.Spec;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Example;

class MultinomialTest extends MultivariateDistributionContract<Multinomial> {
  private record Point(List<Double> counts, double logProb) {}

  private record Case(
      int n,
      List<Double> weights,
      List<Double> others,
      double tolerance,
      double entropy,
      double kl,
      List<Point> points) {}

  @Override
  protected Arbitrary<Multinomial> distributions() {
    Arbitrary<Integer> n = Arbitraries.oneOf(counts(0, 100), counts(200, Integer.MAX_VALUE));
    return Combinators.combine(n, CategoricalTest.tables(6)).as(Multinomial::of);
  }

  @Override
  protected Multinomial nearby(Multinomial p) {
    return Multinomial.of(p.getN(), tilted(p.getLogProbs(), 0.2 / Math.sqrt(p.getN() + 1.0)));
  }

  @Override
  protected OptionalDouble entropy(Multinomial p) {
    return OptionalDouble.of(p.getEntropy());
  }

  @Override
  protected OptionalDouble kl(Multinomial p, Multinomial q) {
    return OptionalDouble.of(Information.kl(p, q));
  }

  @Override
  protected UniformSource source(long seed) {
    return Sfc64.of(seed);
  }

  @Override
  protected void assertPossible(Multinomial multinomial, double[] draws) {
    double[] scores = new double[draws.length / multinomial.getDimension()];
    multinomial.logProb(draws, scores);
    assertTrue(Arrays.stream(scores).allMatch(Double::isFinite), "a draw has no mass");
  }

  /** Returns the probabilities with every other one raised a little. */
  static Categorical tilted(double[] logits, double by) {
    return Categorical.ofLogits(
        IntStream.range(0, logits.length).mapToDouble(i -> logits[i] + i % 2 * by).toArray());
  }

  @Example
  void hasTheKnownValues() {
    Multinomial ten = Multinomial.of(10, 0.1, 0.42, 0.04, 0.44);
    assertRelative(-4.350331185185205, ten.logProb(new double[] {1, 2, 1, 6}), 1e-14);
    assertArrayEquals(new double[] {0.9, -0.42, -0.04, -0.44}, ten.getCovariance()[0], 1e-15);
    assertEquals(Double.NEGATIVE_INFINITY, ten.logProb(new double[] {1, 2, 1, 5}));
    assertEquals(Double.NEGATIVE_INFINITY, ten.logProb(new double[] {1.5, 1.5, 1, 6}));
    assertRelative(
        Math.log(3) - 4000, Multinomial.ofLogits(3, 0, -2000).logProb(new double[] {1, 2}), 1e-15);
    assertRelative(5e-30, Multinomial.of(5, 1, 1e-30).getVariance()[0], 1e-15);
  }

  @Example
  void matchesMpmath() {
    for (Case row : Spec.read("reference/multinomial.json", Case[].class)) {
      Multinomial p = Multinomial.ofWeights(row.n, array(row.weights));
      assertClose(row.entropy, p.getEntropy(), row.tolerance);
      assertClose(
          row.kl,
          Information.kl(p, Multinomial.ofWeights(row.n, array(row.others))),
          row.tolerance);
      row.points.forEach(x -> assertClose(x.logProb, p.logProb(array(x.counts)), row.tolerance));
    }
  }

  @Example
  void emptyClassesStayEmptyAndEachCountIsBinomial() {
    double[] probs = {0, 0.91954, 0.01867, 0, 0, 0.01745, 0.04434, 0, 0};
    for (int n : new int[] {1, 144, 145, 100_000}) {
      double[][] rows = Multinomial.of(n, probs).sample(source(1), 20_000);
      for (int k = 0; k < probs.length; k++) {
        int column = k;
        int[] counts = Arrays.stream(rows).mapToInt(row -> (int) row[column]).toArray();
        assertTrue(probs[k] > 0 || Arrays.stream(counts).allMatch(count -> count == 0));
        DiscreteDistributionContract.assertFitsMasses(Binomial.of(n, probs[k]), counts, 40);
      }
    }
  }

  @Example
  void floatFillIsRefusedOnlyIfACountCouldPassItsLimit() {
    Multinomial fits = Multinomial.of(30_000_000, 0.5, 0.5);
    float[] out = new float[2];
    fits.fill(source(1), out);
    assertEquals(30_000_000, (double) out[0] + out[1]);
    assertRefusal("2^24", () -> Multinomial.of(30_000_000, 0.4, 0.6).fill(source(1), out));
  }

  @Example
  void fitsTheShareOfEachClassAndRefusesBadInput() {
    double[][] rows = {{3, 1, 0}, {1, 3, 0}};
    assertEquals(Multinomial.of(4, 0.5, 0.5, 0), Multinomial.fit(4, rows));
    assertEquals(
        Multinomial.ofWeights(4, 7, 3, 1),
        Multinomial.fit(4, Rows.of(rows).withWeights(new double[] {2, 0}), 1));
    assertEquals(
        Multinomial.ofWeights(4, new float[] {3, 5}),
        Multinomial.fit(4, new double[] {1, 3, 2, 2}, 2));
    assertRefusal("rows[0] must hold counts that sum to 5", () -> Multinomial.fit(5, rows));
    assertRefusal("Multinomial: n", () -> Multinomial.of(-1, 0.5, 0.5));
    assertRefused("Multinomial: probs", p -> Multinomial.of(3, 0.5, p), -0.5, 0.6);
  }

  private static double[] array(List<Double> values) {
    return values.stream().mapToDouble(Double::doubleValue).toArray();
  }
}
