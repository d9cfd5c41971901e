package dev.variate.rv;

import org.apache.commons.numbers.core.Sum;

/** The mean and variance of finite values under weights with a given positive sum near 1. */
final class TableMoments {
  private TableMoments() {}

  /** Sums in extended precision, so that values which cancel leave their true remainder. */
  static double mean(double[] values, double[] probs, double total) {
    double scale = safeScale(values, probs);
    Sum sum = Sum.create();
    double least = Double.POSITIVE_INFINITY;
    double greatest = Double.NEGATIVE_INFINITY;
    for (int i = 0; i < values.length; i++) {
      if (probs[i] > 0) {
        sum.addProduct(probs[i], scale * values[i]);
        least = Math.min(least, values[i]);
        greatest = Math.max(greatest, values[i]);
      }
    }
    return Math.max(least, Math.min(greatest, sum.getAsDouble() / total / scale));
  }

  /**
   * Two passes over the offsets from the likeliest value, which are exact where the values lie
   * close together, so that the rounding of the mean is small beside the spread.
   */
  static double variance(double[] values, double[] probs, double total) {
    double scale = safeScale(values, probs);
    double origin = scale * values[likeliest(probs)];
    Sum offsets = Sum.create();
    for (int i = 0; i < values.length; i++) {
      if (probs[i] > 0) {
        offsets.addProduct(probs[i], scale * values[i] - origin);
      }
    }
    double meanOffset = offsets.getAsDouble() / total;
    Sum squares = Sum.create();
    for (int i = 0; i < values.length; i++) {
      if (probs[i] > 0) {
        // Weighting before squaring overflows only if the variance does.
        double deviation = scale * values[i] - origin - meanOffset;
        squares.addProduct(probs[i] * deviation, deviation);
      }
    }
    return squares.getAsDouble() / total / (scale * scale);
  }

  /** Quartering keeps sums and differences of values near the largest double from overflowing. */
  private static double safeScale(double[] values, double[] probs) {
    for (int i = 0; i < values.length; i++) {
      if (probs[i] > 0 && Math.abs(values[i]) > 0x1p1020) {
        return 0.25;
      }
    }
    return 1;
  }

  private static int likeliest(double[] probs) {
    int likeliest = 0;
    for (int i = 1; i < probs.length; i++) {
      if (probs[i] > probs[likeliest]) {
        likeliest = i;
      }
    }
    return likeliest;
  }
}
