package dev.variate.rv;

import dev.variate.UniformSource;
import dev.variate.distribution.AbstractFiniteDistribution;
import dev.variate.distribution.kernel.Inversion;
import dev.variate.internal.Checks;
import dev.variate.internal.Probabilities;
import dev.variate.stats.Histogram;
import dev.variate.support.Guards;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.apache.commons.numbers.core.Sum;

/**
 * A random variable with finitely many values, each with its probability.
 *
 * <p>The values must be finite. They are kept in ascending order, and equal ones are joined; equal
 * means as doubles, so 0.1 + 0.2 and 0.3 stay apart. A value may have probability 0. A draw inverts
 * the cdf at one uniform, in constant expected time.
 */
public final class ProbabilityTable extends AbstractFiniteDistribution {
  private static final long serialVersionUID = 1;
  private static final String VALUES = "ProbabilityTable: values";
  private static final String PROBS = "ProbabilityTable: probs";
  private static final String ADVICE = "for counts use ofCounts";
  private static final int MAX_SUM_VALUES = 1 << 22;

  private final double[] values;
  private final double[] probs;
  private final transient double total;
  private final transient int first;
  private final transient int last;

  // At index k, the chance of the k least values and the chance of the others.
  private final transient double[] below;
  private final transient double[] above;
  private final transient Inversion inversion;

  private ProbabilityTable(Atoms atoms) {
    values = atoms.values;
    probs = atoms.weights;
    total = Probabilities.checkedSum(PROBS, probs, ADVICE);
    first = possible().findFirst().orElseThrow();
    last = possible().max().orElseThrow();
    int n = values.length;
    below = new double[n + 1];
    above = new double[n + 1];
    Sum rising = Sum.create();
    Sum falling = Sum.create();
    for (int i = 0, j = n - 1; i < n; i++, j--) {
      below[i + 1] = i >= last ? 1 : Math.min(1, rising.add(probs[i]).getAsDouble());
      above[j] = j <= first ? 1 : Math.min(1, falling.add(probs[j]).getAsDouble());
    }
    inversion = Inversion.of(probs);
  }

  /**
   * Returns the table of probabilities that sum to 1 within 1e-9. They are divided by their sum.
   */
  public static ProbabilityTable of(double[] values, double[] probs) {
    Probabilities.checkedSum(PROBS, probs, ADVICE);
    return ofWeights(checked(values, PROBS, probs));
  }

  /** Returns the table of n floats that sum to 1 within max(1e-6, n 2^-24). */
  public static ProbabilityTable of(double[] values, float[] probs) {
    return of(values, Probabilities.normalized(PROBS, probs, ADVICE));
  }

  /**
   * Returns the table that gives each bin's centre its share of the counts. A histogram with values
   * beyond its edges is refused, since leaving them out would bias every moment.
   */
  public static ProbabilityTable of(Histogram histogram) {
    long beyond = histogram.getCountBelow() + histogram.getCountAbove();
    if (beyond > 0) {
      throw new IllegalArgumentException(
          "ProbabilityTable: histogram must have no values beyond its edges, had "
              + beyond
              + "; give it infinite outer edges, or leave them out with ofCounts(getCenters(), getCounts())");
    }
    return ofCounts(histogram.getCenters(), histogram.getCounts());
  }

  /** Returns the table of counts or weights: finite, not negative, and not all 0. */
  public static ProbabilityTable ofCounts(double[] values, double[] counts) {
    String name = "ProbabilityTable: counts";
    return ofWeights(checked(values, name, Probabilities.shares(name, counts)));
  }

  /** Returns {@link #ofCounts(double[], double[])}. */
  public static ProbabilityTable ofCounts(double[] values, long[] counts) {
    return ofCounts(values, Counts.widen(counts));
  }

  /** Returns {@link #ofCounts(double[], double[])}. */
  public static ProbabilityTable ofCounts(double[] values, int[] counts) {
    return ofCounts(values, Counts.widen(counts));
  }

  /** Returns the distinct values in ascending order. */
  public double[] getValues() {
    return values.clone();
  }

  /** Returns the probability of each of {@link #getValues()}. */
  public double[] getProbs() {
    return probs.clone();
  }

  @Override
  public double getMean() {
    return TableMoments.mean(values, probs, total);
  }

  @Override
  public double getVariance() {
    return TableMoments.variance(values, probs, total);
  }

  @Override
  public double expectation(DoubleUnaryOperator f) {
    double[] images = new double[values.length];
    possible().forEach(i -> images[i] = f.applyAsDouble(values[i]));
    return TableMoments.mean(images, probs, total);
  }

  @Override
  public double getLowerBound() {
    return values[first];
  }

  @Override
  public double getUpperBound() {
    return values[last];
  }

  @Override
  public double prob(double x) {
    int index = Atoms.find(values, x);
    return index >= 0 ? probs[index] : Double.isNaN(x) ? x : 0;
  }

  @Override
  public double logProb(double x) {
    return Math.log(prob(x));
  }

  @Override
  public double cdf(double x) {
    return Double.isNaN(x) ? x : below[countUpTo(x)];
  }

