package dev.variate.support;

/** Maps uniforms onto [low, high), so that neither rounding nor overflow leaves the interval. */
public final class Interval {
  private final double low;
  private final double high;
  // Where high - low overflows, start and width are halved and the factor is 2.
  private final double factor;
  private final double start;
  private final double width;

  /** Creates the map, refusing bounds that are not finite and increasing. */
  public Interval(double low, double high) {
    if (!(Double.isFinite(low) && Double.isFinite(high) && low < high)) {
      throw new IllegalArgumentException(
          "Uniform: low and high must be finite with low < high, were " + low + " and " + high);
    }
    this.low = low;
    this.high = high;
    factor = Double.isFinite(high - low) ? 1 : 2;
    start = factor == 1 ? low : low / 2;
    width = (factor == 1 ? high : high / 2) - start;
  }

  /** Returns {@code low + (high - low) u}, or the last double below high if that rounds up. */
  public double at(double u) {
    double x = unclamped(u);
    return x < high ? x : Math.nextDown(high);
  }

  /** Replaces each uniform in the range with its image. */
  public void map(double[] values, int from, int to) {
    double last = Math.nextDown(high);
    for (int i = from; i < to; i++) {
      values[i] = Math.min(unclamped(values[i]), last); // a branch would not vectorize
    }
  }

  private double unclamped(double u) {
    return factor * (start + width * u);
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
