package dev.variate.internal;

/** {@link Portable#exp} from one array into another, which needs no scratch and no clamping. */
public final class Exponentials {
  /** Within this size the result is a normal double, so one power of two scales it. */
  private static final double ORDINARY = 708;

  private Exponentials() {}

  /** Writes the exponentials of the first n elements of x to a different array. */
  public static void of(double[] x, double[] out, int n) {
    for (int from = 0, to; from < n; from = to) {
      to = from + Math.min(Block.SIZE, n - from);
      ofRemainders(x, out, from, to);
      scale(x, out, from, to);
    }
  }

  private static void ofRemainders(double[] x, double[] out, int from, int to) {
    for (int i = from; i < to; i++) {
      out[i] = Portable.expOfRemainder(x[i], Portable.roundedLog2(x[i]));
    }
  }

  private static void scale(double[] x, double[] out, int from, int to) {
    for (int i = from; i < to; i++) {
      if (Math.abs(x[i]) < ORDINARY) {
        long exponent = Double.doubleToRawLongBits(Portable.roundedLog2(x[i])) << 52;
        out[i] = Double.longBitsToDouble(Double.doubleToRawLongBits(out[i]) + exponent);
      } else {
        out[i] = x[i] < -Portable.EXP_LIMIT ? 0 : Portable.exp(x[i]);
      }
    }
  }
}
