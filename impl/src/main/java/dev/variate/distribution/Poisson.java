package dev.variate.distribution;

import dev.variate.UniformSource;
import dev.variate.distribution.kernel.CountSampler;
import dev.variate.distribution.kernel.PoissonKernel;
import dev.variate.internal.Checks;
import dev.variate.internal.IncompleteGamma;
import dev.variate.internal.Stirling;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The count of independent rare events: P(k) = rate^k e^-rate / k! for k &ge; 0. The rate lies in
 * [0, 2.147e9], so that draws fit an int.
 *
 * <p>Below a rate of 40 a draw inverts one uniform; from there on it is Hörmann's (1993)
 * transformed rejection.
 */
public final class Poisson extends AbstractDiscreteDistribution {
  private static final long serialVersionUID = 1;

  private final double rate;
  private final transient CountSampler sampler;

  private Poisson(double rate) {
    this.rate = rate;
    sampler = PoissonKernel.sampler(rate);
  }

  /** Returns the distribution whose mean is the rate. */
  public static Poisson of(double rate) {
    if (!(rate >= 0 && rate <= PoissonKernel.MAX_RATE)) {
      throw Checks.refusal("Poisson: rate", "be in [0, 2.147e9], so that draws fit an int", rate);
    }
    return new Poisson(rate + 0.0);
  }

  /** Returns the maximum-likelihood fit, whose rate is the mean. */
  public static Poisson fit(int[] values) {
    return fit(values, null);
  }

  /** Returns the fit with a non-negative weight per value; null weighs them equally. */
  public static Poisson fit(int[] values, double @Nullable [] weights) {
    return of(CountData.of("Poisson.fit", values, weights, 0, Integer.MAX_VALUE).mean());
  }

  /** Returns the rate. */
  public double getRate() {
    return rate;
  }

  @Override
  public double getMean() {
    return rate;
  }

  @Override
  public double getVariance() {
    return rate;
  }

  @Override
  public double getEntropy() {
    return DiscreteSums.entropyOfBell(this);
  }

  @Override
  public double getLowerBound() {
    return 0;
  }

  @Override
  public double getUpperBound() {
    return rate == 0 ? 0 : Double.POSITIVE_INFINITY;
  }

  @Override
  public int sample(UniformSource rng) {
    return sampler.sample(rng);
  }

  @Override
  protected void draw(UniformSource rng, int[] out, int from, int to) {
    sampler.fill(rng, out, from, to);
  }

  @Override
  protected double logMass(int k) {
    return PoissonKernel.logMass(k, rate);
  }

  @Override
  protected double massUpTo(int k) {
    return IncompleteGamma.upper(k + 1.0, rate);
  }

  @Override
  protected double massAbove(int k) {
    return IncompleteGamma.lower(k + 1.0, rate);
  }

  @Override
  protected boolean isSmooth() {
    return true;
  }

  @Override
  double klWithinFamily(AbstractDistribution q) {
    return rate == 0 ? ((Poisson) q).rate : Stirling.deviance(rate, ((Poisson) q).rate);
  }

  @Override
  protected List<Map.Entry<String, Object>> parameters() {
    return List.of(Map.entry("rate", rate));
  }

  private Object readResolve() {
    return of(rate);
  }
}
