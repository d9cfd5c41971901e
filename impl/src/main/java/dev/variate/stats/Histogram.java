package dev.variate.stats;

import dev.variate.internal.Checks;
import java.io.Serializable;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Counts of values in adjacent bins. A bin holds its lower edge, and the last holds its upper edge
 * too, as in NumPy. Values beyond the edges are counted apart, and NaN is refused. It prints as
 * text bars, and belongs to one thread.
 */
public final class Histogram implements Serializable {
  private static final long serialVersionUID = 1;

  private static final int MAX_BINS = 1 << 24;
  private static final int BAR_WIDTH = 50;

  private final double[] edges;
  private final long[] counts;

  /** Bins per unit, were they equal. It only guesses a bin; the edges decide. */
  private final transient double scale;

  // An open-ended bin has no midpoint, so it keeps the mean of its values.
  private final Moments openBelow = new Moments();
  private final Moments openAbove = new Moments();

  private long below;
  private long above;

  private Histogram(double[] edges) {
    Checks.atLeast("Histogram: the number of edges", edges.length, 2);
    for (int i = 1; i < edges.length; i++) {
      if (!(edges[i] > edges[i - 1])) {
        throw Checks.refusal("Histogram: edges[" + i + "]", "be above " + edges[i - 1], edges[i]);
      }
    }
    this.edges = edges;
    counts = new long[edges.length - 1];
    scale = counts.length / (edges[counts.length] - edges[0]);
  }

  /** Returns an empty histogram with the given increasing edges. The outer two may be infinite. */
  public static Histogram ofEdges(double... edges) {
    return new Histogram(edges.clone());
  }

  /** Returns an empty histogram of up to 2^24 equal bins from low to high. */
  public static Histogram ofEqualBins(double low, double high, int bins) {
    Checks.finite("Histogram: low", low);
    if (!(Checks.finite("Histogram: high", high) > low)) {
      throw Checks.refusal("Histogram: high", "be above low, " + low, high);
    }
    if (bins < 1 || bins > MAX_BINS) {
      throw Checks.refusal("Histogram: bins", "be from 1 to 2^24", bins);
    }
    double[] edges = new double[bins + 1];
    // Dividing last puts an edge such as 3 / 10 on the double that 0.3 reads as.
    double unit = Double.isFinite((high - low) * bins) ? 1 : 4.0 * MAX_BINS;
    Arrays.setAll(edges, i -> unit * (low / unit + (high / unit - low / unit) * i / bins));
    edges[0] = low;
    edges[bins] = high;
    return new Histogram(edges);
  }

  /** Counts finite values in equal bins that span them, widened if they are too close to divide. */
  public static Histogram of(double[] values, int bins) {
    Checks.notEmpty("Histogram: values", values.length);
    DoubleSummaryStatistics range =
        Arrays.stream(Checks.allFinite("Histogram: values", values)).summaryStatistics();
    double low = range.getMin();
    double high = range.getMax();
    double narrowest = 4.0 * bins * Math.max(Math.ulp(low), Math.ulp(high));
    double margin = high - low >= narrowest ? 0 : Math.max(narrowest, low == high ? 0.5 : 0);
    return ofEqualBins(
            Math.max(low - margin, -Double.MAX_VALUE),
            Math.min(high + margin, Double.MAX_VALUE),
            bins)
        .addAll(values);
  }

  /** Counts a value and returns this. */
  public Histogram add(double value) {
    if (value < edges[0]) {
      below++;
    } else if (value > edges[counts.length]) {
      above++;
    } else {
      counts[binOf(value)]++;
    }
    return this;
  }

  /** Counts the values and returns this. */
  public Histogram addAll(double[] values) {
    for (double value : values) {
      refuseNaN(value);
    }
    for (double value : values) {
      add(value);
    }
    return this;
  }

  /** Counts the values and returns this. */
  public Histogram addAll(float[] values) {
    for (float value : values) {
      refuseNaN(value);
    }
    for (float value : values) {
      add(value);
    }
    return this;
  }

  /** Adds the counts of a histogram with the same edges and returns this. */
  public Histogram merge(Histogram other) {
    if (!Arrays.equals(edges, other.edges)) {
      throw new IllegalArgumentException("Histogram: a merge needs the same edges on both sides");
    }
    Arrays.setAll(counts, i -> counts[i] + other.counts[i]);
    below += other.below;
    above += other.above;
    openBelow.merge(other.openBelow);
    openAbove.merge(other.openAbove);
    return this;
  }

  /** Returns the edges, one more than there are bins. */
  public double[] getEdges() {
    return edges.clone();
  }

