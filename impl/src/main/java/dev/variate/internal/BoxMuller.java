package dev.variate.internal;

/**
 * The transform of Box and Muller (1958), for one pair or a block of pairs, with the same bits.
 *
 * <p>For a block, write u1 and u2 of each pair to {@link #first} and {@link #second}, call {@link
 * #transform}, and read the cosine and sine halves from the same arrays.
 */
public final class BoxMuller {
  /** Each pair's u1, and afterwards r cos theta. */
  public final double[] first;

  /** Each pair's u2, and afterwards r sin theta. */
  public final double[] second;

  private final double[] radii;
  private final double[] quarters;
  private final double[] cosines;

  /** Creates scratch for up to this many pairs. */
  public BoxMuller(int pairs) {
    first = new double[pairs];
    second = new double[pairs];
    radii = new double[pairs];
    quarters = new double[pairs];
    cosines = new double[pairs];
  }

  /** Returns sqrt(-2 ln(1 - u1)). */
  public static double radius(double u1) {
    return radiusOfLog(Portable.log(1 - u1));
  }

  /** Returns 2 pi u2. */
  public static double angle(double u2) {
    return 2 * Math.PI * u2;
  }

  /** Returns r cos theta. Adding 0 turns the -0.0 of a zero radius into 0.0. */
  public static double cosineHalf(double radius, double angle) {
    return 0.0 + radius * Circle.cos(angle);
  }

  /** Returns r sin theta. */
  public static double sineHalf(double radius, double angle) {
    return 0.0 + radius * Circle.sin(angle);
  }

  /** Transforms the first n pairs. */
  public void transform(int n) {
    for (int i = 0; i < n; i++) {
      radii[i] = 1 - first[i];
    }
    Block.logOfOrdinary(radii, quarters, n);
    reduce(n);
    evaluate(n);
    turn(n);
  }

  private static double radiusOfLog(double log) {
    return Math.sqrt(-2 * log);
  }

  private void reduce(int n) {
    for (int i = 0; i < n; i++) {
      radii[i] = radiusOfLog(radii[i]);
      double theta = angle(second[i]);
      double turns = Circle.quarters(theta);
      quarters[i] = turns;
      second[i] = Circle.remainder(theta, turns);
    }
  }

  private void evaluate(int n) {
    for (int i = 0; i < n; i++) {
      double remainder = second[i];
      cosines[i] = Circle.smallCos(remainder);
      second[i] = Circle.smallSin(remainder);
    }
  }

  private void turn(int n) {
    for (int i = 0; i < n; i++) {
      first[i] = 0.0 + radii[i] * Circle.turnedCos(cosines[i], second[i], quarters[i]);
    }
    for (int i = 0; i < n; i++) {
      second[i] = 0.0 + radii[i] * Circle.turnedSin(cosines[i], second[i], quarters[i]);
    }
  }
}
