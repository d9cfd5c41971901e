package dev.variate.distribution;

import dev.variate.UniformSource;
import dev.variate.distribution.kernel.BernoulliKernel;
import dev.variate.internal.Checks;
import dev.variate.random.Sfc64;
import dev.variate.random.kernel.Draws;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One trial: 1 with chance p in [0, 1], and otherwise 0. A draw is 1 if one 53-bit uniform is below
 * p, in a float fill too.
 */
public final class Bernoulli extends AbstractDiscreteDistribution {
  private static final long serialVersionUID = 1;

  private final Trial trial;

  private Bernoulli(Trial trial) {
    this.trial = trial;
  }

  /** Returns the distribution with a chance p of 1. */
  public static Bernoulli of(double p) {
    return new Bernoulli(Trial.of("Bernoulli: p", p));
  }

  /** Returns the distribution with p = 1 / (1 + e^-logit), whose scores never underflow. */
  public static Bernoulli ofLogit(double logit) {
    return new Bernoulli(Trial.ofLogit("Bernoulli: logit", logit));
  }

  /** Returns the maximum-likelihood fit to values that are 0 or 1. */
  public static Bernoulli fit(int[] values) {
    return fit(values, null, 0);
  }

  /** Returns the fit with a non-negative weight per value; null weighs them equally. */
  public static Bernoulli fit(int[] values, double @Nullable [] weights) {
    return fit(values, weights, 0);
  }

  /**
   * Returns the fit after adding a pseudo-count to the weight of each outcome; 1 is Laplace's rule.
   * Null weights count each value once.
   */
  public static Bernoulli fit(int[] values, double @Nullable [] weights, double pseudoCount) {
    double[] totals = CountData.tally("Bernoulli.fit", 2, values, weights);
    return of(CountData.smoothed("Bernoulli.fit", totals, pseudoCount).probs[1]);
  }

  /** Returns {@link #fit(int[])} of values held as doubles. */
  public static Bernoulli fit(double[] values) {
    return fit(values, null, 0);
  }

  /** Returns {@link #fit(int[], double[])} of values held as doubles. */
  public static Bernoulli fit(double[] values, double @Nullable [] weights) {
    return fit(values, weights, 0);
  }

  /** Returns {@link #fit(int[], double[], double)} of values held as doubles. */
  public static Bernoulli fit(double[] values, double @Nullable [] weights, double pseudoCount) {
    int[] outcomes = new int[values.length];
    for (int i = 0; i < values.length; i++) {
      if (values[i] != 0 && values[i] != 1) {
        throw Checks.refusal("Bernoulli.fit: values[" + i + "]", "be 0 or 1", values[i]);
      }
      outcomes[i] = (int) values[i];
    }
    return fit(outcomes, weights, pseudoCount);
  }

  /** Returns the chance of 1. */
  public double getP() {
    return trial.p();
  }

  /** Returns ln(p / (1 - p)). */
  public double getLogit() {
    return trial.logOdds();
  }

  @Override
  public double getMean() {
    return trial.p();
  }

  @Override
  public double getVariance() {
    return trial.p() * trial.q();
  }

  @Override
  public double getEntropy() {
    return trial.entropy();
  }

  @Override
  public double getLowerBound() {
    return trial.canFail() ? 0 : 1;
  }

  @Override
  public double getUpperBound() {
    return trial.canSucceed() ? 1 : 0;
  }

  @Override
  public int sample(UniformSource rng) {
    return BernoulliKernel.outcome(Draws.uniform(rng), trial.p());
  }

  @Override
  protected void draw(UniformSource rng, int[] out, int from, int to) {
    if (rng instanceof Sfc64 fast) {
      drawInSteps(fast, (long) Math.ceil(trial.p() * 0x1p53), out, from, to);
    } else {
      super.draw(rng, out, from, to);
    }
  }

  /**
   * Compares each uniform with p as a whole number of steps of 2^-53, which spares a conversion.
   */
  private static void drawInSteps(Sfc64 rng, long p, int[] out, int from, int to) {
    Sfc64 local = rng.copy();
    for (int i = from; i < to; i++) {
      out[i] = (int) (((local.bits64() >>> 11) - p) >>> 63);
    }
    rng.moveTo(local);
  }

  @Override
  protected double logMass(int k) {
    return k == 1 ? trial.logP() : trial.logQ();
  }

  @Override
  protected double mass(int k) {
    return k == 1 ? trial.p() : trial.q();
  }

  @Override
  protected double massUpTo(int k) {
    return trial.q();
  }

  @Override
  protected double massAbove(int k) {
    return trial.p();
  }

  @Override
  double klWithinFamily(AbstractDistribution q) {
    return trial.kl(((Bernoulli) q).trial);
  }

  @Override
  protected List<Map.Entry<String, Object>> parameters() {
    return List.of(trial.parameter());
  }

  private Object readResolve() {
    return new Bernoulli(trial.rebuilt("Bernoulli"));
  }
}
