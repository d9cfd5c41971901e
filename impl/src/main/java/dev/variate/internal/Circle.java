package dev.variate.internal;

/**
 * Portable sine and cosine of an angle in [0, 2 pi], without a branch. The angle is reduced by
 * quarter turns in two parts (Cody and Waite 1980), which keeps the relative error small at the
 * zeros: the double nearest pi / 2 ends in three zero bits, so its multiples up to 4 are exact. The
 * minimax coefficients are those of Sun's FDLIBM.
 */
public final class Circle {
  private Circle() {}

  /** Returns cos theta within 2 ulp. */
  public static double cos(double theta) {
    double quarters = quarters(theta);
    double r = remainder(theta, quarters);
    return turnedCos(smallCos(r), smallSin(r), quarterCos(quarters), quarterSin(quarters));
  }

  /** Returns sin theta within 2 ulp. */
  public static double sin(double theta) {
    double quarters = quarters(theta);
    double r = remainder(theta, quarters);
    return turnedSin(smallCos(r), smallSin(r), quarterCos(quarters), quarterSin(quarters));
  }

  /** Returns the nearest number of quarter turns, 0 to 4. */
  static double quarters(double theta) {
    return (theta * 0x1.45f306dc9c883p-1 + Portable.ROUNDER) - Portable.ROUNDER;
  }

  static double remainder(double theta, double quarters) {
    return theta - quarters * (Math.PI / 2) - quarters * 0x1.1a62633145c07p-54;
  }

  static double smallSin(double r) {
    double z = r * r;
    double high = 0x1.71de357b1fe7dp-19 + z * (-0x1.ae5e68a2b9cebp-26 + z * 0x1.5d93a5acfd57cp-33);
    return r
        + r
            * z
            * (-0x1.5555555555549p-3
                + z * (0x1.111111110f8a6p-7 + z * (-0x1.a01a019c161d5p-13 + z * high)));
  }

  static double smallCos(double r) {
    double z = r * r;
    double high = -0x1.27e4f809c52adp-22 + z * (0x1.1ee9ebdb4b1c4p-29 + z * -0x1.8fae9be8838d4p-37);
    return 1
        - z
            * (0.5
                - z
                    * (0x1.555555555554cp-5
                        + z * (-0x1.6c16c16c15177p-10 + z * (0x1.a01a019cb159p-16 + z * high))));
  }

  /** Returns the first coordinate of (x, y) turned by the angle with this cosine and sine. */
  static double turnedCos(double cos, double sin, double x, double y) {
    return cos * x - sin * y;
  }

  static double turnedSin(double cos, double sin, double x, double y) {
    return sin * x + cos * y;
  }

  /** Returns 1, 0, -1, 0, 1. */
  static double quarterCos(double quarters) {
    return Math.abs(quarters - 2) - 1;
  }

  /** Returns 0, 1, 0, -1, 0. */
  static double quarterSin(double quarters) {
    return 1 - Math.abs(Math.abs(quarters - 3) - 2);
  }
}
