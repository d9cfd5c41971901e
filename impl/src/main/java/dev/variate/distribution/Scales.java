package dev.variate.distribution;

import dev.variate.internal.Block;
import dev.variate.internal.Checks;
import dev.variate.internal.Portable;

/** Passes between positive numbers and their logarithms, portably and without overflow. */
final class Scales {
  private Scales() {}

  /** Accepts a finite scale that is not subnormal, as {@link #timesExp} needs. */
  static double checked(String name, double scale) {
    if (Checks.positive(name, scale) < Double.MIN_NORMAL) {
      throw Checks.refusal(name, "be at least " + Double.MIN_NORMAL, scale);
    }
    return scale;
  }

  /** Returns ln(a / b) to a few ulp, even where the ratio is near 1 or beyond the doubles. */
  static double logRatio(double a, double b) {
    double ratio = a / b;
    if (ratio > 0.5 && ratio < 2) {
      return Portable.log1p((a - b) / b);
    }
    return isNormal(ratio) ? Portable.log(ratio) : Portable.log(a) - Portable.log(b);
  }

  static boolean isNormal(double positive) {
    return positive >= Double.MIN_NORMAL && positive <= Double.MAX_VALUE;
  }

  /** Returns scale e^t in two steps, since e^t may overflow where the product does not. */
  static double timesExp(double scale, double t) {
    double root = Portable.exp(0.5 * t);
    return scale * root * root;
  }

  /** Replaces each of the first n values x with {@code timesExp(scale, factor * x)}. */
  static void timesExp(double scale, double factor, double[] x, double[] work, int n) {
    for (int i = 0; i < n; i++) {
      x[i] = 0.5 * (factor * x[i]);
    }
    Block.exp(x, work, n);
    for (int i = 0; i < n; i++) {
      x[i] = scale * x[i] * x[i];
    }
  }

  /** Replaces each of the first n values x with ln(x / scale), good to 2e-16 in absolute terms. */
  static void logsOver(double scale, double[] x, double[] work, int n) {
    for (int i = 0; i < n; i++) {
      x[i] /= scale;
    }
    Block.log(x, work, n);
  }
}
