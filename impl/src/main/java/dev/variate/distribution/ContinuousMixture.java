package dev.variate.distribution;

import dev.variate.ContinuousDistribution;
import dev.variate.UniformSource;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.DoublePredicate;
import java.util.function.UnaryOperator;

/**
 * A random choice among continuous distributions, whose density is the sum of theirs times their
 * probabilities. The bounds are the outermost of the components', and there may be gaps between.
 *
 * <p>A draw picks a component by inversion with one uniform, and then takes one draw from it.
 * Quantiles come from root finding. Entropy and KL come from quadrature, in time that grows with
 * the square of the number of components, or with its cube if they differ much in width or in
 * bounds. They are refused if they depend on mass too close to a pole for doubles to resolve.
 */
public final class ContinuousMixture extends AbstractContinuousDistribution {
  private static final long serialVersionUID = 1;

  private final Mixing<ContinuousDistribution> mixing;

  private ContinuousMixture(Mixing<ContinuousDistribution> mixing) {
    this.mixing = Objects.requireNonNull(mixing);
  }

  /** Returns the mixture that takes each component with its probability. */
  public static ContinuousMixture of(double[] probs, ContinuousDistribution... components) {
    return of(probs, List.of(components));
  }

  /** Returns the mixture that takes each component with its probability. */
  public static ContinuousMixture of(
      double[] probs, List<? extends ContinuousDistribution> components) {
    return new ContinuousMixture(new Mixing<>("ContinuousMixture", probs, components));
  }

  /** Returns the probability of each component. */
  public double[] getProbs() {
    return mixing.probs();
  }

  /** Returns the components, in an unmodifiable list. */
  public List<ContinuousDistribution> getComponents() {
    return mixing.components;
  }

  /**
   * Returns the chance that each component gave this point, or NaN if none can. Components whose
   * density is infinite there share it equally.
   */
  public double[] responsibilities(double x) {
    return mixing.responsibilities(x);
  }

  /** Writes the responsibilities of each point, as a row with one element per component. */
  public void responsibilities(double[] points, double[] out) {
    mixing.responsibilities(points, out);
  }

  @Override
  public double getMean() {
    return mixing.average(ContinuousDistribution::getMean);
  }

  @Override
  public double getVariance() {
    return mixing.variance(ContinuousDistribution::getMean, ContinuousDistribution::getVariance);
  }

  @Override
  public double getEntropy() {
    return MixtureIntegrals.entropy(this);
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
  public double logProb(double x) {
    return mixing.logProb(component -> component.logProb(x));
  }

  @Override
  protected void logProbs(double[] points, double[] out) {
    mixing.logProbs(points, out, out.length);
  }

  @Override
  public double cdf(double x) {
    return mixing.average(component -> component.cdf(x));
  }

  @Override
  public double sf(double x) {
    return mixing.average(component -> component.sf(x));
  }

  @Override
  public double probBetween(double low, double high) {
    return mixing.average(component -> component.probBetween(low, high));
  }

  @Override
  protected double lowerQuantile(double p) {
    return least(super.lowerQuantile(p), x -> cdf(x) >= p);
  }

  @Override
  protected double upperQuantile(double p) {
    return least(super.upperQuantile(p), x -> sf(x) <= p);
  }

  @Override
  public double sample(UniformSource rng) {
    return mixing.pick(rng).sample(rng);
  }

  /** Takes the components from an array, which spares each draw a list and a cast. */
  @Override
  protected void draw(UniformSource rng, double[] out, int from, int to) {
    if (to - from < mixing.components.size()) {
      super.draw(rng, out, from, to);
      return;
    }
    ContinuousDistribution[] components = mixing.components.toArray(ContinuousDistribution[]::new);
    for (int i = from; i < to; i++) {
      out[i] = components[mixing.pickIndex(rng)].sample(rng);
    }
  }

  @Override
  public ContinuousMixture times(double a) {
    return map(component -> component.times(a));
  }

  @Override
  public ContinuousMixture plus(double c) {
    return map(component -> component.plus(c));
  }

  @Override
  protected List<Map.Entry<String, Object>> parameters() {
    return mixing.parameters();
  }

  @Override
  double klWithinFamily(AbstractDistribution q) {
    return MixtureIntegrals.kl(this, (ContinuousMixture) q);
  }

  Mixing<ContinuousDistribution> mixing() {
    return mixing;
  }

  /** The cdf is level across a gap, where a root may lie anywhere; bisection finds the left end. */
  private double least(double root, DoublePredicate reached) {
    boolean level = reached.test(root - 1e-12 * Math.abs(root));
    return level && root > mixing.lower
        ? Roots.ofRising(x -> reached.test(x) ? 1 : -1, mixing.lower, root)
        : root;
  }

  private ContinuousMixture map(UnaryOperator<ContinuousDistribution> f) {
    return of(getProbs(), mixing.components.stream().map(f).toList());
  }

  private Object readResolve() {
    return new ContinuousMixture(mixing);
  }
}
