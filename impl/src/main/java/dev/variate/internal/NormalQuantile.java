package dev.variate.internal;

/**
 * The standard normal quantile, portably and within a few ulp: algorithm AS 241 (Wichura 1988),
 * which has one rational function for the centre and two for the tails.
 */
public final class NormalQuantile {
  private static final double CENTRE = 0.425;

  private final double[] probabilities;
  private final double[] tails;
  private final double[] nears;
  private final int[] tailIndices;

  /** Creates scratch for blocks of up to this many values. */
  public NormalQuantile(int capacity) {
    probabilities = new double[capacity];
    tails = new double[capacity];
    nears = new double[capacity];
    tailIndices = new int[capacity];
  }

  /** Returns the quantile of p in [0, 1]. */
  public static double at(double p) {
    if (isCentral(p)) {
      return central(p);
    }
    double depth = depth(Portable.log(lesserSide(p)));
    return tail(p, depth, near(depth));
  }

  /** Replaces the first n probabilities with their quantiles, with the same bits as {@link #at}. */
  public void transform(double[] values, int n) {
    System.arraycopy(values, 0, probabilities, 0, n);
    int count = 0;
    for (int i = 0; i < n; i++) {
      tailIndices[count] = i;
      // The sign bit counts the tails without a branch that would be mispredicted.
      count += (int) (Double.doubleToRawLongBits(margin(values[i])) >>> 63);
    }
    for (int j = 0; j < count; j++) {
      tails[j] = lesserSide(values[tailIndices[j]]);
    }
    Block.log(tails, values, count);
    for (int j = 0; j < count; j++) {
      tails[j] = depth(tails[j]);
    }
    for (int j = 0; j < count; j++) {
      nears[j] = near(tails[j]);
    }
    centrals(probabilities, values, n);
    for (int j = 0; j < count; j++) {
      values[tailIndices[j]] = tail(probabilities[tailIndices[j]], tails[j], nears[j]);
    }
  }

  private static void centrals(double[] p, double[] out, int n) {
    for (int i = 0; i < n; i++) {
      out[i] = central(p[i]);
    }
  }

  private static boolean isCentral(double p) {
    return margin(p) >= 0;
  }

  private static double margin(double p) {
    return CENTRE - Math.abs(p - 0.5);
  }

  private static double lesserSide(double p) {
    return Math.min(p, 1 - p);
  }

  private static double central(double p) {
    double q = p - 0.5;
    double r = 0.180625 - q * q;
    return q * centralNumerator(r) / centralDenominator(r);
  }

  private static double depth(double logOfLesserSide) {
    return Math.sqrt(-logOfLesserSide);
  }

  private static double tail(double p, double depth, double near) {
    return Math.copySign(depth <= 5 ? near : far(depth - 5), p - 0.5);
  }

  private static double near(double depth) {
    return nearNumerator(depth - 1.6) / nearDenominator(depth - 1.6);
  }

  private static double far(double r) {
    return Double.isInfinite(r) ? r : farNumerator(r) / farDenominator(r);
  }

  private static double centralNumerator(double r) {
    double high =
        45921.95393154987
            + r * (67265.7709270087 + r * (33430.57558358813 + r * 2509.0809287301227));
    return 3.3871328727963665
        + r * (133.14166789178438 + r * (1971.5909503065513 + r * (13731.69376550946 + r * high)));
  }

  private static double centralDenominator(double r) {
    double high =
        21213.794301586597
            + r * (39307.89580009271 + r * (28729.085735721943 + r * 5226.495278852854));
    return 1.0
        + r * (42.31333070160091 + r * (687.1870074920579 + r * (5394.196021424751 + r * high)));
  }

  private static double nearNumerator(double r) {
    double high =
        1.2704582524523684
            + r * (0.2417807251774506 + r * (0.022723844989269184 + r * 0.0007745450142783414));
    return 1.4234371107496835
        + r * (4.630337846156546 + r * (5.769497221460691 + r * (3.6478483247632045 + r * high)));
  }

  private static double nearDenominator(double r) {
    double high =
        0.14810397642748008
            + r * (0.015198666563616457 + r * (0.0005475938084995345 + r * 1.0507500716444169e-09));
    return 1.0
        + r * (2.053191626637759 + r * (1.6763848301838038 + r * (0.6897673349851 + r * high)));
  }

  private static double farNumerator(double r) {
    double high =
        0.026532189526576124
            + r
                * (0.0012426609473880784
                    + r * (2.7115555687434876e-05 + r * 2.0103343992922881e-07));
    return 6.657904643501103
        + r * (5.463784911164114 + r * (1.7848265399172913 + r * (0.29656057182850487 + r * high)));
  }

  private static double farDenominator(double r) {
    double high =
        0.0007868691311456133
            + r
                * (1.8463183175100548e-05
                    + r * (1.421511758316446e-07 + r * 2.0442631033899397e-15));
    return 1.0
        + r
            * (0.599832206555888
                + r * (0.1369298809227358 + r * (0.014875361290850615 + r * high)));
  }
}
