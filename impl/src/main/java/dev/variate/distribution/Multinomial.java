package dev.variate.distribution;

import dev.variate.UniformSource;
import dev.variate.distribution.kernel.BinomialKernel;
import dev.variate.distribution.kernel.PoissonKernel;
import dev.variate.distribution.kernel.Softmax;
import dev.variate.internal.Checks;
import dev.variate.internal.Floats;
import dev.variate.internal.Portable;
import dev.variate.stats.Rows;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.commons.numbers.core.Sum;

/**
 * The count of each class among n independent {@link Categorical} draws: P(x) = n! prod p_i^x_i /
 * x_i! for whole x_i &ge; 0 that sum to n &ge; 0.
 *
 * <p>With at most 16 trials per class a draw counts categorical draws. Otherwise each class in turn
 * takes a {@link Binomial} share of the trials left, so that the time does not grow with n.
 */
public final class Multinomial extends AbstractMultivariateDistribution {
  private static final long serialVersionUID = 1;
  private static final String NAME = "Multinomial";

  /** About how many categorical draws cost as much as one binomial draw. */
  private static final int COUNTED_PER_CLASS = 16;

  /** From this many trials on, even one point draws its classes in bulk. */
  private static final int TALLIED = 32;

  private final int n;
  private final Categorical trial;

  private Multinomial(int n, Categorical trial) {
    this.n = Checks.atLeast("Multinomial: n", n, 0);
    this.trial = trial;
  }

  /** Returns the distribution of the counts among n draws of a categorical one. */
  public static Multinomial of(int n, Categorical trial) {
    return new Multinomial(n, Objects.requireNonNull(trial));
  }

  /** Returns the distribution with probabilities that sum to 1 within 1e-9. */
  public static Multinomial of(int n, double... probs) {
    return of(n, new Categorical(ClassTable.of(NAME, probs)));
  }

  /** Returns the distribution with probabilities as {@link Categorical#of(float[])} takes them. */
  public static Multinomial of(int n, float[] probs) {
    return of(n, new Categorical(ClassTable.of(NAME, probs)));
  }

  /** Returns the distribution in proportion to non-negative weights, not all 0. */
  public static Multinomial ofWeights(int n, double... weights) {
    return of(n, new Categorical(ClassTable.ofWeights(NAME, weights)));
  }

  /** Returns {@link #ofWeights(int, double...)}. */
  public static Multinomial ofWeights(int n, float[] weights) {
    return ofWeights(n, Floats.widen(weights));
  }

  /** Returns the distribution with the softmax of the logits. -Infinity masks a class. */
  public static Multinomial ofLogits(int n, double... logits) {
    return of(n, new Categorical(ClassTable.ofLogits(NAME, logits)));
  }

  /** Returns {@link #ofLogits(int, double...)}. */
  public static Multinomial ofLogits(int n, float[] logits) {
    return ofLogits(n, Floats.widen(logits));
  }

  /** Returns the maximum-likelihood fit to rows of counts that each sum to n. */
  public static Multinomial fit(int n, double[][] rows) {
    return fit(n, Rows.of(rows));
  }

  /** Returns the maximum-likelihood fit to such rows in a flat row-major array. */
  public static Multinomial fit(int n, double[] flat, int dimension) {
    return fit(n, Rows.of(flat, dimension));
  }

  /** Returns the maximum-likelihood fit to such rows, which may be floats or have weights. */
  public static Multinomial fit(int n, Rows data) {
    return fit(n, data, 0);
  }

  /** Returns the fit after adding a pseudo-count to the weighted total of each class. */
  public static Multinomial fit(int n, Rows data, double pseudoCount) {
    return of(n, CountData.shares("Multinomial.fit", n, data, pseudoCount));
  }

  /** Returns the number of trials. */
  public int getN() {
    return n;
  }

  /** Returns the probability of each class. */
  public double[] getProbs() {
    return trial.getProbs();
  }

  /** Returns the log probability of each class. */
  public double[] getLogProbs() {
    return trial.getLogProbs();
  }

  @Override
  public int getDimension() {
    return trial.getClasses();
  }