  @Override
  public double sf(double x) {
    return Double.isNaN(x) ? x : above[countUpTo(x)];
  }

  /** Adds up the values between, since a rare one is lost in a difference of two tails. */
  @Override
  public double probBetween(double low, double high) {
    if (!(low <= high)) {
      return super.probBetween(low, high);
    }
    return Math.min(1, Arrays.stream(probs, countUpTo(low), countUpTo(high)).sum());
  }

  /** Returns the least value whose cdf is at least p: the lower bound for 0, the upper for 1. */
  public double quantile(double p) {
    int low = Checks.probability("quantile: p", p) == 1 ? last : first;
    for (int high = last; low < high; ) {
      int middle = (low + high) >>> 1;
      if (below[middle + 1] >= p) {
        high = middle;
      } else {
        low = middle + 1;
      }
    }
    return values[low];
  }

  @Override
  public double quantileAsDouble(double p) {
    return quantile(p);
  }

  /** Returns one draw. */
  public double sample(UniformSource rng) {
    return values[inversion.sample(rng)];
  }

  /** Returns n draws. */
  public double[] sample(UniformSource rng, int n) {
    double[] out = new double[Guards.count(n)];
    fill(rng, out);
    return out;
  }

  @Override
  public double sampleAsDouble(UniformSource rng) {
    return sample(rng);
  }

  @Override
  public void fill(UniformSource rng, double[] out, int from, int to) {
    rng.fillUniform(out, from, to);
    inversion.lookUp(values, out, from, to);
  }

  /** Fills a range with the draws rounded to float, refusing values beyond the float range. */
  @Override
  public void fill(UniformSource rng, float[] out, int from, int to) {
    Guards.range(out.length, from, to);
    checkFloatRange();
    for (int i = from; i < to; i++) {
      out[i] = (float) sample(rng);
    }
  }

  /** Returns the table of f(X). The function sees only the values of positive probability. */
  public ProbabilityTable map(DoubleUnaryOperator f) {
    Atoms support = support();
    double[] images = Arrays.stream(support.values).map(f).toArray();
    return ofWeights(checked(images, PROBS, support.weights));
  }

  /** Returns the table of aX. */
  public ProbabilityTable times(double a) {
    Checks.finite("times: a", a);
    return map(x -> a * x);
  }

  /** Returns the table of X / a. */
  public ProbabilityTable div(double a) {
    if (Checks.finite("div: a", a) == 0) {
      throw Checks.refusal("div: a", "not be 0", a);
    }
    return map(x -> x / a);
  }

  /** Returns the table of X + c. */
  public ProbabilityTable plus(double c) {
    Checks.finite("plus: c", c);
    return map(x -> x + c);
  }

  /** Returns the table of X - c. */
  public ProbabilityTable minus(double c) {
    return plus(-Checks.finite("minus: c", c));
  }

  /** Returns the table of -X. */
  public ProbabilityTable unaryMinus() {
    return times(-1);
  }

  /**
   * Returns the table of X + Y for an independent Y, so {@code die.plusIndependent(die)} is two
   * dice. It visits every pair of values, and refuses a sum with more than 2^22 distinct ones.
   */
  public ProbabilityTable plusIndependent(ProbabilityTable other) {
    Checks.finite("plusIndependent: the least sum", getLowerBound() + other.getLowerBound());
    Checks.finite("plusIndependent: the greatest sum", getUpperBound() + other.getUpperBound());
    boolean shorter = values.length <= other.values.length;
    Atoms few = (shorter ? this : other).support();
    Atoms many = (shorter ? other : this).support();
    return ofWeights(
        Atoms.union(
            few.values.length, i -> many.shifted(few.values[i], few.weights[i]), MAX_SUM_VALUES));
  }

  @Override
  protected List<Map.Entry<String, Object>> parameters() {
    return List.of(Map.entry("values", getValues()), Map.entry("probs", getProbs()));
  }

  void checkFloatRange() {
    double largest = Math.max(-getLowerBound(), getUpperBound());
    if (Float.isInfinite((float) largest)) {
      throw Checks.refusal("a float fill's values", "be in the float range", largest + " in size");
    }
  }

  private static Atoms checked(double[] values, String name, double[] weights) {
    Checks.length(name, weights.length, values.length);
    return Atoms.collect(Checks.allFinite(VALUES, values), weights);
  }

  private static ProbabilityTable ofWeights(Atoms atoms) {
    return new ProbabilityTable(
        new Atoms(atoms.values, Probabilities.shares(PROBS, atoms.weights)));
  }

  private IntStream possible() {
    return IntStream.range(0, probs.length).filter(i -> probs[i] > 0);
  }

  private Atoms support() {
    return new Atoms(
        possible().mapToDouble(i -> values[i]).toArray(),
        possible().mapToDouble(i -> probs[i]).toArray());
  }

  private int countUpTo(double x) {
    int index = Atoms.find(values, x);
    return index >= 0 ? index + 1 : -index - 1;
  }

  /** Dividing by the sum again could move a last bit, and the copy would not be equal. */
  private Object readResolve() {
    return new ProbabilityTable(checked(values, PROBS, probs));
  }
}
