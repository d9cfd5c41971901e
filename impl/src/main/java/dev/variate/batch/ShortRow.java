package dev.variate.batch;

import dev.variate.UniformSource;
import dev.variate.internal.Portable;
import dev.variate.random.kernel.Draws;

/** One row of few logits, as when a policy acts. That is too short to repay {@link Rows}. */
final class ShortRow {
  private static final int MAX_CLASSES = 64;

  private static final ThreadLocal<double[]> WEIGHTS =
      ThreadLocal.withInitial(() -> new double[MAX_CLASSES]);

  private ShortRow() {}

  /** Tells whether logits of this length are one short row. */
  static boolean fits(int length, int classes) {
    return length == classes && classes >= 1 && classes <= MAX_CLASSES;
  }

  /** Returns the log of the sum of the exponentials of checked logits. */
  static <A> double logSumExp(RealType<A> type, A logits, double max) {
    return max + Portable.log(Vectors.sum(weights(type, logits, max), 0, type.length(logits)));
  }

  /** Writes the class that the distribution of checked logits draws. */
  static <A, K> void draw(
      UniformSource rng, RealType<A> type, A logits, double max, ArrayType<K> outType, K out) {
    double u = Draws.uniform(rng); // first, since a source may itself call a kernel
    double[] weights = weights(type, logits, max);
    int classes = type.length(logits);
    weights[0] = RowInversion.classOf(weights, 0, classes, Vectors.sum(weights, 0, classes), u);
    outType.write(weights, 1, out, 0);
  }

  private static <A> double[] weights(RealType<A> type, A logits, double max) {
    double[] weights = WEIGHTS.get();
    int n = type.length(logits);
    type.read(logits, 0, weights, n); // widened in the next loop, each would wait for the last exp
    for (int i = 0; i < n; i++) {
      weights[i] = Portable.exp(weights[i] - max);
    }
    return weights;
  }
}
