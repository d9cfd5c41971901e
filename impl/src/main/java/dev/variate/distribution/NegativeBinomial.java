package dev.variate.distribution;

import dev.variate.UniformSource;
import dev.variate.distribution.kernel.BinomialKernel;
import dev.variate.distribution.kernel.CountSampler;
import dev.variate.distribution.kernel.GammaSampler;
import dev.variate.distribution.kernel.KatzInversion;
import dev.variate.distribution.kernel.PoissonKernel;
import dev.variate.internal.Checks;
import dev.variate.internal.IncompleteBeta;
import dev.variate.internal.Portable;
import dev.variate.internal.Stirling;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The count of failures before r successes: P(k) = C(k + r - 1, k) p^r (1 - p)^k for k &ge; 0. The
 * number of successes r is 0 or at least 1e-300 and need not be whole, and their chance p lies in
 * (0, 1]. The chance that a draw passes the greatest int must not exceed 2^-53.
 *
 * <p>With a mean below 40 and p of at least 1/8 a draw inverts one uniform. Otherwise it is a
 * {@link Poisson} draw whose rate is a gamma draw of shape r and scale (1 - p) / p.
 */
public final class NegativeBinomial extends AbstractDiscreteDistribution {
  private static final long serialVersionUID = 1;

  /** The incomplete beta function fails to converge for shapes near the least normal double. */
  private static final double MIN_SUCCESSES = 1e-300;

  /** Below this p the tail is too long to tabulate. */
  private static final double MIN_INVERTED_P = 0.125;

  /** A fit looks no further, since beyond this the distribution is Poisson to rounding. */
  private static final double MAX_FITTED_SUCCESSES = 1e12;

  private final double successes;
  private final Trial trial;
  private final transient CountSampler sampler;

  private NegativeBinomial(double successes, Trial trial) {
    this.successes = successes;
    this.trial = trial;
    sampler = sampler(successes, trial);
  }

  /** Returns the distribution of the failures before so many successes, each of chance p. */
  public static NegativeBinomial of(double successes, double p) {
    if (Checks.nonNegative("NegativeBinomial: successes", successes) > 0
        && successes < MIN_SUCCESSES) {
      throw Checks.refusal("NegativeBinomial: successes", "be 0 or at least 1e-300", successes);
    }
    if (!(p > 0 && p <= 1)) {
      throw Checks.refusal("NegativeBinomial: p", "be in (0, 1]", p);
    }
    NegativeBinomial counts =
        new NegativeBinomial(successes + 0.0, Trial.of("NegativeBinomial: p", p));
    if (!counts.fitsAnInt()) {
      throw new IllegalArgumentException(
          "NegativeBinomial: successes and p must leave a draw at most a 2^-53 chance of passing"
              + " the greatest int, were "
              + successes
              + " and "
              + p);
    }
    return counts;
  }

  /** Returns the maximum-likelihood fit to counts whose variance exceeds their mean. */
  public static NegativeBinomial fit(int[] values) {
    return fit(values, null);
  }

  /** Returns the fit with a non-negative weight per value; null weighs them equally. */
  public static NegativeBinomial fit(int[] values, double @Nullable [] weights) {
    FitData data = CountData.of("NegativeBinomial.fit", values, weights, 0, Integer.MAX_VALUE);
    double mean = data.mean();
    double variance = data.mean(x -> (x - mean) * (x - mean));
    if (variance <= mean) {
      throw Checks.refusal(
          "NegativeBinomial.fit: the variance",
          "exceed the mean " + mean,
          variance + "; for such counts use Poisson.fit");
    }
    double r =
        Roots.ofRising(s -> scoreDeficit(data, mean, s), MIN_SUCCESSES, MAX_FITTED_SUCCESSES);
    return of(r, r / (r + mean));
  }

  /** Returns the number of successes. */
  public double getSuccesses() {
    return successes;
  }

  /** Returns the chance of success. */
  public double getP() {
    return trial.p();
  }

  @Override
  public double getMean() {
    return successes * trial.q() / trial.p();
  }

  @Override
  public double getVariance() {
    return getMean() / trial.p();
  }

  @Override
  public double getLowerBound() {
    return 0;
  }

  @Override
  public double getUpperBound() {
    return successes > 0 && trial.canFail() ? Double.POSITIVE_INFINITY : 0;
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
    if (k == 0) {
      return successes * trial.logP() + 0.0;
    }
    // The last trial is a success in a share r / (r + k) of the orders of a binomial count.
    return BinomialKernel.exponent(successes, k, trial.p(), trial.q())
        + 0.5 * (Portable.log(successes) - Portable.log(k * (k + successes)));
  }

  @Override
  protected double massUpTo(int k) {
    return IncompleteBeta.lower(successes, k + 1.0, trial.p(), trial.q());
  }

  @Override
  protected double massAbove(int k) {
    return IncompleteBeta.upper(successes, k + 1.0, trial.p(), trial.q());
  }

  @Override
  protected boolean isSmooth() {
    return true;
  }

  @Override
  double klWithinFamily(AbstractDistribution q) {
    NegativeBinomial other = (NegativeBinomial) q;
    return other.successes == successes && successes > 0
        ? successes * trial.kl(other.trial) / trial.p()
        : DiscreteSums.kl(this, other);
  }

  @Override
  protected List<Map.Entry<String, Object>> parameters() {
    return List.of(Map.entry("successes", successes), trial.parameter());
  }

  private boolean fitsAnInt() {
    // A Chernoff bound settles most cases without the incomplete beta function.
    return getMean() + 40 * (getStandardDeviation() + 2 / trial.p()) < Integer.MAX_VALUE
        || (getMean() * NEGLIGIBLE < Integer.MAX_VALUE && sf(Integer.MAX_VALUE) <= NEGLIGIBLE);
  }

  private static CountSampler sampler(double successes, Trial trial) {
    double p = trial.p();
    double q = trial.q();
    if (successes == 0 || (successes * q / p < KatzInversion.MAX_MEAN && p >= MIN_INVERTED_P)) {
      return new KatzInversion(Portable.exp(successes * trial.logP()), successes * q, q);
    }
    GammaSampler gamma = new GammaSampler(successes);
    return rng -> PoissonKernel.sample(rng, gamma.sampleScaled(rng, 1) / p * q);
  }

  /**
   * Compares the two sides of the likelihood equation in r, with p at its best. Each is positive
   * and free of cancellation, and their ratio rises through 1 at the estimate.
   */
  private static double scoreDeficit(FitData data, double mean, double r) {
    double gap = Stirling.digammaGap(r);
    double spread = data.mean(x -> Stirling.deviance(r + mean, r + x, mean - x)) / (r + mean);
    return spread / data.mean(x -> gap - Stirling.digammaGap(r + x)) - 1;
  }

  private Object readResolve() {
    return of(successes, trial.p());
  }
}