  @Override
  public double[] getMean() {
    return Arrays.stream(trial.table.probs).map(p -> n * p).toArray();
  }

  @Override
  public double[] getVariance() {
    double[] variances = getMean();
    Arrays.setAll(variances, i -> variances[i] * trial.table.complement(i));
    return variances;
  }

  @Override
  public double[][] getCovariance() {
    double[] probs = trial.table.probs;
    double[][] covariance = diagonal(getVariance());
    for (int i = 0; i < probs.length; i++) {
      for (int j = 0; j < i; j++) {
        covariance[i][j] = 0 - n * probs[i] * probs[j];
        covariance[j][i] = covariance[i][j];
      }
    }
    return covariance;
  }

  /** Returns the entropy in nats. */
  @Override
  public double getEntropy() {
    Sum entropy = Sum.of(PoissonKernel.logMassAtMean(n));
    for (double p : trial.table.probs) {
      if (p > 0) {
        entropy.add(
            -DiscreteSums.expectationOverBell(
                Binomial.of(n, p), k -> PoissonKernel.logMass(k, n * p)));
      }
    }
    return Math.max(0, entropy.getAsDouble());
  }

  @Override
  protected void draw(UniformSource rng, double[] out, int offset) {
    ClassTable table = trial.table;
    if (countsDraws() && n >= TALLIED) {
      trial.tally(rng, n, out, offset, offset + table.size());
      return;
    }
    Arrays.fill(out, offset, offset + table.size(), 0);
    if (countsDraws()) {
      for (int i = 0; i < n; i++) {
        out[offset + trial.sample(rng)]++;
      }
      return;
    }
    // The last class of positive probability has a share of exactly 1, which ends the loop.
    for (int k = 0, left = n; left > 0; k++) {
      double own = table.probs[k];
      double later = table.above(k);
      if (own > 0) {
        int count = BinomialKernel.sample(rng, left, own / (own + later), later / (own + later));
        out[offset + k] = count;
        left -= count;
      }
    }
  }

  @Override
  protected void drawAll(UniformSource rng, double[] out, int from, int to) {
    if (countsDraws() && to - from > getDimension()) {
      trial.tally(rng, n, out, from, to);
    } else {
      super.drawAll(rng, out, from, to);
    }
  }

  @Override
  protected void drawAll(UniformSource rng, float[] out, int from, int to) {
    if (n > AbstractDiscreteDistribution.MAX_WHOLE_FLOAT) {
      Binomial.of(n, Softmax.max(trial.table.probs, getDimension())).requireWholeFloats(this);
    }
    super.drawAll(rng, out, from, to);
  }

  /** Scores independent Poisson counts given their sum, whose terms stay small and never cancel. */
  @Override
  protected double score(double[] points, int offset) {
    double[] probs = trial.table.probs;
    if (!CountData.sumsTo(n, points, offset, probs.length)) {
      return Double.NEGATIVE_INFINITY;
    }
    double score = -PoissonKernel.logMassAtMean(n);
    for (int k = 0; k < probs.length; k++) {
      int count = (int) points[offset + k];
      score +=
          count == 0 || probs[k] >= Double.MIN_NORMAL
              ? PoissonKernel.logMass(count, n * probs[k])
              : scoreUnderflow(count, trial.logProb(k));
    }
    return Math.min(0, score);
  }

  @Override
  double klWithinFamily(AbstractDistribution q) {
    Multinomial other = (Multinomial) q;
    if (other.n != n) {
      return Double.POSITIVE_INFINITY;
    }
    return n == 0 ? 0 : n * trial.table.scalableKl(other.trial.table);
  }

  @Override
  protected List<Map.Entry<String, Object>> parameters() {
    return List.of(Map.entry("n", n), trial.table.parameter());
  }

  private boolean countsDraws() {
    return n <= (long) COUNTED_PER_CLASS * getDimension();
  }

  /** Scores a count as if its chance were the least normal double, then corrects its power. */
  private double scoreUnderflow(int count, double logProb) {
    return PoissonKernel.logMass(count, n * Double.MIN_NORMAL)
        + count * (logProb - Portable.log(Double.MIN_NORMAL));
  }

  private Object readResolve() {
    return of(n, trial);
  }
}
