package dev.variate.stats;

import dev.variate.internal.Checks;
import dev.variate.internal.Floats;
import dev.variate.support.Guards;
import java.io.Serializable;
import java.util.stream.Collector;

/**
 * The running mean and variance of numbers. Values stream in as in Welford (1962), and arrays and
 * other accumulators merge in as in Chan, Golub and LeVeque (1983). The mean is kept in two
 * doubles, so a spread of one ulp is measured as well as any other, and equal values have a
 * variance of exactly 0.
 *
 * <p>Weights are frequencies: a weight of 2 counts a value twice. A statistic of too few values is
 * NaN. A value that is NaN or infinite passes into the mean and makes the variance NaN; a sum of
 * squares beyond the range of double makes it Infinity. An accumulator belongs to one thread.
 */
public final class Moments implements Serializable {
  private static final long serialVersionUID = 1;

  /** Short enough that a second pass finds its values in the cache. */
  private static final int BLOCK = 1024;

  private long count;
  private double weight;
  private double mean;
  private double meanRemainder;
  private double squares;

  /** Creates an empty accumulator. */
  public Moments() {}

  /** Returns the moments of the values. */
  public static Moments of(double[] values) {
    return new Moments().addAll(values);
  }

  /** Returns the moments of a few values. Kotlin would copy an array passed as varargs. */
  public static Moments of(double first, double... rest) {
    return new Moments().add(first).addAll(rest);
  }

  /** Returns the moments of the values, computed in double. */
  public static Moments of(float[] values) {
    return new Moments().addAll(values);
  }

  /** Returns the moments of the values, such as the draws of a discrete distribution. */
  public static Moments of(int[] values) {
    Moments moments = new Moments();
    for (int value : values) {
      moments.add(value);
    }
    return moments;
  }

  /** Returns the moments of values with frequency weights. */
  public static Moments of(double[] values, double[] weights) {
    Checks.length("Moments: weights", weights.length, values.length);
    Checks.allNonNegative("Moments: weights", weights);
    Moments moments = new Moments();
    for (int i = 0; i < values.length; i++) {
      moments.add(values[i], weights[i]);
    }
    return moments;
  }

  /** Returns a collector for a stream of numbers, which may be parallel. */
  public static Collector<Number, ?, Moments> collector() {
    return Collector.of(Moments::new, (moments, x) -> moments.add(x.doubleValue()), Moments::merge);
  }

  /** Adds a value and returns this. */
  public Moments add(double value) {
    double distance = distanceTo(value);
    if (weight < 1 || !Double.isFinite(distance)) {
      return absorb(1, 1, value, 0, 0);
    }
    // Welford's step: the same bits as absorb gives, from a shorter chain.
    double step = distance * (1 / (weight + 1));
    squares += step * weight * distance;
    setMean(mean, meanRemainder + step);
    count++;
    weight++;
    return this;
  }

  /** Adds a value with a frequency weight and returns this. A weight of 0 adds nothing. */
  public Moments add(double value, double weight) {
    return absorb(1, Checks.nonNegative("Moments: weight", weight), value, 0, 0);
  }

  /** Adds the values and returns this. */
  public Moments addAll(double[] values) {
    return addAll(values, 0, values.length);
  }

  /** Adds the values from index {@code from} up to {@code to} and returns this. */
  public Moments addAll(double[] values, int from, int to) {
    Guards.range(values.length, from, to);
    for (int start = from, end; start < to; start = end) {
      end = start + Math.min(BLOCK, to - start);
      addBlock(values, start, end, count == 0 ? values[start] : mean, true);
    }
    return this;
  }

  /** Adds the values and returns this. */
  public Moments addAll(float[] values) {
    return addAll(values, 0, values.length);
  }

  /** Adds the values from index {@code from} up to {@code to} and returns this. */
  public Moments addAll(float[] values, int from, int to) {
    Guards.range(values.length, from, to);
    double[] block = new double[Math.min(BLOCK, to - from)];
    for (int start = from, n; start < to; start += n) {
      n = Math.min(BLOCK, to - start);
      Floats.widen(values, start, block, n);
      addAll(block, 0, n);
    }
    return this;
  }

  /** Adds all that the other has seen and returns this. The other is unchanged. */
  public Moments merge(Moments other) {
    return absorb(other.count, other.weight, other.mean, other.meanRemainder, other.squares);
  }

  /** Returns how many values were added, leaving out those of weight 0. */
  public long getCount() {
    return count;
  }

