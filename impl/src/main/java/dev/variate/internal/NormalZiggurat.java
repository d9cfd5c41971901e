package dev.variate.internal;

import dev.variate.UniformSource;

/** A standard normal double from one random word, except in 3 slots of 2048. */
public final class NormalZiggurat {
  private static final Ziggurat HALF = Ziggurat.halfNormal(Ziggurat.SLOTS);
  private static final double[] WIDTHS = HALF.widths(2);
  private static final int RECTANGLES = HALF.rectangles();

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

  /** Draws the value of a word that was not common. */
  public static double rare(UniformSource rng) {
    return HALF.sampleSignedRemainder(rng);
  }
}
