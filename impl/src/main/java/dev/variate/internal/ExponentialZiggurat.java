package dev.variate.internal;

import dev.variate.UniformSource;

/** An exponential of mean 1 from one random word, except in a few slots of 2048. */
public final class ExponentialZiggurat {
  private static final Ziggurat ZIGGURAT = Ziggurat.exponential();
  private static final double[] WIDTHS = ZIGGURAT.widths(1);
  private static final int RECTANGLES = ZIGGURAT.rectangles();

  private ExponentialZiggurat() {}

  /** Tells whether the word's slot has a rectangle. */
  public static boolean isCommon(long word) {
    return Ziggurat.slot(word) < RECTANGLES;
  }

  /** Reads the slot from the low 11 bits, and the position in it from the top 52. */
  public static double common(long word) {
    return (Ziggurat.oneToTwo(word) - 1) * WIDTHS[Ziggurat.slot(word)];
  }

  /** Draws the value of a word that was not common. */
  public static double rare(UniformSource rng) {
    return ZIGGURAT.sampleRemainder(rng);
  }
}