  /** Returns the sum of the weights: the n of the variances, and the count if none were given. */
  public double getTotalWeight() {
    return weight;
  }

  /** Returns the mean. */
  public double getMean() {
    return count == 0 ? Double.NaN : mean;
  }

  /** Returns the sum of squared deviations divided by n - 1. */
  public double getSampleVariance() {
    return weight > 1 ? squares / (weight - 1) : Double.NaN;
  }

  /** Returns the sum of squared deviations divided by n. */
  public double getPopulationVariance() {
    return squares / weight;
  }

  /** Returns the square root of the sample variance. */
  public double getSampleStandardDeviation() {
    return Math.sqrt(getSampleVariance());
  }

  /** Returns the square root of the population variance. */
  public double getPopulationStandardDeviation() {
    return Math.sqrt(getPopulationVariance());
  }

  /** Returns the standard error of the mean: the sample standard deviation over the root of n. */
  public double getStandardError() {
    return Math.sqrt(getSampleVariance() / weight);
  }

  @Override
  public String toString() {
    return "Moments(count="
        + count
        + ", mean="
        + getMean()
        + ", sampleVariance="
        + getSampleVariance()
        + ")";
  }

  double distanceTo(double value) {
    return value - mean - meanRemainder;
  }

  double distanceTo(Moments other) {
    return distanceTo(other.mean) + other.meanRemainder;
  }

  /**
   * Returns the factor of the squared distance between two groups in their joint sum of squares.
   */
  static double reducedWeight(double a, double b) {
    return a < b ? a * (b / (a + b)) : b * (a / (a + b));
  }

  /**
   * The corrected two-pass algorithm. A first pass about a guess finds the mean, and the second is
   * needed only if the guess was more than one standard deviation off.
   */
  private void addBlock(double[] values, int from, int to, double center, boolean guessed) {
    double sum0 = 0;
    double sum1 = 0;
    double squares0 = 0;
    double squares1 = 0;
    int i = from;
    for (; i < to - 3; i += 4) {
      double a = values[i] - center;
      double b = values[i + 1] - center;
      double c = values[i + 2] - center;
      double d = values[i + 3] - center;
      sum0 += a + b;
      sum1 += c + d;
      squares0 += a * a + b * b;
      squares1 += c * c + d * d;
    }
    for (; i < to; i++) {
      double a = values[i] - center;
      sum0 += a;
      squares0 += a * a;
    }
    int n = to - from;
    double offset = (sum0 + sum1) / n;
    double excess = (sum0 + sum1) * offset;
    double centered = squares0 + squares1 - excess;
    if (!Double.isFinite(centered)) {
      for (i = from; i < to; i++) {
        add(values[i]);
      }
    } else if (guessed && excess > centered) {
      addBlock(values, from, to, center + offset, false);
    } else {
      double blockMean = center + offset;
      absorb(n, n, blockMean, offset - (blockMean - center), Math.max(0, centered));
    }
  }

  private Moments absorb(
      long n, double w, double otherMean, double otherRemainder, double otherSquares) {
    if (w == 0) {
      return this;
    }
    double total = Checks.finite("Moments: the total weight", weight + w);
    double distance = distanceTo(otherMean) + otherRemainder;
    if (Double.isFinite(distance)) {
      // A step from the heavier side is the shorter one, and loses the fewest digits.
      boolean heavier = w > weight;
      double step = distance * ((heavier ? -weight : w) / total);
      squares += otherSquares + Math.abs(step * (heavier ? w : weight) * distance);
      setMean(heavier ? otherMean : mean, (heavier ? otherRemainder : meanRemainder) + step);
    } else {
      mean = mean * (weight / total) + otherMean * (w / total);
      meanRemainder = 0;
      squares = Double.isFinite(mean) ? Double.POSITIVE_INFINITY : Double.NaN;
    }
    count += n;
    weight = total;
    return this;
  }

  private void setMean(double start, double step) {
    mean = start + step;
    meanRemainder = step - (mean - start);
  }

  private Object readResolve() {
    Checks.nonNegative("Moments: the total weight", weight);
    boolean possible =
        count == 0
            ? weight == 0 && mean == 0 && meanRemainder == 0 && squares == 0
            : count > 0
                && weight > 0
                && (Double.isFinite(mean)
                    ? squares >= 0 && Double.isFinite(meanRemainder)
                    : Double.isNaN(squares));
    if (!possible) {
      throw Checks.refusal("Moments: the serialized state", "be that of some values", this);
    }
    return this;
  }
}
