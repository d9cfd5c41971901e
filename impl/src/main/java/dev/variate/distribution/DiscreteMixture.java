package dev.variate.distribution;

import dev.variate.DiscreteDistribution;
import dev.variate.UniformSource;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * A random choice among discrete distributions, such as a zero-inflated count, whose mass is the
 * sum of theirs times their probabilities. The bounds are the outermost of the components'.
 *
 * <p>A draw picks a component by inversion with one uniform, and then takes one draw from it.
 * Quantiles come from a search, and entropy and KL from a sum over each component.
 */
public final class DiscreteMixture extends AbstractDiscreteDistribution {
  private static final long serialVersionUID = 1;

  private final Mixing<DiscreteDistribution> mixing;

  private DiscreteMixture(Mixing<DiscreteDistribution> mixing) {
    this.mixing = Objects.requireNonNull(mixing);
  }

  /** Returns the mixture that takes each component with its probability. */
  public static DiscreteMixture of(double[] probs, DiscreteDistribution... components) {
    return of(probs, List.of(components));
  }

  /** Returns the mixture that takes each component with its probability. */
  public static DiscreteMixture of(
      double[] probs, List<? extends DiscreteDistribution> components) {
    return new DiscreteMixture(new Mixing<>("DiscreteMixture", probs, components));
  }

  /** Returns the probability of each component. */
  public double[] getProbs() {
    return mixing.probs();
  }

  /** Returns the components, in an unmodifiable list. */
  public List<DiscreteDistribution> getComponents() {
    return mixing.components;
  }

  /** Returns the chance that each component gave this value, or NaN if none can. */
  public double[] responsibilities(int k) {
    return mixing.responsibilities(k);
  }

  /** Writes the responsibilities of each value, as a row with one element per component. */
  public void responsibilities(int[] points, double[] out) {
    mixing.responsibilities(Arrays.stream(points).asDoubleStream().toArray(), out);
  }

  @Override
  public double getMean() {
    return mixing.average(DiscreteDistribution::getMean);
  }

  @Override
  public double getVariance() {
    return mixing.variance(DiscreteDistribution::getMean, DiscreteDistribution::getVariance);
  }

  @Override
  public double getEntropy() {
    return Math.max(0, MixtureSums.crossEntropy(this, this));
  }

  @Override
  public double getLowerBound() {
    return mixing.lower;
  }

  @Override
  public double getUpperBound() {
    return mixing.upper;
  }

  @Override
  public double probBetween(double low, double high) {
    return mixing.average(component -> component.probBetween(low, high));
  }

  @Override
  public int sample(UniformSource rng) {
    return mixing.pick(rng).sample(rng);
  }

  @Override
  protected double logMass(int k) {
    return Math.min(0, mixing.logProb(component -> component.logProb(k)));
  }

  @Override
  protected double massUpTo(int k) {
    return mixing.average(component -> component.cdf(k));
  }

  @Override
  protected double massAbove(int k) {
    return mixing.average(component -> component.sf(k));
  }

  @Override
  protected List<Map.Entry<String, Object>> parameters() {
    return mixing.parameters();
  }

  Mixing<DiscreteDistribution> mixing() {
    return mixing;
  }

  private Object readResolve() {
    return new DiscreteMixture(mixing);
  }
}
