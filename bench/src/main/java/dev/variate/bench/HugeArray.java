package dev.variate.bench;

/** An array beyond the caches. The slower peers would take many seconds over the whole of it. */
final class HugeArray {
  static final int LENGTH = 1 << 24;

  private double[] values = {};
  private int window;

  /** Allocates on first use, so that the other rows do not pay for it. */
  double[] values() {
    if (values.length == 0) {
      values = new double[LENGTH];
    }
    return values;
  }

  /** Returns the start of the next {@link Suite#LONG} elements, which a peer fills in one call. */
  int nextWindow() {
    window = (window + Suite.LONG) % LENGTH;
    return window;
  }
}
