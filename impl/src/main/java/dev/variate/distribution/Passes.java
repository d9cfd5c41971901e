package dev.variate.distribution;

import dev.variate.ContinuousDistribution;
import dev.variate.internal.Block;

/** Runs array loops that the JIT can vectorize over a long array, one cached block at a time. */
final class Passes {
  /** Below this length, starting the vector loops costs more than they save. */
  static final int SHORT = 32;

  private Passes() {}

  /** Work on one block. */
  interface Pass {
    /** Leaves n results in {@code values}. The other two arrays are scratch. */
    void run(double[] values, double[] spare, double[] work, int n);
  }

  /** Fills a range with the results of a pass that needs no input. */
  static void fill(double[] out, int from, int to, Pass pass) {
    try (Scratch scratch = Scratch.take()) {
      for (int start = from, n; start < to; start += n) {
        n = Math.min(Block.SIZE, to - start);
        pass.run(scratch.values, scratch.spare, scratch.work, n);
        System.arraycopy(scratch.values, 0, out, start, n);
      }
    }
  }

  /** Maps an array through a pass, which finds its input in {@code values}. */
  static void map(double[] in, double[] out, Pass pass) {
    int[] start = {0};
    fill(
        out,
        0,
        out.length,
        (values, spare, work, n) -> {
          System.arraycopy(in, start[0], values, 0, n);
          pass.run(values, spare, work, n);
          start[0] += n;
        });
  }

  /**
   * Scores points by a pass that need only be right for ordinary ones. A point that is not strictly
   * between {@code low} and the upper bound, or whose score is not finite, is scored singly.
   */
  static void score(
      ContinuousDistribution distribution, double low, double[] points, double[] out, Pass pass) {
    double high = distribution.getUpperBound();
    double[] inputs = new double[Math.min(Block.SIZE, points.length)];
    map(
        points,
        out,
        (values, spare, work, n) -> {
          System.arraycopy(values, 0, inputs, 0, n);
          pass.run(values, spare, work, n);
          for (int i = 0; i < n; i++) {
            if (!(inputs[i] > low && inputs[i] < high && Double.isFinite(values[i]))) {
              values[i] = distribution.logProb(inputs[i]);
            }
          }
        });
  }
}
