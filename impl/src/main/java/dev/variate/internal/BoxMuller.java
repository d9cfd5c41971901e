package dev.variate.internal;

/**
 * The transform of Box and Muller (1958), for one pair or a block of pairs, with the same bits.
 *
 * <p>For a block, {@link #set} each pair, call {@link #transform}, and read the halves from {@link
 * #first} and {@link #second}.
 */
public final class BoxMuller {
  /** Each pair's u1, and after the transform its r cos theta. */
  public final double[] first;

  /** Each pair's u2, and after the transform its r sin theta. */
  public final double[] second;

  // First the parts of 1 - u1, and at last the point that the rest of the angle turns.
  private final double[] x;
  private final double[] y;

  /** Creates scratch for up to this many pairs. */
  public BoxMuller(int pairs) {
    first = new double[pairs];
    second = new double[pairs];
    x = new double[pairs];
    y = new double[pairs];
  }

  /** Returns sqrt(-2 ln(1 - u1)). */
  public static double radius(double u1) {
    return radiusOfLog(Portable.log(1 - u1));
  }

  /** Returns 2 pi u2. */
  public static double angle(double u2) {
    return Math.TAU * u2;
  }

  /** Returns r cos theta. Adding 0 turns the -0.0 of a zero radius into 0.0. */
  public static double cosineHalf(double radius, double angle) {
    return 0.0 + radius * Circle.cos(angle);
  }

  /** Returns r sin theta. */
  public static double sineHalf(double radius, double angle) {
    return 0.0 + radius * Circle.sin(angle);
  }

  /** Takes a pair's uniforms. */
  public void set(int pair, double u1, double u2) {
    first[pair] = u1;
    second[pair] = u2;
  }

  /** Transforms the first n pairs. */
  public void transform(int n) {
    for (Pass pass : Pass.ALL) {
      pass.run(this, n);
    }
  }

  private static double radiusOfLog(double log) {
    return Math.sqrt(-2 * log);
  }

  /** The split is the one loop that stays scalar. */
  private void split(int n) {
    for (int i = 0; i < n; i++) {
      x[i] = 1 - first[i];
    }
    Block.splitOrdinary(x, x, y, n);
  }

  /** Finishes each logarithm, and splits each angle into quarter turns and a rest. */
  private void reduce(int n) {
    for (int i = 0; i < n; i++) {
      double log = Portable.log(x[i], y[i], first[i]);
      double theta = angle(second[i]);
      double quarters = Circle.quarters(theta);
      x[i] = log;
      y[i] = quarters;
      second[i] = Circle.remainder(theta, quarters);
    }
  }

  /** The root has a unit of its own, so beside the polynomials it costs next to nothing. */
  private void evaluate(int n) {
    for (int i = 0; i < n; i++) {
      double remainder = second[i];
      x[i] = radiusOfLog(x[i]);
      first[i] = Circle.smallCos(remainder);
      second[i] = Circle.smallSin(remainder);
    }
  }

  /** Lays each radius along the nearest axis, which is exact. */
  private void placeOnAxes(int n) {
    for (int i = 0; i < n; i++) {
      double radius = x[i];
      double quarters = y[i];
      x[i] = radius * Circle.quarterCos(quarters);
      y[i] = radius * Circle.quarterSin(quarters);
    }
  }

  private void turn(int n) {
    for (int i = 0; i < n; i++) {
      double cos = first[i];
      double sin = second[i];
      double alongX = x[i];
      double alongY = y[i];
      first[i] = 0.0 + Circle.turnedCos(cos, sin, alongX, alongY);
      second[i] = 0.0 + Circle.turnedSin(cos, sin, alongX, alongY);
    }
  }

  /** Called in turn, each is compiled alone. Inlined together, some are often left scalar. */
  private enum Pass {
    SPLIT {
      @Override
      void run(BoxMuller block, int n) {
        block.split(n);
      }
    },
    LOG_SERIES {
      @Override
      void run(BoxMuller block, int n) {
        Block.logSeries(block.x, block.first, n);
      }
    },
    REDUCE {
      @Override
      void run(BoxMuller block, int n) {
        block.reduce(n);
      }
    },
    EVALUATE {
      @Override
      void run(BoxMuller block, int n) {
        block.evaluate(n);
      }
    },
    PLACE_ON_AXES {
      @Override
      void run(BoxMuller block, int n) {
        block.placeOnAxes(n);
      }
    },
    TURN {
      @Override
      void run(BoxMuller block, int n) {
        block.turn(n);
      }
    };

    private static final Pass[] ALL = values();

    abstract void run(BoxMuller block, int n);
  }
}
