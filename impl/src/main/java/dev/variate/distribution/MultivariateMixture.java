package dev.variate.distribution;

import dev.variate.MultivariateDistribution;
import dev.variate.UniformSource;
import dev.variate.internal.Linear;
import dev.variate.stats.Covariance;
import dev.variate.stats.Moments;
import dev.variate.stats.Rows;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * A random choice among distributions over vectors of one dimension, whose density is the sum of
 * theirs times their probabilities. For that sum to mean anything the components must be of one
 * kind: all discrete, or all with densities on the same space. {@link GaussianMixture} fits one.
 *
 * <p>A draw picks a component by inversion with one uniform, and then takes one draw from it. A
 * float fill takes that draw in float, unless every component is a {@link MultivariateNormal}: then
 * it is the double fill, rounded. Entropy and KL have no closed form.
 *
 * @param <D> the type of the components
 */
public final class MultivariateMixture<D extends MultivariateDistribution>
    extends AbstractMultivariateDistribution {
  private static final long serialVersionUID = 1;

  private final Mixing<D> mixing;

  private MultivariateMixture(Mixing<D> mixing) {
    this.mixing = Objects.requireNonNull(mixing);
  }

  /** Returns the mixture that takes each component with its probability. */
  @SafeVarargs
  @SuppressWarnings("varargs") // the list is a copy
  public static <D extends MultivariateDistribution> MultivariateMixture<D> of(
      double[] probs, D... components) {
    return of(probs, List.of(components));
  }

  /** Returns the mixture that takes each component with its probability. */
  public static <D extends MultivariateDistribution> MultivariateMixture<D> of(
      double[] probs, List<? extends D> components) {
    return new MultivariateMixture<>(new Mixing<D>("MultivariateMixture", probs, components));
  }

  /** Returns the probability of each component. */
  public double[] getProbs() {
    return mixing.probs();
  }

  /** Returns the components, in an unmodifiable list. */
  public List<D> getComponents() {
    return mixing.components;
  }

  /**
   * Returns the chance that each component gave this point, or NaN if none can. Components whose
   * density is infinite there share it equally.
   */
  public double[] responsibilities(double[] x) {
    return mixing.responsibilities(x);
  }

  /** Writes the responsibilities of each point, as a row with one element per component. */
  public void responsibilities(double[] points, double[] out) {
    mixing.responsibilities(points, out);
  }

  @Override
  public int getDimension() {
    return mixing.dimension();
  }

  @Override
  public double[] getMean() {
    return Arrays.stream(meansOfElements()).mapToDouble(Moments::getMean).toArray();
  }

  @Override
  public double[] getVariance() {
    double[] variance =
        Arrays.stream(meansOfElements()).mapToDouble(Moments::getPopulationVariance).toArray();
    mixing.forEach((component, prob) ->
        Linear.addScaled(prob, component.getVariance(), variance, variance.length));
    return variance;
  }

  @Override
  public double[][] getCovariance() {
    Covariance means = new Covariance(getDimension());
    mixing.forEach((component, prob) -> means.add(component.getMean(), prob));
    double[][] covariance = means.getPopulationCovariance();
    mixing.forEach((component, prob) -> {
      double[][] within = component.getCovariance();
      for (int i = 0; i < within.length; i++) {
        Linear.addScaled(prob, within[i], covariance[i], within.length);
      }
    });
    return covariance;
  }

  @Override
  protected void draw(UniformSource rng, double[] out, int offset) {
    D component = mixing.pick(rng);
    if (component instanceof AbstractMultivariateDistribution ours) {
      ours.draw(rng, out, offset); // spares the set-up of a fill
    } else {
      component.fill(rng, out, offset, offset + getDimension());
    }
  }

  @Override
  protected void drawAll(UniformSource rng, double[] out, int from, int to) {
    if (NormalMixtureFill.suits(mixing, to - from)) {
      NormalMixtureFill.fill(mixing, rng, out, from, to);
    } else {
      super.drawAll(rng, out, from, to);
    }
  }

  @Override
  protected void drawAll(UniformSource rng, float[] out, int from, int to) {
    if (NormalMixtureFill.allNormal(mixing)) {
      super.drawAll(rng, out, from, to); // rounding cannot take a normal off its support
      return;
    }
    // An empty fill lets a component refuse floats before anything is drawn.
    mixing.forEach((component, prob) -> component.fill(rng, out, from, from));
    for (int offset = from, d = getDimension(); offset < to; offset += d) {
      mixing.pick(rng).fill(rng, out, offset, offset + d);
    }
  }

  @Override
  protected double score(double[] points, int offset) {
    int d = getDimension();
    double[] x = points.length == d ? points : Arrays.copyOfRange(points, offset, offset + d);
    return mixing.logProb(component -> component.logProb(x));
  }

  @Override
  protected void scoreAll(double[] points, double[] out, int count) {
    mixing.logProbs(points, out, count);
  }

  @Override
  protected List<Map.Entry<String, Object>> parameters() {
    return mixing.parameters();
  }

  Mixing<D> mixing() {
    return mixing;
  }

  private Moments[] meansOfElements() {
    double[][] means =
        mixing.components.stream().map(MultivariateDistribution::getMean).toArray(double[][]::new);
    return FitRows.columns(Rows.of(means).withWeights(getProbs()));
  }

  private Object readResolve() {
    return new MultivariateMixture<>(mixing);
  }
}
