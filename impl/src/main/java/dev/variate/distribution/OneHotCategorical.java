package dev.variate.distribution;

import dev.variate.UniformSource;
import dev.variate.internal.Floats;
import dev.variate.stats.Rows;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * A {@link Categorical} draw as a vector: 1 at its class and 0 elsewhere. It takes the same one
 * uniform, and is a {@link Multinomial} of one trial.
 */
public final class OneHotCategorical extends AbstractMultivariateDistribution {
  private static final long serialVersionUID = 1;
  private static final String NAME = "OneHotCategorical";

  private final Categorical index;

  private OneHotCategorical(Categorical index) {
    this.index = index;
  }

  /** Returns the distribution whose 1 is at a draw of the given one. */
  public static OneHotCategorical of(Categorical index) {
    return new OneHotCategorical(Objects.requireNonNull(index));
  }

  /** Returns the distribution with probabilities that sum to 1 within 1e-9. */
  public static OneHotCategorical of(double... probs) {
    return of(new Categorical(ClassTable.of(NAME, probs)));
  }

  /** Returns the distribution with probabilities as {@link Categorical#of(float[])} takes them. */
  public static OneHotCategorical of(float[] probs) {
    return of(new Categorical(ClassTable.of(NAME, probs)));
  }

  /** Returns the distribution in proportion to non-negative weights, not all 0. */
  public static OneHotCategorical ofWeights(double... weights) {
    return of(new Categorical(ClassTable.ofWeights(NAME, weights)));
  }

  /** Returns {@link #ofWeights(double...)}. */
  public static OneHotCategorical ofWeights(float[] weights) {
    return ofWeights(Floats.widen(weights));
  }

  /** Returns the softmax of the logits. -Infinity masks a class. */
  public static OneHotCategorical ofLogits(double... logits) {
    return of(new Categorical(ClassTable.ofLogits(NAME, logits)));
  }

  /** Returns {@link #ofLogits(double...)}. */
  public static OneHotCategorical ofLogits(float[] logits) {
    return ofLogits(Floats.widen(logits));
  }

  /** Returns the maximum-likelihood fit to one-hot rows. */
  public static OneHotCategorical fit(double[][] rows) {
    return fit(Rows.of(rows));
  }

  /** Returns the maximum-likelihood fit to such rows in a flat row-major array. */
  public static OneHotCategorical fit(double[] flat, int dimension) {
    return fit(Rows.of(flat, dimension));
  }

  /** Returns the maximum-likelihood fit to such rows, which may be floats or have weights. */
  public static OneHotCategorical fit(Rows data) {
    return fit(data, 0);
  }

  /** Returns the fit after adding a pseudo-count to the weighted total of each class. */
  public static OneHotCategorical fit(Rows data, double pseudoCount) {
    return of(CountData.shares("OneHotCategorical.fit", 1, data, pseudoCount));
  }

  /** Returns the probability of each class. */
  public double[] getProbs() {
    return index.getProbs();
  }

  /** Returns the log probability of each class. */
  public double[] getLogProbs() {
    return index.getLogProbs();
  }

  @Override
  public int getDimension() {
    return index.getClasses();
  }

  @Override
  public double[] getMean() {
    return getProbs();
  }

  @Override
  public double[] getVariance() {
    return Multinomial.of(1, index).getVariance();
  }

  @Override
  public double[][] getCovariance() {
    return Multinomial.of(1, index).getCovariance();
  }

  /** Returns the entropy in nats. */
  @Override
  public double getEntropy() {
    return index.getEntropy();
  }

  @Override
  protected void draw(UniformSource rng, double[] out, int offset) {
    int hot = index.sample(rng);
    Arrays.fill(out, offset, offset + getDimension(), 0);
    out[offset + hot] = 1;
  }

  @Override
  protected void drawAll(UniformSource rng, double[] out, int from, int to) {
    if (to - from > getDimension()) {
      index.tally(rng, 1, out, from, to);
    } else {
      super.drawAll(rng, out, from, to);
    }
  }

  @Override
  protected double score(double[] points, int offset) {
    if (!CountData.sumsTo(1, points, offset, getDimension())) {
      return Double.NEGATIVE_INFINITY;
    }
    int hot = 0;
    while (points[offset + hot] == 0) {
      hot++;
    }
    return index.logProb(hot);
  }

  @Override
  double klWithinFamily(AbstractDistribution q) {
    return index.klWithinFamily(((OneHotCategorical) q).index);
  }

  @Override
  protected List<Map.Entry<String, Object>> parameters() {
    return List.of(index.table.parameter());
  }

  private Object readResolve() {
    return of(index);
  }
}
