package dev.variate.batch;

import dev.variate.UniformSource;
import dev.variate.distribution.kernel.Draws;
import dev.variate.distribution.kernel.Inversion;
import dev.variate.distribution.kernel.Softmax;
import dev.variate.internal.Portable;
import java.util.stream.IntStream;

/**
 * One row of few logits, as when a policy acts. That is too short for vector loops, so the weights
 * come from a table, which takes less scalar work than the exponential that {@link Rows} uses.
 */
final class ShortRow {
  private static final int MAX_CLASSES = 64;

  /** Classes this far below the greatest logit vanish from the sum of a short row. */
  private static final int DEPTH = 48;

  private static final int STEPS = 32;

  /** Adding this rounds to a step, and leaves the number of steps in the low bits of the sum. */
  private static final double ROUNDER = 0x1.8p52 / STEPS;

  private static final double[] TABLE =
      IntStream.rangeClosed(0, DEPTH * STEPS)
          .mapToDouble(i -> Portable.exp((double) -i / STEPS))
          .toArray();

  private ShortRow() {}

  /** Tells whether logits of this length are one short row. */
  static boolean fits(int length, int classes) {
    return length == classes && classes >= 1 && classes <= MAX_CLASSES;
  }

  /** Returns the log of the sum of the exponentials of checked logits. */
  static <A> double logSumExp(RealType<A> type, A logits, double max) {
    int classes = type.length(logits);
    try (Blocks blocks = Blocks.over(classes)) {
      return max + Portable.log(Vectors.sum(weights(blocks, type, logits, max), 0, classes));
    }
  }

  /** Writes the class that the distribution of checked logits draws. */
  static <A, K> void draw(
      UniformSource rng, RealType<A> type, A logits, double max, ArrayType<K> outType, K out) {
    int classes = type.length(logits);
    double u = Draws.uniform(rng);
    try (Blocks blocks = Blocks.over(classes)) {
      double[] weights = weights(blocks, type, logits, max);
      int drawn = RowInversion.clearClassOf(weights, 0, classes, u);
      if (drawn < 0) {
        Softmax.probs(blocks.read(type, logits), classes, max, weights, blocks.spare());
        drawn = Inversion.search(weights, classes, u);
      }
      weights[0] = drawn;
      outType.write(weights, 1, out, 0);
    }
  }

  private static <A> double[] weights(Blocks blocks, RealType<A> type, A logits, double max) {
    blocks.next();
    double[] values = blocks.read(type, logits);
    for (int i = 0; i < blocks.size(); i++) {
      values[i] = weight(max - values[i]);
    }
    return values;
  }

  /** Returns e^-depth within 3 ulp, from the nearest step and Taylor's series, or 0 if deep. */
  private static double weight(double depth) {
    if (depth > DEPTH) {
      return 0;
    }
    double rounded = depth + ROUNDER;
    double r = (rounded - ROUNDER) - depth;
    double square = r * r;
    double high = (1.0 / 24 + r * (1.0 / 120)) + square * (1.0 / 720);
    double series = r + square * ((0.5 + r * (1.0 / 6)) + square * high);
    return TABLE[(int) Double.doubleToRawLongBits(rounded)] * (1 + series);
  }
}
