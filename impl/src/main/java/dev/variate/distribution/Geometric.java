package dev.variate.distribution;

import dev.variate.UniformSource;
import dev.variate.distribution.kernel.BernoulliKernel;
import dev.variate.internal.Block;
import dev.variate.internal.Checks;
import dev.variate.internal.ExponentialZiggurat;
import dev.variate.random.Sfc64;
import dev.variate.random.kernel.Draws;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The count of failures before the first success: P(k) = p (1 - p)^k for k &ge; 0. The chance of
 * success p lies in [1.72e-8, 1], so that draws fit an int.
 *
 * <p>A draw is a ziggurat exponential of rate -ln(1 - p), rounded down.
 */
public final class Geometric extends AbstractDiscreteDistribution {
  private static final long serialVersionUID = 1;

  /** Just above the p at which (1 - p)^(2^31) is 2^-53. */
  private static final double MIN_P = 1.72e-8;

  private final Trial trial;
  private final transient double scale;

  private Geometric(Trial trial) {
    this.trial = trial;
    scale = -1 / BernoulliKernel.logProb(false, trial.p()); // the trial would find both logs
  }

  /** Returns the distribution whose trials each succeed with chance p. */
  public static Geometric of(double p) {
    if (!(p >= MIN_P && p <= 1)) {
      throw Checks.refusal("Geometric: p", "be in [1.72e-8, 1], so that draws fit an int", p);
    }
    return new Geometric(Trial.of("Geometric: p", p));
  }

  /** Returns the maximum-likelihood fit, whose p is 1 / (1 + mean). */
  public static Geometric fit(int[] values) {
    return fit(values, null);
  }

  /** Returns the maximum-likelihood fit to values with a weight each, or null for equal weights. */
  public static Geometric fit(int[] values, double @Nullable [] weights) {
    return of(
        1 / (1 + CountData.of("Geometric.fit", values, weights, 0, Integer.MAX_VALUE).mean()));
  }

  /** Returns the chance of success. */
  public double getP() {
    return trial.p();
  }

  @Override
  public double getMean() {
    return trial.q() / trial.p();
  }

  @Override
  public double getVariance() {
    return getMean() / trial.p();
  }

  @Override
  public double getEntropy() {
    return trial.entropy() / trial.p();
  }

  @Override
  public double getLowerBound() {
    return 0;
  }

  @Override
  public double getUpperBound() {
    return trial.canFail() ? Double.POSITIVE_INFINITY : 0;
  }

  @Override
  public int sample(UniformSource rng) {
    return count(Draws.exponential(rng), scale);
  }

  @Override
  protected void draw(UniformSource rng, int[] out, int from, int to) {
    if (rng instanceof Sfc64 fast) {
      // With a second call, the JIT's two copies of the inner loop often differ in speed.
      for (int i = from; (i = drawCommon(fast, scale, out, i, to)) < to; i++) {
        out[i] = count(ExponentialZiggurat.rare(fast), scale);
      }
    } else {
      super.draw(rng, out, from, to);
    }
  }

  @Override
  void drawAsDoubles(UniformSource rng, double[] out, int from, int to) {
    for (int start = from, end; start < to; start = end) {
      end = start + Math.min(Block.SIZE, to - start);
      Draws.fillExponential(rng, scale, out, start, end);
      for (int i = start; i < end; i++) {
        out[i] = Math.min(Math.floor(out[i]), Integer.MAX_VALUE); // as the cast to int does
      }
    }
  }

  /** Writes the ziggurat's common case up to the first rare one, and returns that index or to. */
  private static int drawCommon(Sfc64 rng, double scale, int[] out, int from, int to) {
    Sfc64 local = rng.copy();
    int i = from;
    for (; i < to; i++) {
      long word = local.bits64();
      if (!ExponentialZiggurat.isCommon(word)) {
        break;
      }
      out[i] = count(ExponentialZiggurat.common(word), scale);
    }
    rng.moveTo(local);
    return i;
  }

  private static int count(double exponential, double scale) {
    return (int) (exponential * scale);
  }

  @Override
  protected double logMass(int k) {
    return k == 0 ? trial.logP() : trial.logP() + k * trial.logQ();
  }

  @Override
  protected void logProbs(double[] points, double[] out) {
    if (trial.canFail()) {
      Supports.orInfinity(points, 0, Integer.MAX_VALUE, out, out.length);
      Block.scale(trial.logP(), trial.logQ(), out, 0, out.length);
    } else {
      Supports.scoreAlike(points, 0, 0, 0, out);
    }
  }

  @Override
  protected double massUpTo(int k) {
    return -Math.expm1((k + 1.0) * trial.logQ());
  }

  @Override
  protected double massAbove(int k) {
    return Math.exp((k + 1.0) * trial.logQ());
  }

  @Override
  protected boolean isSmooth() {
    return true;
  }

  @Override
  double klWithinFamily(AbstractDistribution q) {
    return trial.kl(((Geometric) q).trial) / trial.p();
  }

  @Override
  protected List<Map.Entry<String, Object>> parameters() {
    return List.of(trial.parameter());
  }

  private Object readResolve() {
    return of(trial.p());
  }
}
