package dev.variate.rv;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.variate.distribution.Information;
import dev.variate.properties.Laws;
import dev.variate.properties.Parameters;
import dev.variate.properties.UnivariateDistributionContract;
import dev.variate.stats.Histogram;
import java.util.Arrays;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.commons.statistics.distribution.BinomialDistribution;

class ProbabilityTableTest extends UnivariateDistributionContract<ProbabilityTable> {
  private static final ProbabilityTable DIE =
      ProbabilityTable.ofCounts(row(1, 2, 3, 4, 5, 6), new int[] {1, 1, 1, 1, 1, 1});

  static double[] row(double... values) {
    return values;
  }

  /** Returns n unsorted values, some of them equal. */
  static Arbitrary<double[]> values(int n) {
    return Arbitraries.oneOf(
            Arbitraries.integers().between(-3, 3).map(Integer::doubleValue), Parameters.reals(1e9))
        .array(double[].class)
        .ofSize(n);
  }

  /** Returns n weights, some of them 0 or tiny. */
  static Arbitrary<double[]> weights(int n) {
    return Arbitraries.oneOf(Arbitraries.of(0.0, 1.0, 2.0), Parameters.magnitudes(1e-30, 1e3))
        .array(double[].class)
        .ofSize(n)
        .filter(weights -> Arrays.stream(weights).sum() > 0);
  }

  @Override
  protected Arbitrary<ProbabilityTable> distributions() {
    return Arbitraries.integers()
        .between(1, 30)
        .flatMap(n -> Combinators.combine(values(n), weights(n)).as(ProbabilityTable::ofCounts));
  }

  @Override
  protected double kl(ProbabilityTable p, ProbabilityTable q) {
    return Information.kl(p, q);
  }

  @Override
  protected void assertPossible(ProbabilityTable table, double[] draws) {
    for (double x : draws) {
      assertTrue(
          table.prob(x) > 0 || table.expectation(v -> (float) v == x ? 1 : 0) > 0,
          () -> x + " is no value");
    }
  }

  @Property(seed = Laws.SEED)
  void drawsHaveTheProbabilities(@ForAll(ANY) ProbabilityTable table, @ForAll long seed) {
    double[] values = table.getValues();
    long[] counts = new long[values.length];
    for (double x : table.sample(source(seed), DRAWS)) {
      counts[Arrays.binarySearch(values, x)]++;
    }
    Laws.assertFitsCounts(counts, table.getProbs());
  }

  @Property(seed = Laws.SEED)
  void quantileIsTheLeastValueThatReachesP(@ForAll(ANY) ProbabilityTable table) {
    for (double x : table.getValues()) {
      for (double p : row(table.cdf(x), Math.nextDown(table.cdf(x)), Math.nextUp(table.cdf(x)))) {
        if (p > 0 && p < 1) {
          double quantile = table.quantile(p);
          assertTrue(table.cdf(quantile) >= p && table.cdf(Math.nextDown(quantile)) < p);
        }
      }
      assertEquals(table.prob(x), table.probBetween(Math.nextDown(x), x));
    }
    assertEquals(table.getLowerBound(), table.quantile(0));
    assertEquals(table.getUpperBound(), table.quantile(1));
  }

  @Property(seed = Laws.SEED)
  void momentsFollowShiftsScalesAndSums(
      @ForAll(ANY) ProbabilityTable x, @ForAll(ANY) ProbabilityTable y) {
    double size = 1 + x.expectation(Math::abs) + y.expectation(Math::abs);
    assertEquals(-3 * x.getMean() + 2, x.times(-3).plus(2).getMean(), 1e-14 * size);
    assertEquals((1 - x.getMean()) / 4, x.minus(1).unaryMinus().div(4).getMean(), 1e-14 * size);
    Laws.assertRelative(16 * x.getVariance(), x.times(-4).getVariance(), 1e-14);
    ProbabilityTable sum = x.plusIndependent(y);
    assertEquals(x.getMean() + y.getMean(), sum.getMean(), 1e-14 * size);
    assertEquals(
        Math.sqrt(x.getVariance() + y.getVariance()),
        sum.getStandardDeviation(),
        1e-14 * (size + sum.getStandardDeviation()));
  }

  @Example
  void workedExamples() {
    Laws.assertRelative(3.5, DIE.getMean(), 1e-15);
    Laws.assertRelative(35.0 / 12, DIE.getVariance(), 1e-15);
    Laws.assertRelative(91.0 / 6, DIE.expectation(x -> x * x), 1e-15);
    assertEquals(3, DIE.quantile(0.5));
    ProbabilityTable coin = ProbabilityTable.of(row(0, 1), row(0.7, 0.3));
    Laws.assertRelative(0.3, coin.getMean(), 1e-15);
    Laws.assertRelative(0.21, coin.getVariance(), 1e-15);
    ProbabilityTable heads =
        ProbabilityTable.ofCounts(row(0, 1, 2), new long[] {25_000, 50_000, 25_000});
    assertArrayEquals(row(0.25, 0.5, 0.25), heads.getProbs());
    Laws.assertRelative(1.039720770839918, heads.getEntropy(), 1e-15);
    ProbabilityTable outlier = ProbabilityTable.ofCounts(row(100, -100), row(99, 1));
    Laws.assertRelative(98, outlier.getMean(), 1e-15);
    Laws.assertRelative(19.8997487421324, outlier.getStandardDeviation(), 1e-15);
    ProbabilityTable split = ProbabilityTable.ofCounts(row(100, -100), row(60, 40));
    Laws.assertRelative(20, split.getMean(), 1e-15);
    Laws.assertRelative(97.97958971132712, split.getStandardDeviation(), 1e-15);
  }

