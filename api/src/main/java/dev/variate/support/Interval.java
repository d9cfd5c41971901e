package dev.variate.support;

/** Maps uniforms onto [low, high), so that neither rounding nor overflow leaves the interval. */
public final class Interval {
  private final double low;
  private final double high;
  private final double width;

  /** Creates the map, refusing bounds that are not finite and increasing. */
  public Interval(double low, double high) {
    if (!(Double.isFinite(low) && Double.isFinite(high) && low < high)) {
      throw new IllegalArgumentException(
          "Uniform: low and high must be finite with low < high, were " + low + " and " + high);
    }
    this.low = low;
    this.high = high;
    width = high - low;
  }

  /** Returns {@code low + (high - low) u}, or the last double below high if that rounds up. */
  public double at(double u) {
    double x = low + width * u;
    return x < high ? x : atEdge(u);
  }

  /** Replaces each uniform in the range with its image. */
  public void map(double[] values, int from, int to) {
    if (Double.isInfinite(width)) {
      for (int i = from; i < to; i++) {
        values[i] = at(values[i]);
      }
      return;
    }
    double last = Math.nextDown(high);
    for (int i = from; i < to; i++) {
      values[i] = Math.min(low + width * values[i], last); // a branch would not vectorize
    }
  }

  /** The image has rounded up to high, or else the width overflows and must be halved. */
  private double atEdge(double u) {
    double last = Math.nextDown(high);
    return Double.isFinite(width) ? last : Math.min(2 * (low / 2 + (high / 2 - low / 2) * u), last);
  }

  /** Returns the least float of the interval, refusing an interval that floats cannot cover. */
  public float firstFloat() {
    float rounded = (float) low;
    float first = rounded < low ? Math.nextUp(rounded) : rounded;
    if (!(Float.isFinite(rounded) && Float.isFinite((float) high) && first < high)) {
      throw new IllegalArgumentException(
          "Uniform: a float fill needs bounds in the float range with a float between them, were "
              + low
              + " and "
              + high);
    }
    return first;
  }

  /** Returns the greatest float to draw, which is below high even after high is rounded. */
  public float lastFloat() {
    return Math.max(firstFloat(), Math.nextDown((float) high));
  }
}
