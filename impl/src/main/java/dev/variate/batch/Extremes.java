package dev.variate.batch;

import java.util.Arrays;

/**
 * Finds the least and greatest of many floats. The JIT makes a slow loop of a running maximum, but
 * vectorizes one that updates a maximum per position of a block.
 */
final class Extremes implements AutoCloseable {
  /** Below this length, merging the positions costs more than they save. */
  static final int MIN_LENGTH = 4096;

  /** With its header each array fills whole cache lines, so that all three tend to align alike. */
  private static final int LANES = 492;

  /** After this many elements a running maximum seldom changes. */
  private static final int UNSETTLED = 64;

  private static final Pool<Extremes> POOL = new Pool<>(Extremes::new);

  private final float[] block = new float[LANES];
  private final float[] lows = new float[LANES];
  private final float[] highs = new float[LANES];

  private Extremes() {}

  /** Scans a range of at least {@link #MIN_LENGTH} elements. A NaN makes both extremes NaN. */
  static Extremes of(float[] array, int from, int to) {
    Extremes scan = POOL.take();
    Arrays.fill(scan.lows, array[from]);
    Arrays.fill(scan.highs, array[from]);
    for (int left = to - from; left > 0; left -= LANES) {
      // The last block overlaps the one before it.
      System.arraycopy(array, to - Math.max(left, LANES), scan.block, 0, LANES);
      widen(scan.lows, scan.highs, scan.block);
    }
    return scan;
  }

  private static void widen(float[] lows, float[] highs, float[] block) {
    for (int i = 0; i < block.length; i++) {
      lows[i] = Math.min(lows[i], block[i]);
      highs[i] = Math.max(highs[i], block[i]);
    }
  }

  float min() {
    float min = Float.POSITIVE_INFINITY;
    for (float low : lows) {
      min = Math.min(min, low);
    }
    return min;
  }

  float max() {
    return max(highs, 0, LANES);
  }

  /**
   * Returns the greatest element of a short range. The JIT gives a running maximum a branch, often
   * mispredicted at the start of a row, but not a tree of them.
   */
  static float max(float[] array, int from, int to) {
    float max = Float.NEGATIVE_INFINITY;
    int i = from;
    for (int end = from + Math.min(to - from, UNSETTLED); i < end - 7; i += 8) {
      max = Math.max(max, Math.max(maxOfFour(array, i), maxOfFour(array, i + 4)));
    }
    for (; i < to; i++) {
      max = Math.max(max, array[i]);
    }
    return max;
  }

  private static float maxOfFour(float[] array, int i) {
    return Math.max(Math.max(array[i], array[i + 1]), Math.max(array[i + 2], array[i + 3]));
  }

  @Override
  public void close() {
    POOL.give(this, LANES);
  }
}
