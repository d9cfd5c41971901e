package dev.variate.batch;

import java.util.Arrays;

/**
 * Finds the greatest of a range of floats, or NaN if one is NaN. The JIT makes a slow loop of a
 * running maximum, but vectorizes one that updates a maximum per position of a block.
 */
final class Maxima {
  /** Below this length, merging the positions costs more than they save. */
  private static final int MIN_LENGTH = 4096;

  /** With its header each array fills whole cache lines, so that they tend to align alike. */
  private static final int LANES = 492;

  /** After this many elements a running maximum seldom changes. */
  private static final int UNSETTLED = 64;

  private static final ThreadLocal<Maxima> SCRATCH = ThreadLocal.withInitial(Maxima::new);

  private final float[] block = new float[LANES];
  private final float[] highs = new float[LANES];

  private Maxima() {}

  static float of(float[] array, int from, int to) {
    return to - from < MIN_LENGTH ? ofFew(array, from, to) : SCRATCH.get().ofMany(array, from, to);
  }

  private float ofMany(float[] array, int from, int to) {
    Arrays.fill(highs, array[from]);
    for (int left = to - from; left > 0; left -= LANES) {
      // The last block overlaps the one before it.
      System.arraycopy(array, to - Math.max(left, LANES), block, 0, LANES);
      raise(highs, block);
    }
    return ofFew(highs, 0, LANES);
  }

  private static void raise(float[] highs, float[] block) {
    for (int i = 0; i < block.length; i++) {
      highs[i] = Math.max(highs[i], block[i]);
    }
  }

  /**
   * The JIT gives a running maximum a branch, often mispredicted at the start of a row. A tree gets
   * none, and adding 0 hides that the trees' results are a running maximum too.
   */
  private static float ofFew(float[] array, int from, int to) {
    float max = Float.NEGATIVE_INFINITY;
    int i = from;
    for (int end = from + Math.min(to - from, UNSETTLED); i < end - 7; i += 8) {
      max = Math.max(max, Math.max(ofFour(array, i), ofFour(array, i + 4))) + 0f;
    }
    for (; i < to; i++) {
      max = Math.max(max, array[i]);
    }
    return max;
  }

  private static float ofFour(float[] array, int i) {
    return Math.max(Math.max(array[i], array[i + 1]), Math.max(array[i + 2], array[i + 3]));
  }
}
