package dev.variate.batch;

import dev.variate.distribution.kernel.Inversion;
import dev.variate.distribution.kernel.Softmax;

/**
 * Finds the class that a categorical distribution draws, from weights that are not normalized. It
 * halves the row and then counts without branching. Only where rounding could make that differ from
 * the distribution's own search does it run that search.
 */
final class RowInversion {
  private static final int COUNTED = 32;

  /** Per class, several times what rounding can move a running sum of probabilities. */
  private static final double MARGIN = 0x1p-49;

  private RowInversion() {}

  /**
   * Returns the class for a uniform, given the row's total. It may overwrite the row and those
   * before.
   */
  static int classOf(double[] weights, int start, int classes, double total, double u) {
    int from = start;
    int to = start + classes;
    double low = (u - classes * MARGIN) * total;
    double high = (u + classes * MARGIN) * total;
    double sum = 0;
    while (to - from > COUNTED) {
      int middle = (from + to) >>> 1;
      double toMiddle = sum + Vectors.sum(weights, from, middle);
      if (toMiddle < low) {
        sum = toMiddle;
        from = middle;
      } else {
        to = middle;
      }
    }
    int least = from;
    int greatest = from;
    for (int i = from; i < to; i++) {
      sum += weights[i];
      least += Vectors.signBit(sum - low);
      greatest += Vectors.signBit(sum - high);
    }
    return least == greatest && least < to ? least - start : search(weights, start, classes, u);
  }

  private static int search(double[] weights, int start, int classes, double u) {
    System.arraycopy(weights, start, weights, 0, classes);
    Softmax.normalize(weights, classes);
    return Inversion.search(weights, classes, u);
  }
}
