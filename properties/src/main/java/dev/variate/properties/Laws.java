package dev.variate.properties;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;
import org.apache.commons.statistics.distribution.ChiSquaredDistribution;
import org.apache.commons.statistics.distribution.NormalDistribution;
import org.apache.commons.statistics.inference.KolmogorovSmirnovTest;
import org.apache.commons.statistics.inference.PValueMethod;

/** The statistical assertions that the contracts are made of. */
public final class Laws {
  /** The seed of every property, so that a run always tries the same cases. */
  public static final String SEED = "1";

  /**
   * The chance that one assertion fails on correct code. A suite of 100,000 of them then raises a
   * false alarm for one choice of seed in a thousand.
   */
  public static final double SIGNIFICANCE = 1e-8;

  private static final double MAX_STANDARD_ERRORS =
      NormalDistribution.of(0, 1).inverseSurvivalProbability(SIGNIFICANCE / 2);
  private static final double MIN_EXPECTED_COUNT = 20;

  private Laws() {}

  /** Asserts that the draws pass the Kolmogorov-Smirnov test against a continuous cdf. */
  public static void assertFitsCdf(double[] draws, DoubleUnaryOperator cdf) {
    double p =
        KolmogorovSmirnovTest.withDefaults()
            .with(PValueMethod.ASYMPTOTIC)
            .test(draws, cdf)
            .getPValue();
    assertTrue(p > SIGNIFICANCE, () -> "Kolmogorov-Smirnov p-value " + p);
  }

  /** Asserts that counts pass {@link #chiSquarePValue Pearson's test}. */
  public static void assertFitsCounts(long[] counts, double[] probs) {
    double p = chiSquarePValue(counts, probs);
    assertTrue(
        p > SIGNIFICANCE, () -> "chi-square p-value " + p + " of " + Arrays.toString(counts));
  }

  /** Asserts that counts pass Pearson's test for equally likely bins. */
  public static void assertEquallyLikely(long[] counts) {
    double[] probs = new double[counts.length];
    Arrays.fill(probs, 1.0 / counts.length);
    assertFitsCounts(counts, probs);
  }

  /**
   * Returns the p-value of Pearson's test, after merging neighbouring bins until each expects 20.
   * It is 0 if a bin of probability 0 has a count.
   */
  public static double chiSquarePValue(long[] counts, double[] probs) {
    double total = (double) Arrays.stream(counts).sum();
    double toCome = total;
    double expected = 0;
    double observed = 0;
    double statistic = 0;
    int bins = 0;
    for (int i = 0; i < counts.length; i++) {
      if (probs[i] == 0 && counts[i] > 0) {
        return 0;
      }
      expected += total * probs[i];
      observed += (double) counts[i];
      toCome -= total * probs[i];
      if (i == counts.length - 1 || Math.min(expected, toCome) >= MIN_EXPECTED_COUNT) {
        statistic += (observed - expected) * (observed - expected) / expected;
        bins++;
        expected = 0;
        observed = 0;
      }
    }
    return ChiSquaredDistribution.of(Math.max(1, bins - 1)).survivalProbability(statistic);
  }

  /** Asserts that an estimate with a normal error of the given size agrees with its true value. */
  public static void assertEstimates(
      String what, double expected, double estimate, double standardError) {
    assertTrue(
        Math.abs(estimate - expected) <= MAX_STANDARD_ERRORS * standardError,
        () ->
            what
                + " was "
                + estimate
                + ", expected "
                + expected
                + " with standard error "
                + standardError);
  }

  /** Asserts that two long series of equal length are uncorrelated. */
  public static void assertUncorrelated(String what, double[] x, double[] y) {
    assertEstimates("correlation of " + what, 0, correlation(x, y), 1 / Math.sqrt(x.length));
  }

  /** Asserts that a long series is uncorrelated with itself some steps later. */
  public static void assertUncorrelatedAtLag(double[] x, int lag) {
    assertUncorrelated(
        "values " + lag + " apart",
        Arrays.copyOf(x, x.length - lag),
        Arrays.copyOfRange(x, lag, x.length));
  }

  /** Returns Pearson's correlation of two series of equal length. */
  public static double correlation(double[] x, double[] y) {
    double meanX = Arrays.stream(x).average().orElseThrow();
    double meanY = Arrays.stream(y).average().orElseThrow();
    double xx = 0;
    double xy = 0;
    double yy = 0;
    for (int i = 0; i < x.length; i++) {
      xx += (x[i] - meanX) * (x[i] - meanX);
      xy += (x[i] - meanX) * (y[i] - meanY);
      yy += (y[i] - meanY) * (y[i] - meanY);
    }
    return xy / Math.sqrt(xx * yy);
  }

  /** Asserts a relative error. Infinities and NaN must match, and subnormals count as 0. */
  public static void assertRelative(double expected, double actual, double tolerance) {
    assertWithin(expected, actual, Math.max(tolerance * Math.abs(expected), Double.MIN_NORMAL));
  }

  /** Asserts an error within the tolerance times max(1, |expected|), as suits a logarithm. */
  public static void assertClose(double expected, double actual, double tolerance) {
    assertWithin(expected, actual, tolerance * Math.max(1, Math.abs(expected)));
  }

  private static void assertWithin(double expected, double actual, double error) {
    assertTrue(
        Double.isFinite(expected)
            ? Math.abs(actual - expected) <= error
            : Double.compare(expected, actual) == 0,
        () -> "expected " + expected + " within " + error + ", was " + actual);
  }
}
