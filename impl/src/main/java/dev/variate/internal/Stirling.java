package dev.variate.internal;

import java.util.stream.IntStream;

/**
 * The pieces of the saddle-point form of a density (Loader 2000, "Fast and accurate computation of
 * binomial probabilities"). They stay small where log-gammas grow and cancel, and give the same
 * bits everywhere.
 */
public final class Stirling {
  /** Half the log of 2 pi. */
  public static final double HALF_LOG_TWO_PI = 0.9189385332046728;

  /** From here on the asymptotic series is exact to rounding. */
  private static final int LARGE = 12;

  /** B(2k) / (2k (2k - 1)) for the Bernoulli numbers B, from k = 1. */
  private static final double[] SERIES = {
    1.0 / 12,
    -1.0 / 360,
    1.0 / 1260,
    -1.0 / 1680,
    1.0 / 1188,
    -691.0 / 360360,
    1.0 / 156,
    -3617.0 / 122400
  };

  /** 1/3, 1/5, and so on: enough for the series of atanh up to 1/2. */
  private static final double[] ODD_RECIPROCALS =
      IntStream.range(0, 28).mapToDouble(k -> 1.0 / (2 * k + 3)).toArray();

  private static final double[] ERROR_AT_HALVES =
      IntStream.range(0, 2 * LARGE).mapToDouble(k -> errorByRecurrence(k / 2.0)).toArray();

  private Stirling() {}

  /** Returns ln x! - ln(sqrt(2 pi x) (x / e)^x) for x &ge; 0, which is Infinity at 0. */
  public static double error(double x) {
    if (x >= LARGE) {
      return errorBySeries(x);
    }
    int halves = (int) (2 * x);
    return halves == 2 * x ? ERROR_AT_HALVES[halves] : errorByRecurrence(x);
  }

  /** Returns ln(x^x e^-x / Gamma(x)): the peak of the density of the log of a Gamma(x) draw. */
  public static double logPeak(double x) {
    return 0.5 * Portable.log(x) - HALF_LOG_TWO_PI - error(x);
  }

  /** Returns ln x - digamma(x), the slope of {@link #logPeak}, which lies in (1 / 2x, 1 / x). */
  public static double digammaGap(double x) {
    double sum = 0;
    double y = x;
    for (; y < LARGE; y++) {
      // The step is 1/y - ln(1 + 1/y), and every one is positive.
      sum += deviance(y, y + 1, -1) / y;
    }
    double series = 0;
    for (int k = SERIES.length - 1; k >= 0; k--) {
      series = (series + (2 * k + 1) * SERIES[k]) / y / y;
    }
    return sum + (0.5 / y + series);
  }

  /** Returns x^2 trigamma(x) - x, the slope of {@link #digammaGap} in 1 / x, in (1/2, 1). */
  public static double trigammaGap(double x) {
    double sum = 0;
    double y = x;
    for (; y < LARGE; y++) {
      sum += (x / y) * (x / y) / (y + 1);
    }
    double series = 0;
    for (int k = SERIES.length - 1; k >= 0; k--) {
      series = series / y / y + (2 * k + 1) * (2 * k + 2) * SERIES[k];
    }
    return sum + (x / y) * (x / y) * (0.5 + series / y);
  }

  /** Returns x ln(x / mean) + mean - x, for a finite x &ge; 0 and a mean &ge; 0. */
  public static double deviance(double x, double mean) {
    return deviance(x, mean, x - mean);
  }

  /** Returns the deviance, given x - mean with more digits than the rounded mean would leave. */
  public static double deviance(double x, double mean, double difference) {
    double v = 0.5 * difference / (0.5 * x + 0.5 * mean);
    if (Math.abs(v) < 0.5) {
      return v * (difference + x * (2 * atanhExcess(v * v)));
    }
    if (x == 0 || mean == Double.POSITIVE_INFINITY) {
      return mean;
    }
    double ratio = x / mean;
    boolean inRange = ratio >= Double.MIN_NORMAL && ratio <= Double.MAX_VALUE;
    return x * (inRange ? Portable.log(ratio) : Portable.log(x) - Portable.log(mean)) - difference;
  }

  /** Returns atanh(v) / v - 1 from the square of v. */
  private static double atanhExcess(double square) {
    int terms = square < 0x1p-14 ? 4 : square < 0x1p-7 ? 8 : square < 0x1p-4 ? 14 : 28;
    double fourth = square * square;
    double even = 0;
    double odd = 0;
    for (int k = terms - 2; k >= 0; k -= 2) {
      even = even * fourth + ODD_RECIPROCALS[k];
      odd = odd * fourth + ODD_RECIPROCALS[k + 1];
    }
    return even * square + odd * fourth;
  }

  private static double errorBySeries(double x) {
    double inverse = 1 / x;
    double square = inverse * inverse;
    double sum = 0;
    for (int k = SERIES.length - 1; k >= 0; k--) {
      sum = sum * square + SERIES[k];
    }
    return sum * inverse;
  }

  private static double errorByRecurrence(double x) {
    if (x < 1) {
      return errorByRecurrence(x + 1) + (x + 0.5) * (Portable.log1p(x) - Portable.log(x)) - 1;
    }
    int steps = LARGE - (int) x;
    double y = x + steps;
    double power = 1;
    double rising = 1;
    for (int k = 0; k < steps; k++) {
      power *= y;
      rising *= x + k;
    }
    return errorBySeries(y)
        + ((x - 0.5) * Portable.log1p(steps / x) + Portable.log(power / rising) - steps);
  }
}
