package dev.variate.internal;

import dev.variate.UniformSource;

/**
 * Standard normals from random words. The common case maps bits to a value by one multiplication;
 * in 3 slots of 2048, {@link #rare} has to draw the value instead.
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
  private static final int RECTANGLES = HALF.rectangles();
  private static final float[] FLOAT_WIDTHS = new float[Ziggurat.SLOTS];

  static {
    for (int slot = 0; slot < Ziggurat.SLOTS; slot++) {
      FLOAT_WIDTHS[slot] = (float) (WIDTHS[slot] * 0x1p-32);
    }
  }

  private NormalZiggurat() {}

  /** Returns the normal of a word just drawn from rng, drawing more in the rare case. */
  public static double sample(long word, UniformSource rng) {
    return isCommon(word) ? common(word) : rare(rng);
  }

  /** Tells whether the word's slot has a rectangle. */
  public static boolean isCommon(long word) {
    return Ziggurat.slot(word) < RECTANGLES;
  }

  /** Reads the slot from the low 11 bits, and a signed position in it from the top 52. */
  public static double common(long word) {
    return (Ziggurat.oneToTwo(word) - 1.5) * WIDTHS[Ziggurat.slot(word)];
  }

  /**
   * Writes three floats from two words, NaN for a rare case, and tells whether all were common. The
   * top 96 bits are three signed positions, and the low 33 three slots; one bit serves both.
   */
  public static boolean common(long first, long second, float[] out, int at) {
    float z0 = common((int) (first >> 32), second);
    float z1 = common((int) first, second >>> 11);
    float z2 = common((int) (second >> 32), second >>> 22);
    out[at] = z0;
    out[at + 1] = z1;
    out[at + 2] = z2;
    return !Float.isNaN(z0 + z1 + z2);
  }

  private static float common(int position, long slot) {
    return position * FLOAT_WIDTHS[Ziggurat.slot(slot)];
  }

  /** Draws from the wedges and the tail, then takes the sign from one more word. */
  public static double rare(UniformSource rng) {
    double size = HALF.sampleRemainder(rng);
    return size * (rng.bits32() >> 31 | 1);
  }
}
