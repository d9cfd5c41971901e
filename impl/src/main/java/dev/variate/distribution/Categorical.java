package dev.variate.distribution;

import dev.variate.UniformSource;
import dev.variate.distribution.kernel.Inversion;
import dev.variate.internal.Floats;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One of the classes 0 to n - 1, each with a probability of its own. The bounds are the first and
 * last class that can occur.
 *
 * <p>A draw takes one uniform, and is the first class whose running sum of probabilities exceeds
 * it, so a class of probability 0 is never drawn. Once a few draws have been made, a guide table
 * (Chen and Asau 1974) finds that class in constant expected time.
 */
public final class Categorical extends AbstractDiscreteDistribution {
  private static final long serialVersionUID = 1;
  private static final String NAME = "Categorical";

  final ClassTable table;
  private final transient Inversion inversion;
  private final transient int first;
  private final transient int last;

  Categorical(ClassTable table) {
    this.table = table;
    inversion = Inversion.of(table.probs);
    first = firstPossible(table, 0, 1);
    last = firstPossible(table, table.size() - 1, -1);
  }

  /** Returns the distribution with probabilities that sum to 1 within 1e-9. */
  public static Categorical of(double... probs) {
    return new Categorical(ClassTable.of(NAME, probs));
  }

  /** Returns the distribution with n probabilities that sum to 1 within max(1e-6, n 2^-24). */
  public static Categorical of(float[] probs) {
    return new Categorical(ClassTable.of(NAME, probs));
  }

  /** Returns the distribution in proportion to non-negative weights or counts, not all 0. */
  public static Categorical ofWeights(double... weights) {
    return new Categorical(ClassTable.ofWeights(NAME, weights));
  }

  /** Returns {@link #ofWeights(double...)}. */
  public static Categorical ofWeights(float[] weights) {
    return ofWeights(Floats.widen(weights));
  }

  /** Returns the softmax of the logits, whose scores never underflow. -Infinity masks a class. */
  public static Categorical ofLogits(double... logits) {
    return new Categorical(ClassTable.ofLogits(NAME, logits));
  }

  /** Returns {@link #ofLogits(double...)}. */
  public static Categorical ofLogits(float[] logits) {
    return ofLogits(Floats.widen(logits));
  }

  /** Returns the maximum-likelihood fit to values from 0 to classes - 1. */
  public static Categorical fit(int classes, int[] values) {
    return fit(classes, values, null, 0);
  }

  /** Returns the fit with a non-negative weight per value; null weighs them equally. */
  public static Categorical fit(int classes, int[] values, double @Nullable [] weights) {
    return fit(classes, values, weights, 0);
  }

  /**
   * Returns the fit after adding a pseudo-count to the weight of each class; 1 is Laplace's rule.
   * Null weights count each value once.
   */
  public static Categorical fit(
      int classes, int[] values, double @Nullable [] weights, double pseudoCount) {
    String name = "Categorical.fit";
    double[] totals = CountData.tally(name, classes, values, weights);
    return new Categorical(CountData.smoothed(name, totals, pseudoCount));
  }

  /** Returns the number of classes, those of probability 0 included. */
  public int getClasses() {
    return table.size();
  }

  /** Returns the probability of each class. */
  public double[] getProbs() {
    return table.probs.clone();
  }

  /** Returns the log probability of each class. */
  public double[] getLogProbs() {
    return table.logProbs().clone();
  }

  /**
   * Returns n different classes in the order drawn, each in proportion to its probability among
   * those left. It refuses an n above the number of classes that can occur.
   */
  public int[] sampleWithoutReplacement(UniformSource rng, int n) {
    return DistinctClasses.draw(rng, table, inversion, n);
  }

  @Override
  public double getEntropy() {
    return table.entropy();
  }

  @Override
  public double getLowerBound() {
    return first;
  }

  @Override
  public double getUpperBound() {
    return last;
  }

  @Override
  public int sample(UniformSource rng) {
    return inversion.sample(rng);
  }

  @Override
  protected void draw(UniformSource rng, int[] out, int from, int to) {
    inversion.fill(rng, out, from, to);
  }

  @Override
  protected double logMass(int k) {
    return table.logProbs()[k];
  }

  @Override
  protected void logProbs(double[] points, double[] out) {
    double[] logs = table.logProbs();
    for (int i = 0; i < points.length; i++) {
      int k = (int) points[i];
      out[i] = k == points[i] && k >= 0 && k < logs.length ? logs[k] : logProb(points[i]);
    }
  }

  @Override
  protected double mass(int k) {
    return table.probs[k];
  }

  @Override
  protected double massUpTo(int k) {
    return table.upTo(k);
  }

  @Override
  protected double massAbove(int k) {
    return table.above(k);
  }

  @Override
  double klWithinFamily(AbstractDistribution q) {
    Categorical other = (Categorical) q;
    return other.getClasses() == getClasses()
        ? table.kl(other.table)
        : DiscreteSums.kl(this, other);
  }

  @Override
  protected List<Map.Entry<String, Object>> parameters() {
    return List.of(table.parameter());
  }

  /** Fills each row of a checked range with the count of each class among n draws. */
  void tally(UniformSource rng, int n, double[] out, int from, int to) {
    Arrays.fill(out, from, to, 0);
    long left = (long) n * ((to - from) / table.size());
    int[] classes = new int[(int) Math.min(CHUNK, left)];
    for (int row = from, inRow = 0; left > 0; left -= classes.length) {
      int count = (int) Math.min(classes.length, left);
      inversion.fill(rng, classes, 0, count);
      for (int i = 0; i < count; i++) {
        out[row + classes[i]]++;
        if (++inRow == n) {
          inRow = 0;
          row += table.size();
        }
      }
    }
  }

  private static int firstPossible(ClassTable table, int start, int step) {
    int k = start;
    while (!table.isPossible(k)) {
      k += step;
    }
    return k;
  }

  private Object readResolve() {
    return new Categorical(table.rebuilt(NAME));
  }
}
