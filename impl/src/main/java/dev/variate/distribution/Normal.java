package dev.variate.distribution;

import dev.variate.UniformSource;
import dev.variate.distribution.kernel.NormalKernel;
import dev.variate.distribution.kernel.NormalTail;
import dev.variate.internal.Block;
import dev.variate.internal.Checks;
import dev.variate.internal.NormalQuantile;
import dev.variate.random.NormalSamplers;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The normal distribution, with density {@code exp(-z^2 / 2) / (sd sqrt(2 pi))} for {@code z = (x -
 * mean) / sd}. The mean is finite, and the sd positive and finite.
 *
 * <p>A draw is {@code mean + sd * z} with z from the source's own normal method, or Box-Muller for
 * a plain source. With a method that draws pairs, a single draw uses a whole pair.
 */
public final class Normal extends LocationScale {
  private static final long serialVersionUID = 1;
  private static final Normal STANDARD = new Normal(0, 1);

  private Normal(double mean, double sd) {
    super(mean, sd);
  }

  /** Returns the normal with a mean and a standard deviation. */
  public static Normal of(double mean, double sd) {
    return new Normal(Checks.finite("Normal: mean", mean), Checks.positive("Normal: sd", sd));
  }

  /** Returns the normal of mean 0 and sd 1. */
  public static Normal standard() {
    return STANDARD;
  }

  /** Returns the maximum-likelihood fit, whose variance divides by n. The values must vary. */
  public static Normal fit(double[] values) {
    return fit(values, 0);
  }

  /** Returns the fit with a non-negative weight per value; null weighs them equally. */
  public static Normal fit(double[] values, double @Nullable [] weights) {
    return fit(values, weights, 0);
  }

  /** Returns the fit with its variance raised to at least the floor. */
  public static Normal fit(double[] values, double varianceFloor) {
    return fit(values, null, varianceFloor);
  }

  /** Returns the fit to weighted values with its variance raised to at least the floor. */
  public static Normal fit(double[] values, double @Nullable [] weights, double varianceFloor) {
    FitData data = FitData.of("Normal.fit", values, weights);
    return of(data.mean(), FitData.flooredSd("Normal.fit", "values", data.sd(), varianceFloor));
  }

  @Override
  Normal with(double mean, double sd) {
    return of(mean, sd);
  }

  @Override
  protected List<Map.Entry<String, Object>> parameters() {
    return List.of(Map.entry("mean", location), Map.entry("sd", scale));
  }

  @Override
  public double getStandardDeviation() {
    return scale;
  }

  @Override
  public double getEntropy() {
    return NormalKernel.entropy(logScale());
  }

  @Override
  double klWithinFamily(AbstractDistribution other) {
    Normal q = (Normal) other;
    return NormalKernel.kl(
        q.standardize(location), scale / q.scale, Scales.logRatio(scale, q.scale));
  }

  @Override
  public double logProb(double x) {
    return NormalKernel.logProb(standardize(x)) - logScale();
  }

  @Override
  protected void logProbs(double[] points, double[] out) {
    if (!canMultiply()) {
      super.logProbs(points, out);
      return;
    }
    double inverse = 1 / scale;
    double logScale = logScale();
    for (int i = 0; i < points.length; i++) {
      out[i] = NormalKernel.logProb((points[i] - location) * inverse) - logScale;
    }
  }

  /** Returns ln P(X &le; x), which stays finite long after the cdf has underflowed. */
  public double logCdf(double x) {
    return NormalTail.logCdf(standardize(x));
  }

  /** Returns ln P(X &gt; x), which stays finite long after the sf has underflowed. */
  public double logSf(double x) {
    return NormalTail.logCdf(-standardize(x));
  }

  @Override
  double standardCdf(double z) {
    return NormalTail.cdf(z);
  }

  @Override
  protected void cdfs(double[] x, double[] out) {
    if (x.length < Passes.SHORT) {
      super.cdfs(x, out);
      return;
    }
    Passes.map(
        x,
        out,
        (values, spare, work, n) -> {
          for (int i = 0; i < n; i++) {
            values[i] = standardize(values[i]);
          }
          NormalTail.cdf(values, spare, work, n);
        });
  }

  @Override
  double standardQuantile(double p) {
    return NormalQuantile.at(p);
  }

  @Override
  public double quantile(double p) {
    return at(NormalQuantile.at(Checks.probability("quantile: p", p)));
  }

  @Override
  protected void quantiles(double[] p, double[] out) {
    if (p.length < Passes.SHORT) {
      super.quantiles(p, out);
      return;
    }
    NormalQuantile quantile = new NormalQuantile(Math.min(Block.SIZE, p.length));
    Passes.map(
        p,
        out,
        (values, spare, work, n) -> {
          quantile.transform(values, n);
          Block.scale(location, scale, values, 0, n);
        });
  }

  @Override
  public double sample(UniformSource rng) {
    return at(NormalSamplers.of(rng).sample(rng));
  }

  @Override
  public void fill(UniformSource rng, double[] out, int from, int to) {
    NormalSamplers.of(rng).fill(rng, location, scale, out, from, to);
  }

  /** Fills a range with the floats of the source's normal method, which may be a stream apart. */
  @Override
  public void fill(UniformSource rng, float[] out, int from, int to) {
    NormalSamplers.of(rng).fill(rng, location, scale, out, from, to);
  }

  @Override
  public Normal times(double a) {
    return (Normal) super.times(a);
  }

  @Override
  public Normal plus(double c) {
    return (Normal) super.plus(c);
  }
}
