package dev.variate.internal;

import dev.variate.UniformSource;

/** Three standard normal floats from two random words, except in 3 slots of 4096. */
public final class FloatZiggurat {
  private static final int SLOTS = 4096;
  private static final Ziggurat HALF = Ziggurat.halfNormal(SLOTS);
  private static final float[] WIDTHS = new float[SLOTS];

  static {
    double[] widths = HALF.widths(0x1p-31);
    for (int slot = 0; slot < SLOTS; slot++) {
      WIDTHS[slot] = (float) widths[slot];
    }
  }

  private FloatZiggurat() {}

  /**
   * Writes three floats, NaN for a rare case, and tells whether all were common. The top 96 bits
   * are three signed positions and the low 36 three slots, so each float has a sign and at least 27
   * bits of magnitude to itself.
   */
  public static boolean common(long first, long second, float[] out, int at) {
    float z0 = firstOf(first, second);
    float z1 = secondOf(first, second);
    float z2 = common((int) (second >> 32), (int) (second >>> 24));
    out[at] = z0;
    out[at + 1] = z1;
    out[at + 2] = z2;
    return !Float.isNaN(z0 + z1 + z2);
  }

  /** Writes the first one or two floats of a triple, from {@code from} up to {@code to}. */
  public static void commonPart(long first, long second, float[] out, int from, int to) {
    out[to - 1] = secondOf(first, second);
    out[from] = firstOf(first, second);
  }

  private static float firstOf(long first, long second) {
    return common((int) (first >> 32), (int) second);
  }

  private static float secondOf(long first, long second) {
    return common((int) first, (int) second >>> 12);
  }

  private static float common(int position, int slot) {
    return position * WIDTHS[slot & (SLOTS - 1)];
  }

  /** Draws a value for each NaN of the range, in order. */
  public static void replaceRare(UniformSource rng, float[] out, int from, int to) {
    for (int i = from; i < to; i++) {
      if (Float.isNaN(out[i])) {
        out[i] = (float) HALF.sampleSignedRemainder(rng);
      }
    }
  }
}
