package dev.variate.distribution.kernel;

import dev.variate.UniformSource;
import dev.variate.internal.Block;
import dev.variate.internal.Portable;
import dev.variate.random.kernel.Draws;
import dev.variate.support.Guards;

/**
 * Draws ranks from 1 to n in proportion to k^-s by rejection-inversion (Hörmann and Derflinger
 * 1996). A uniform picks an area under x^-s, and the x that bounds it rounds to the candidate. A
 * try takes one uniform, so a fill can transform them in blocks.
 */
public final class ZipfSampler implements CountSampler {
  /** Shorter fills do not repay their scratch. */
  private static final int MIN_BLOCK = 8;

  private static final int REJECTED = 0;

  private final int n;
  private final double exponent;
  private final double start;
  private final double width;
  private final double squeeze;

  /** Sets up for n &ge; 1 and a finite exponent &ge; 0. */
  public ZipfSampler(int n, double exponent) {
    this.n = n;
    this.exponent = exponent;
    start = leastArea(1);
    width = areaUpTo(n + 0.5) - start;
    squeeze = 2 - pointOf(leastArea(2));
  }

  @Override
  public int sample(UniformSource rng) {
    for (int rejections = 0; ; rejections = Guards.retry(rejections)) {
      double area = start + width * Draws.uniform(rng);
      int k = rank(area, pointOf(area));
      if (k != REJECTED) {
        return k;
      }
    }
  }

  @Override
  public void fill(UniformSource rng, int[] out, int from, int to) {
    int next = from;
    if (to - from >= MIN_BLOCK) {
      Block points = new Block(to - from);
      double[] areas = new double[points.values.length];
      for (int rejections = 0; to - next >= MIN_BLOCK; ) {
        // Each value takes at least one try, so no uniform is drawn in vain.
        int tries = Math.min(areas.length, to - next);
        rng.fillUniform(areas, 0, tries);
        Block.scale(start, width, areas, 0, tries);
        pointsOf(areas, points, tries);
        int before = next;
        next = accept(areas, points.values, tries, out, next);
        rejections = next == before ? Guards.retry(rejections) : 0;
      }
    }
    CountSampler.super.fill(rng, out, next, to);
  }

  private int accept(double[] areas, double[] points, int tries, int[] out, int from) {
    int next = from;
    for (int i = 0; i < tries; i++) {
      int k = rank(areas[i], points[i]);
      if (k != REJECTED) {
        out[next++] = k;
      }
    }
    return next;
  }

  private int rank(double area, double point) {
    int k = Math.max(1, Math.min(n, (int) (point + 0.5)));
    return k - point <= squeeze || area >= leastArea(k) ? k : REJECTED;
  }

  /** Returns the area from which on rank k is accepted: its own share of the hat is k^-s. */
  private double leastArea(int k) {
    return areaUpTo(k + 0.5) - Portable.exp(-exponent * Portable.log(k));
  }

  /** Returns the integral of t^-s from 1 to x. */
  private double areaUpTo(double x) {
    double log = Portable.log(x);
    double growth = (1 - exponent) * log;
    double power = Portable.exp(growth);
    // Near 1, the log of the rounded power shares the error of power - 1 (Kahan).
    return power == 1
        ? log
        : log * ((power - 1) / (Math.abs(growth) < 1 ? Portable.log(power) : growth));
  }

  /** Inverts {@link #areaUpTo}. */
  private double pointOf(double area) {
    double power = powerOf(area);
    return Portable.exp(logPoint(area, power, Portable.log(power)));
  }

  private void pointsOf(double[] areas, Block points, int count) {
    double[] values = points.values;
    for (int i = 0; i < count; i++) {
      values[i] = powerOf(areas[i]);
    }
    points.log(count);
    for (int i = 0; i < count; i++) {
      values[i] = logPoint(areas[i], powerOf(areas[i]), values[i]);
    }
    points.exp(count);
  }

  /** Returns x^(1 - s), kept from rounding to 0 at the far end of a steep tail. */
  private double powerOf(double area) {
    return Math.max(1 + (1 - exponent) * area, 0x1p-53);
  }

  /** The tiny terms make 0 / 0 its limit of 1, and vanish from any other quotient. */
  private static double logPoint(double area, double power, double logPower) {
    return area * ((logPower + 0x1p-200) / (power - 1 + 0x1p-200));
  }
}
