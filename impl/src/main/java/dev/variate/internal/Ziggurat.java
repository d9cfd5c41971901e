package dev.variate.internal;

import dev.variate.UniformSource;
import dev.variate.support.Guards;
import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;

/**
 * McFarland's (2016) ziggurat under a decreasing, log-concave density with f(0) = 1. Rectangles
 * that each hold one slot's share of the area lie wholly beneath the curve, so a slot that has one
 * needs no test. The few slots left over stand for the wedges beside the rectangles and for the
 * tail, which {@link #sampleRemainder} draws exactly, by rejection.
 */
public final class Ziggurat {
  /** The slots of a ziggurat for doubles, whose widths then take 16 KB of the first-level cache. */
  public static final int SLOTS = 2048;

  private final int slots;
  private final DoubleUnaryOperator density;
  // Rectangle i reaches out to x[i] and up to y[i]; the last entry is the mode, (0, 1).
  private final double[] x;
  private final double[] y;
  private final double tailRate;
  // Region 0 is the tail, and region i the wedge between x[i] and x[i - 1].
  private final double[] stretches;
  private final double[] cumulativeAreas;
  private final short[] guide;

  /**
   * Builds the tables from portable functions.
   *
   * @param decayRate minus the slope of the log density
   * @param inflection where the density turns convex; before it, -f'' must be at most 1
   */
  private Ziggurat(
      int slots,
      DoubleUnaryOperator density,
      DoubleUnaryOperator inverse,
      DoubleUnaryOperator decayRate,
      double area,
      double inflection) {
    this.slots = slots;
    this.density = density;
    double[] edges = new double[slots];
    double[] heights = new double[slots];
    int count = 0;
    double floor = 0;
    for (double edge = nextEdge(inverse, area / slots, floor, 64); edge > 0; count++) {
      floor += area / slots / edge;
      edges[count] = edge;
      heights[count] = floor;
      edge = nextEdge(inverse, area / slots, floor, edge);
    }
    heights[count] = 1;
    x = Arrays.copyOf(edges, count + 1);
    y = Arrays.copyOf(heights, count + 1);
    tailRate = decayRate.applyAsDouble(x[0]);
    stretches = new double[count + 1];
    cumulativeAreas = new double[count + 1];
    guide = new short[2 * slots];
    coverRemainder(inflection);
  }

  /** Returns the ziggurat under exp(-x^2 / 2), for x from 0 up. */
  public static Ziggurat halfNormal(int slots) {
    return new Ziggurat(
        slots,
        x -> Portable.exp(-0.5 * x * x),
        y -> Math.sqrt(-2 * Portable.log(y)),
        x -> x,
        Math.sqrt(Math.PI / 2),
        1);
  }

  /** Returns the ziggurat under exp(-x). */
  public static Ziggurat exponential() {
    return new Ziggurat(SLOTS, x -> Portable.exp(-x), y -> -Portable.log(y), x -> 1, 1, 0);
  }

  /** Returns the slot that a word's low 11 bits pick. */
  public static int slot(long word) {
    return (int) word & (SLOTS - 1);
  }

  /** Returns a word's top 52 bits as a value in [1, 2). */
  public static double oneToTwo(long word) {
    return Double.longBitsToDouble(word >>> 12 | 0x3FFL << 52);
  }

  /** Returns how many slots have a rectangle. They come first. */
  public int rectangles() {
    return x.length - 1;
  }

  /** Returns each slot's rectangle width times the scale, and NaN for a slot that has none. */
  public double[] widths(double scale) {
    double[] widths = new double[slots];
    for (int slot = 0; slot < slots; slot++) {
      widths[slot] = slot < rectangles() ? x[slot] * scale : Double.NaN;
    }
    return widths;
  }

  /** Draws from what the rectangles leave uncovered. A try takes three uniforms. */
  public double sampleRemainder(UniformSource rng) {
    for (int rejections = 0; ; rejections = Guards.retry(rejections)) {
      int region = regionAt(Guards.unit(rng.uniform()));
      double u = Guards.unit(rng.uniform());
      double v = Guards.unit(rng.uniform());
      double point;
      double height;
      if (region == 0) {
        point = x[0] - Portable.log(1 - u) / tailRate;
        height = y[0] * (1 - u) * v;
      } else {
        // The lesser of two uniforms and their gap are a uniform point of the unit triangle.
        double stretch = stretches[region];
        point = x[region] + (x[region - 1] - x[region]) * stretch * Math.min(u, v);
        height = y[region - 1] + (y[region] - y[region - 1]) * stretch * Math.abs(u - v);
      }
      if (height < density.applyAsDouble(point)) {
        return point;
      }
    }
  }

  /** Draws from the remainder, then takes a sign from the top bit of {@code bits32}. */
  public double sampleSignedRemainder(UniformSource rng) {
    double size = sampleRemainder(rng);
    return size * (rng.bits32() >> 31 | 1);
  }

  /** Solves x (f(x) - floor) = area by iterating down from above; returns 0 if no x does. */
  private static double nextEdge(
      DoubleUnaryOperator inverse, double area, double floor, double above) {
    double edge = above;
    while (floor + area / edge < 1) {
      double next = inverse.applyAsDouble(floor + area / edge);
      if (next >= edge) {
        return edge;
      }
      edge = next;
    }
    return 0;
  }

  /** Covers the tail with an exponential, and each wedge with a triangle under its chord. */
  private void coverRemainder(double inflection) {
    double total = y[0] / tailRate;
    cumulativeAreas[0] = total;
    for (int i = 1; i < x.length; i++) {
      double width = x[i - 1] - x[i];
      double height = y[i] - y[i - 1];
      // A concave curve rises above its chord by at most width^2 / 8.
      stretches[i] = x[i] < inflection ? 1 + width * width / (8 * height) : 1;
      total += 0.5 * width * height * stretches[i] * stretches[i];
      cumulativeAreas[i] = total;
    }
    for (int i = 0; i < x.length; i++) {
      cumulativeAreas[i] /= total;
    }
    for (int cell = 1; cell < guide.length; cell++) {
      guide[cell] = (short) firstAbove((double) cell / guide.length, guide[cell - 1]);
    }
  }

  private int regionAt(double u) {
    return firstAbove(u, guide[(int) (u * guide.length)]);
  }

  private int firstAbove(double u, int start) {
    int region = start;
    while (cumulativeAreas[region] <= u) {
      region++;
    }
    return region;
  }
}
