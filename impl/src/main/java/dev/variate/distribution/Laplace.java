package dev.variate.distribution;

import dev.variate.UniformSource;
import dev.variate.internal.Block;
import dev.variate.internal.Checks;
import dev.variate.internal.Portable;
import dev.variate.random.kernel.Draws;
import org.jspecify.annotations.Nullable;

/**
 * The Laplace distribution, with density {@code exp(-|x - location| / scale) / (2 scale)}. The
 * location is finite, and the scale positive and finite.
 *
 * <p>A draw inverts the cdf at one uniform.
 */
public final class Laplace extends LocationScale {
  private static final long serialVersionUID = 1;

  private Laplace(double location, double scale) {
    super(Checks.finite("Laplace: location", location), Checks.positive("Laplace: scale", scale));
  }

  /** Returns the Laplace distribution with a location and a scale. */
  public static Laplace of(double location, double scale) {
    return new Laplace(location, scale);
  }

  /** Returns the maximum-likelihood fit: the median, and the mean distance from it. */
  public static Laplace fit(double[] values) {
    return fit(values, null);
  }

  /** Returns the fit with a non-negative weight per value; null weighs them equally. */
  public static Laplace fit(double[] values, double @Nullable [] weights) {
    return fit(FitData.of("Laplace.fit", values, weights));
  }

  static Laplace fit(FitData data) {
    double median = data.requireSpread().median();
    return of(median, 2 * data.mean(x -> Math.abs(x / 2 - median / 2)));
  }

  @Override
  Laplace with(double location, double scale) {
    return of(location, scale);
  }

  @Override
  public double getStandardDeviation() {
    return Math.sqrt(2) * scale;
  }

  @Override
  public double getEntropy() {
    return 1 + LOG_TWO + logScale();
  }

  @Override
  double klWithinFamily(AbstractDistribution other) {
    Laplace q = (Laplace) other;
    double logRatio = Scales.logRatio(scale, q.scale);
    double overlap = Math.exp(logRatio - Math.abs(standardize(q.location)));
    return Math.abs(q.standardize(location)) + overlap - 1 - logRatio;
  }

  @Override
  public double logProb(double x) {
    return standardLogProb(standardize(x)) - logScale();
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
      out[i] = standardLogProb((points[i] - location) * inverse) - logScale;
    }
  }

  private static double standardLogProb(double z) {
    return -Math.abs(z) - LOG_TWO;
  }

  @Override
  double standardCdf(double z) {
    double tail = 0.5 * Math.exp(-Math.abs(z));
    return z < 0 ? tail : 1 - tail;
  }

  @Override
  double standardQuantile(double p) {
    return Math.log(2 * p);
  }

  @Override
  public double sample(UniformSource rng) {
    double v = centered(Draws.uniform(rng));
    return at(Math.copySign(Portable.log(bothTails(v)), v));
  }

  @Override
  protected void draw(UniformSource rng, double[] out, int from, int to) {
    drawInPasses(
        rng,
        out,
        from,
        to,
        (values, sides, work, n) -> {
          rng.fillUniform(sides, 0, n);
          for (int i = 0; i < n; i++) {
            sides[i] = centered(sides[i]);
            values[i] = bothTails(sides[i]);
          }
          Block.log(values, work, n);
          for (int i = 0; i < n; i++) {
            values[i] = at(Math.copySign(values[i], sides[i]));
          }
        });
  }

  private static double bothTails(double centered) {
    return 1 - 2 * Math.abs(centered);
  }
}