  @Example
  void varianceSurvivesALargeMean() {
    assertEquals(0, ProbabilityTable.of(row(0.1), row(1)).getVariance());
    assertEquals(0.25, ProbabilityTable.of(row(1e9, 1e9 + 1), row(0.5, 0.5)).getVariance());
    assertEquals(
        0.25, ProbabilityTable.of(row(1e9, 1e9 + 1), row(0.5, 0.5 + 5e-10)).getVariance(), 1e-8);
    assertEquals(1, ProbabilityTable.of(row(1e16, 1e16 + 2), row(0.5, 0.5)).getVariance());
    double[] equal = new double[10];
    float[] tenths = new float[10];
    Arrays.fill(equal, 1e9 + 0.1);
    Arrays.fill(tenths, 0.1f);
    assertEquals(ProbabilityTable.of(row(1e9 + 0.1), row(1)), ProbabilityTable.of(equal, tenths));
    assertEquals(0, ProbabilityTable.of(equal, tenths).getVariance());
  }

  @Example
  void impossibleValueIsNeverDrawnOrEvaluated() {
    ProbabilityTable table = ProbabilityTable.of(row(0, 1, 2, 3, 1e308), row(0, 0.5, 0, 0.5, 0));
    assertArrayEquals(
        row(1, 3, 3),
        row(
            table.sample(() -> 0),
            table.sample(() -> 0.5),
            table.sample(() -> Math.nextDown(1.0))));
    assertEquals(Math.log(3) / 2, table.expectation(Math::log));
    assertEquals(ProbabilityTable.of(row(10, 30), row(0.5, 0.5)), table.times(10));
    ProbabilityTable p = ProbabilityTable.of(row(0, 1, 2), row(0, 0.1, 0.9));
    ProbabilityTable q = ProbabilityTable.of(row(0, 1, 2), row(0.1, 0.1, 0.8));
    Laws.assertClose(0.1060047320907451, Information.kl(p, q), 1e-15);
    assertEquals(Double.POSITIVE_INFINITY, Information.kl(q, p));
  }

  @Example
  void equalValuesAreJoined() {
    assertEquals(
        ProbabilityTable.of(row(0, 1), row(0.75, 0.25)),
        ProbabilityTable.ofCounts(row(1, -0.0, 0), row(1, 1, 2)));
    assertEquals(1, DIE.times(0).prob(-0.0));
    assertArrayEquals(row(0.5, 0.5), DIE.map(x -> x % 2).getProbs());
    assertArrayEquals(
        row(1e18), DIE.plusIndependent(ProbabilityTable.of(row(1e18), row(1))).getValues());
    assertArrayEquals(
        row(0.5, 0.5), ProbabilityTable.ofCounts(row(0, 1), row(1e308, 1e308)).getProbs());
  }

  @Example
  void sumOfCoinsIsBinomial() {
    ProbabilityTable sum = ProbabilityTable.of(row(0, 1), row(0.7, 0.3));
    for (int doubling = 0; doubling < 8; doubling++) {
      sum = sum.plusIndependent(sum);
    }
    for (int k = 0; k <= 256; k++) {
      Laws.assertRelative(BinomialDistribution.of(256, 0.3).probability(k), sum.prob(k), 1e-12);
    }
    Laws.assertRelative(1.0 / 6, DIE.plusIndependent(DIE).prob(7), 1e-15);
  }

  @Example
  void histogramGivesItsCentres() {
    Histogram open =
        Histogram.ofEdges(0, 2, 4, Double.POSITIVE_INFINITY).addAll(row(0.5, 1, 10, 20));
    assertEquals(ProbabilityTable.of(row(1, 3, 15), row(0.5, 0, 0.5)), ProbabilityTable.of(open));
    assertRefused("histogram", x -> ProbabilityTable.of(open.add(-1)));
    assertRefused("counts", x -> ProbabilityTable.of(Histogram.ofEdges(0, 1)));
  }

  @Example
  void badTableIsRefused() {
    double infinity = Double.POSITIVE_INFINITY;
    assertRefused("probs", p -> ProbabilityTable.of(row(0, 1), row(0.5, p)), -0.5, 0.5 + 2e-9, 100);
    assertRefused("probs", p -> ProbabilityTable.of(row(0, 1), row(1)));
    assertRefused("probs", p -> ProbabilityTable.of(row(), row()));
    assertRefused("values", x -> ProbabilityTable.of(row(0, x), row(0.5, 0.5)), infinity);
    assertRefused("counts", c -> ProbabilityTable.ofCounts(row(0, 1), row(0, c)), 0, -1, infinity);
    assertRefused("values", x -> DIE.map(_ -> x), infinity);
    assertRefused("a", DIE::div, 0, infinity);
    assertRefused("c", DIE::plus, infinity);
    assertThrows(
        IllegalArgumentException.class, () -> DIE.times(1e39).fill(source(1), new float[1]));
    ProbabilityTable wide =
        ProbabilityTable.ofCounts(
            IntStream.range(0, 2049).asDoubleStream().toArray(),
            IntStream.rangeClosed(1, 2049).toArray());
    assertRefused("distinct values", x -> wide.plusIndependent(wide.times(4096)));
    assertRefused("greatest sum", x -> DIE.times(2e307).plusIndependent(DIE.times(2e307)));
  }
}
