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
}
