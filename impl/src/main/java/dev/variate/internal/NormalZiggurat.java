package dev.variate.internal;

import dev.variate.UniformSource;

/**
 * Standard normals from random words. The common case maps bits to a value by one multiplication;
 * in about one case of 600 it gives NaN instead, and {@link #rare} has to draw the value.
 */
public final class NormalZiggurat {
  private static final Ziggurat HALF =
      new Ziggurat(
          x -> Portable.exp(-0.5 * x * x),
          y -> Math.sqrt(-2 * Portable.log(y)),
          x -> x,
          Math.sqrt(Math.PI / 2),
          1);
  private static final double[] WIDTHS = HALF.widths(2);
  private static final float[] FLOAT_WIDTHS = new float[Ziggurat.SLOTS];

  static {
    for (int slot = 0; slot < Ziggurat.SLOTS; slot++) {
      FLOAT_WIDTHS[slot] = (float) (WIDTHS[slot] * 0x1p-24);
    }
  }

  private NormalZiggurat() {}

  /** Returns the normal of a word just drawn from rng, drawing more in the rare case. */
  public static double sample(long word, UniformSource rng) {
    double z = common(word);
    return Double.isNaN(z) ? rare(rng) : z;
  }

  /** Reads the slot from the low 11 bits, and a signed position in it from the top 52. */
  public static double common(long word) {
    return (Ziggurat.oneToTwo(word) - 1.5) * WIDTHS[Ziggurat.slot(word)];
  }

  /**
   * Writes the common case of three floats from two words, and tells whether none is NaN. Each has
   * a sign, 23 bits of magnitude and 11 bits of slot to itself.
   */
  public static boolean common(long first, long second, float[] out, int at) {
    float z0 = common((int) (first >> 40), (int) first);
    float z1 = common((int) (second >> 40), (int) second);
    float z2 = common((int) (first >> 8) >> 8, (int) second >>> 21);
    out[at] = z0;
    out[at + 1] = z1;
    out[at + 2] = z2;
    return !Float.isNaN(z0 + z1 + z2);
  }

  private static float common(int position, int slot) {
    return position * FLOAT_WIDTHS[Ziggurat.slot(slot)];
  }

  /** Draws from the wedges and the tail, then takes the sign from one more word. */
  public static double rare(UniformSource rng) {
    double size = HALF.sampleRemainder(rng);
    return size * (rng.bits32() >> 31 | 1);
  }
}
