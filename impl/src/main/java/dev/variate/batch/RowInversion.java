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
    double excess = -u * total;
    double margin = classes * MARGIN * total;
    while (to - from > COUNTED) {
      int middle = (from + to) >>> 1;
      double atMiddle = excess + Vectors.sum(weights, from, middle);
      if (atMiddle < -margin) {
        excess = atMiddle;
        from = middle;
      } else {
        to = middle;
      }
    }
    long found = from;
    long doubt = 0; // turns negative if a running sum comes within the margin
    for (int i = from; i < to; i++) {
      excess += weights[i];
      long bits = Double.doubleToRawLongBits(excess);
      found += bits >>> 63;
      doubt |= (bits & Long.MAX_VALUE) - Double.doubleToRawLongBits(margin);
    }
    return doubt >= 0 && found < to ? (int) found - start : search(weights, start, classes, u);
  }

  private static int search(double[] weights, int start, int classes, double u) {
    System.arraycopy(weights, start, weights, 0, classes);
    Softmax.normalize(weights, classes);
    return Inversion.search(weights, classes, u);
  }
}
