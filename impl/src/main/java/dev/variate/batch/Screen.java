package dev.variate.batch;

import java.util.Arrays;

/**
 * Clears many floats at once of lying outside a range. A comparison does not vectorize, but adding
 * up how far they lie outside does, with a sum per position of a block.
 */
final class Screen {
  /** With its header each array fills whole cache lines, so that they tend to align alike. */
  private static final int LANES = 1004;

  private static final float[] ZEROS = new float[LANES];
  private static final ThreadLocal<Screen> SCRATCH = ThreadLocal.withInitial(Screen::new);

  private final float[] block = new float[LANES];
  private final float[] excesses = new float[LANES];

  private Screen() {}

  /** Returns true only if all are within the finite bounds, and never for a short array. */
  static boolean clears(float[] array, float low, float high) {
    return array.length >= 2 * LANES && SCRATCH.get().addUpToZero(array, low, high);
  }

  private boolean addUpToZero(float[] array, float low, float high) {
    Arrays.fill(excesses, 0);
    for (int left = array.length; left > 0; left -= LANES) {
      // The last block overlaps the one before it.
      System.arraycopy(array, array.length - Math.max(left, LANES), block, 0, LANES);
      addExcesses(block, low, 1, excesses);
      if (high < Float.MAX_VALUE) { // an infinity has already left a NaN
        addExcesses(block, high, -1, excesses);
      }
    }
    return Arrays.equals(excesses, ZEROS);
  }

  private static void addExcesses(float[] block, float bound, float inward, float[] excesses) {
    for (int i = 0; i < block.length; i++) {
      float within = inward * (block[i] - bound);
      excesses[i] += Math.abs(within) - within;
    }
  }
}
