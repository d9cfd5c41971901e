package dev.variate.internal;

/** Carries floats to and from the scratch of a computation in double, which starts at index 0. */
public final class Floats {
  private Floats() {}

  /** Returns the floats as doubles. */
  public static double[] widen(float[] values) {
    double[] wide = new double[values.length];
    widen(values, 0, wide, wide.length);
    return wide;
  }

  /** Copies n floats, from an index on, to the scratch. */
  public static void widen(float[] values, int from, double[] scratch, int n) {
    for (int i = 0; i < n; i++) {
      scratch[i] = values[from + i];
    }
  }

  /** Rounds the first n values of the scratch into floats, from an index on. */
  public static void narrow(double[] scratch, int n, float[] out, int from) {
    for (int i = 0; i < n; i++) {
      out[from + i] = (float) scratch[i];
    }
  }

  /** Returns the least float that is not below x. */
  public static float atLeast(double x) {
    float rounded = (float) x;
    return rounded < x ? Math.nextUp(rounded) : rounded;
  }

  /** Undoes any rounding that took an element of the range past the first or last float. */
  public static void clamp(float first, float last, float[] x, int from, int to) {
    for (int i = from; i < to; i++) {
      x[i] = Math.min(Math.max(x[i], first), last);
    }
  }
}
