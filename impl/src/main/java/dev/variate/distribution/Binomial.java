package dev.variate.distribution;

import dev.variate.UniformSource;
import dev.variate.distribution.kernel.BinomialKernel;
import dev.variate.distribution.kernel.CountSampler;
import dev.variate.internal.Checks;
import dev.variate.internal.IncompleteBeta;
import dev.variate.internal.Portable;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The count of successes in n independent trials: P(k) = C(n, k) p^k (1 - p)^(n - k) for k from 0
 * to n, with n &ge; 0 and p in [0, 1].
 *
 * <p>A draw counts the rarer outcome. Where that has a mean below 40 it inverts one uniform; from
 * there on it is Hörmann's (1993) transformed rejection.
 */
public final class Binomial extends AbstractDiscreteDistribution {
  private static final long serialVersionUID = 1;

  private final int n;
  private final Trial trial;
  private final transient CountSampler rarer;

  private Binomial(int n, Trial trial) {
    this.n = Checks.atLeast("Binomial: n", n, 0);
    this.trial = trial;
    rarer =
        BinomialKernel.sampler(n, Math.min(trial.p(), trial.q()), Math.max(trial.p(), trial.q()));
  }

  /** Returns the distribution of n trials that each succeed with chance p. */
  public static Binomial of(int n, double p) {
    return new Binomial(n, Trial.of("Binomial: p", p));
  }

  /** Returns the distribution with p = 1 / (1 + e^-logit), whose scores never underflow. */
  public static Binomial ofLogit(int n, double logit) {
    return new Binomial(n, Trial.ofLogit("Binomial: logit", logit));
  }

  /** Returns the maximum-likelihood fit of p to counts out of n &ge; 1 trials each. */
  public static Binomial fit(int n, int[] values) {
    return fit(n, values, null);
  }

  /** Returns the fit with a non-negative weight per value; null weighs them equally. */
  public static Binomial fit(int n, int[] values, double @Nullable [] weights) {
    Checks.atLeast("Binomial.fit: n", n, 1);
    return of(n, CountData.of("Binomial.fit", values, weights, 0, n).mean() / n);
  }

  /** Returns the number of trials. */
  public int getN() {
    return n;
  }

  /** Returns the chance of success. */
  public double getP() {
    return trial.p();
  }

  /** Returns ln(p / (1 - p)). */
  public double getLogit() {
    return trial.logOdds();
  }

  @Override
  public double getMean() {
    return n * trial.p();
  }

  @Override
  public double getVariance() {
    return n * trial.p() * trial.q();
  }

  @Override
  public double getEntropy() {
    return DiscreteSums.entropyOfBell(this);
  }

  @Override
  public double getLowerBound() {
    return trial.canFail() ? 0 : n;
  }

  @Override
  public double getUpperBound() {
    return trial.canSucceed() ? n : 0;
  }

  @Override
  public int sample(UniformSource rng) {
    return countsFailures() ? n - rarer.sample(rng) : rarer.sample(rng);
  }

  @Override
  protected void draw(UniformSource rng, int[] out, int from, int to) {
    rarer.fill(rng, out, from, to);
    if (countsFailures()) {
      for (int i = from; i < to; i++) {
        out[i] = n - out[i];
      }
    }
  }

  @Override
  protected double logMass(int k) {
    if (k == 0 || k == n) {
      return n == 0 ? 0 : n * (k == 0 ? trial.logQ() : trial.logP());
    }
    if (trial.p() < Double.MIN_NORMAL) {
      return logMassOfUnderflow(k, trial.logP());
    }
    return trial.q() < Double.MIN_NORMAL
        ? logMassOfUnderflow(n - k, trial.logQ())
        : BinomialKernel.logMass(k, n - k, trial.p(), trial.q());
  }

  @Override
  protected double massUpTo(int k) {
    return IncompleteBeta.lower(n - k, k + 1, trial.q(), trial.p());
  }

  @Override
  protected double massAbove(int k) {
    return IncompleteBeta.lower(k + 1, n - k, trial.p(), trial.q());
  }

  @Override
  protected boolean isSmooth() {
    return true;
  }

  @Override
  double klWithinFamily(AbstractDistribution q) {
    Binomial other = (Binomial) q;
    return other.n == n && n > 0 ? n * trial.kl(other.trial) : DiscreteSums.kl(this, other);
  }

  @Override
  protected List<Map.Entry<String, Object>> parameters() {
    return List.of(Map.entry("n", n), trial.parameter());
  }

  private boolean countsFailures() {
    return trial.p() > trial.q();
  }

  /** Scores k outcomes as if their chance were the least normal double, then corrects its power. */
  private double logMassOfUnderflow(int k, double logChance) {
    return BinomialKernel.logMass(k, n - k, Double.MIN_NORMAL, 1)
        + k * (logChance - Portable.log(Double.MIN_NORMAL));
  }

  private Object readResolve() {
    return new Binomial(n, trial.rebuilt("Binomial"));
  }
}
