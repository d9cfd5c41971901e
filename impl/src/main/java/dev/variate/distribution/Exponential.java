package dev.variate.distribution;

import dev.variate.ContinuousDistribution;
import dev.variate.UniformSource;
import dev.variate.internal.Checks;
import dev.variate.internal.Portable;
import dev.variate.random.kernel.Draws;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The exponential distribution, with density {@code rate exp(-rate x)} for x &ge; 0. The rate and
 * its reciprocal, the mean, are positive and finite.
 *
 * <p>A draw is the mean times a ziggurat exponential (McFarland 2016).
 */
public final class Exponential extends Ranged {
  private static final long serialVersionUID = 1;

  // Both are kept, because the reciprocal of a reciprocal may be off by an ulp.
  private final double rate;
  private final double mean;

  private Exponential(double rate, double mean) {
    this.rate = Checks.positive("Exponential: rate, which is 1 / mean,", rate);
    this.mean = Checks.positive("Exponential: mean, which is 1 / rate,", mean);
  }

  /** Returns the exponential with this rate, as PyTorch has it. */
  public static Exponential ofRate(double rate) {
    return new Exponential(Checks.positive("Exponential: rate", rate), 1 / rate);
  }

  /** Returns the exponential with this mean, which NumPy and SciPy call the scale. */
  public static Exponential ofMean(double mean) {
    return new Exponential(1 / Checks.positive("Exponential: mean", mean), mean);
  }

  /** Returns the maximum-likelihood fit to values that are not negative and not all 0. */
  public static Exponential fit(double[] values) {
    return fit(values, null);
  }

  /** Returns the fit with a non-negative weight per value; null weighs them equally. */
  public static Exponential fit(double[] values, double @Nullable [] weights) {
    FitData data = FitData.of("Exponential.fit", values, weights);
    return ofMean(data.requireMagnitudes().mean());
  }

  /** Returns the rate. */
  public double getRate() {
    return rate;
  }

  @Override
  protected List<Map.Entry<String, Object>> parameters() {
    return List.of(Map.entry("rate", rate), Map.entry("mean", mean));
  }

  @Override
  public double getMean() {
    return mean;
  }

  @Override
  public double getStandardDeviation() {
    return mean;
  }

  @Override
  public double getEntropy() {
    return 1 - keptLog(rate);
  }

  @Override
  double klWithinFamily(AbstractDistribution other) {
    Exponential q = (Exponential) other;
    return q.rate / rate - 1 - Scales.logRatio(q.rate, rate);
  }

  @Override
  public double logProb(double x) {
    return logProb(x, keptLog(rate));
  }

  private double logProb(double x, double logRate) {
    return x >= 0 ? logRate - rate * x : outside(x);
  }

  @Override
  protected void logProbs(double[] points, double[] out) {
    double logRate = keptLog(rate);
    for (int i = 0; i < points.length; i++) {
      out[i] = logProb(points[i], logRate);
    }
  }

  @Override
  public double cdf(double x) {
    return x <= 0 ? 0 : -Math.expm1(-rate * x);
  }

  @Override
  public double sf(double x) {
    return x <= 0 ? 1 : Math.exp(-rate * x);
  }

  @Override
  protected double lowerQuantile(double p) {
    return -mean * Portable.log1p(-p);
  }

  @Override
  protected double upperQuantile(double p) {
    return -mean * Math.log(p);
  }

  @Override
  public double sample(UniformSource rng) {
    return mean * Draws.exponential(rng);
  }

  @Override
  protected void draw(UniformSource rng, double[] out, int from, int to) {
    Draws.fillExponential(rng, mean, out, from, to);
  }

  @Override
  public ContinuousDistribution times(double a) {
    return factor(a) > 0 && a != 1 ? ofMean(a * mean) : super.times(a);
  }

  private Object readResolve() {
    Exponential byRate = ofRate(rate);
    return byRate.mean == mean ? byRate : ofMean(mean);
  }
}
