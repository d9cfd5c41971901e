package dev.variate.distribution.kernel;

import org.jspecify.annotations.Nullable;

/**
 * Maps element j of each point in a batch from x to {@code min(shifts[j] + scales[j] x, caps[j])}.
 */
public final class Stretch {
  /** The least length of the vector loop. */
  private static final int TILE = 512;

  private final double[] shifts;
  private final double[] scales;
  private final double @Nullable [] caps;

  /** Creates the map, which keeps the arrays. The caps may be null. */
  public Stretch(double[] shifts, double[] scales, double @Nullable [] caps) {
    this.shifts = shifts;
    this.scales = scales;
    this.caps = caps;
  }

  /** Returns the image of x as element j. */
  private double at(int j, double x) {
    double y = shifts[j] + scales[j] * x;
    return caps != null && y > caps[j] ? caps[j] : y;
  }

  /** Maps a range of whole points in place. */
  public void apply(double[] values, int from, int to) {
    if (from == 0 && to == shifts.length) {
      applyToFirst(values);
      return;
    }
    int start =
        to - from >= 8L * Math.max(TILE, shifts.length) ? applyToTiles(values, from, to) : from;
    for (; start < to; start += shifts.length) {
      for (int j = 0; j < shifts.length; j++) {
        values[start + j] = at(j, values[start + j]);
      }
    }
  }

  /** Passes runs of points through scratch, since only arrays that share an index vectorize. */
  private int applyToTiles(double[] values, int from, int to) {
    int length = Math.ceilDiv(TILE, shifts.length) * shifts.length;
    Stretch tiled =
        new Stretch(
            repeated(shifts, length),
            repeated(scales, length),
            caps == null ? null : repeated(caps, length));
    double[] tile = new double[length];
    int start = from;
    for (; to - start >= length; start += length) {
      System.arraycopy(values, start, tile, 0, length);
      tiled.applyToFirst(tile);
      System.arraycopy(tile, 0, values, start, length);
    }
    return start;
  }

  private void applyToFirst(double[] values) {
    for (int j = 0; j < shifts.length; j++) {
      values[j] = shifts[j] + scales[j] * values[j];
    }
    if (caps != null) {
      for (int j = 0; j < shifts.length; j++) {
        values[j] = Math.min(values[j], caps[j]);
      }
    }
  }

  private static double[] repeated(double[] pattern, int length) {
    double[] copies = new double[length];
    for (int start = 0; start < length; start += pattern.length) {
      System.arraycopy(pattern, 0, copies, start, pattern.length);
    }
    return copies;
  }
}