  /** Returns the count of each bin. */
  public long[] getCounts() {
    return counts.clone();
  }

  /** Returns how many values were added, those beyond the edges included. */
  public long getCount() {
    return below + Arrays.stream(counts).sum() + above;
  }

  /** Returns how many values lay below the first edge. */
  public long getCountBelow() {
    return below;
  }

  /** Returns how many values lay above the last edge. */
  public long getCountAbove() {
    return above;
  }

  /**
   * Returns the midpoint of each bin. An open-ended bin has the mean of its values instead, or its
   * point nearest to 0 while it is empty.
   */
  public double[] getCenters() {
    return IntStream.range(0, counts.length).mapToDouble(this::center).toArray();
  }

  /**
   * Returns each bin's share of all the values, divided by its width. Values beyond the edges count
   * in the whole, so this estimates the density even where the bins cover only part of it.
   */
  public double[] getDensities() {
    double total = (double) getCount();
    return IntStream.range(0, counts.length)
        .mapToDouble(i -> (double) counts[i] / total / (edges[i + 1] - edges[i]))
        .toArray();
  }

  /** Returns one line per bin, with its edges, its count and a bar as long as the count. */
  @Override
  public String toString() {
    List<String> labels = labels();
    int labelWidth = labels.stream().mapToInt(String::length).max().orElseThrow();
    long most = Math.max(1, Arrays.stream(counts).max().orElseThrow());
    String format =
        "%s%" + labelWidth + "s, %" + labelWidth + "s%s %" + Long.toString(most).length() + "s %s";
    String bars =
        IntStream.range(0, counts.length)
            .mapToObj(i -> {
              String bar =
                  "#".repeat((int) Math.round((double) counts[i] / (double) most * BAR_WIDTH));
              String close = i == counts.length - 1 ? "]" : ")";
              return format
                  .formatted("[", labels.get(i), labels.get(i + 1), close, counts[i], bar)
                  .stripTrailing();
            })
            .collect(Collectors.joining("\n"));
    return below + above == 0 ? bars : bars + "\n" + below + " below, " + above + " above";
  }

  private int binOf(double value) {
    int last = counts.length - 1;
    int guess = Math.min((int) ((value - edges[0]) * scale), last);
    if (scale > 0 && value >= edges[guess] && value < edges[guess + 1]) {
      return guess;
    }
    refuseNaN(value);
    int bin = 0;
    for (int end = last; bin < end; ) {
      int middle = (bin + end + 1) >>> 1;
      if (value >= edges[middle]) {
        bin = middle;
      } else {
        end = middle - 1;
      }
    }
    if (isOpen(bin)) {
      (bin == 0 ? openBelow : openAbove).add(value);
    }
    return bin;
  }

  private boolean isOpen(int bin) {
    return Double.isInfinite(edges[bin]) || Double.isInfinite(edges[bin + 1]);
  }

  private double center(int bin) {
    if (!isOpen(bin)) {
      return edges[bin] / 2 + edges[bin + 1] / 2;
    }
    return counts[bin] == 0
        ? Math.max(edges[bin], Math.min(0, edges[bin + 1]))
        : (bin == 0 ? openBelow : openAbove).getMean();
  }

  /** Returns the edges with the fewest digits, from four up, that tell them apart. */
  private List<String> labels() {
    for (int digits = 4; ; digits++) {
      MathContext rounding = new MathContext(digits);
      List<String> labels =
          Arrays.stream(edges)
              .map(x -> Double.isFinite(x) ? new BigDecimal(x).round(rounding).doubleValue() : x)
              .mapToObj(Double::toString)
              .toList();
      if (labels.stream().distinct().count() == edges.length) {
        return labels;
      }
    }
  }

  private static void refuseNaN(double value) {
    if (Double.isNaN(value)) {
      throw Checks.refusal("Histogram: a value", "be a number", value);
    }
  }

  private Object readResolve() {
    Histogram copy = ofEdges(edges);
    Checks.length("Histogram: the serialized counts", counts.length, edges.length - 1);
    int last = counts.length - 1;
    if (Arrays.stream(counts).anyMatch(count -> count < 0)
        || below < 0
        || above < 0
        || getCount() < 0
        || openBelow.getCount() != (isOpen(0) ? counts[0] : 0)
        || openAbove.getCount() != (last > 0 && isOpen(last) ? counts[last] : 0)) {
      throw new IllegalArgumentException(
          "Histogram: the serialized counts must be those of some values");
    }
    return copy.merge(this);
  }
}
