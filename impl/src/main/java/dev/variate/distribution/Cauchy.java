package dev.variate.distribution;

import dev.variate.UniformSource;
import dev.variate.internal.Block;
import dev.variate.internal.Checks;
import dev.variate.random.kernel.Draws;
import org.jspecify.annotations.Nullable;

/**
 * The Cauchy distribution, with density {@code 1 / (pi scale (1 + z^2))} for {@code z = (x -
 * location) / scale}. The location is finite, and the scale positive and finite. It has no mean and
 * no variance, so both are NaN.
 *
 * <p>A draw inverts the cdf at one uniform.
 */
public final class Cauchy extends LocationScale {
  private static final long serialVersionUID = 1;
  private static final double LOG_PI = Math.log(Math.PI);

  private Cauchy(double location, double scale) {
    super(Checks.finite("Cauchy: location", location), Checks.positive("Cauchy: scale", scale));
  }

  /** Returns the Cauchy distribution whose quartiles are one scale either side of the location. */
  public static Cauchy of(double location, double scale) {
    return new Cauchy(location, scale);
  }

  /** Returns the maximum-likelihood fit, which exists if fewer than half the values coincide. */
  public static Cauchy fit(double[] values) {
    return fit(values, null);
  }

  /** Returns the fit with a non-negative weight per value; null weighs them equally. */
  public static Cauchy fit(double[] values, double @Nullable [] weights) {
    FitData data = FitData.of("Cauchy.fit", values, weights);
    double median = data.median();
    double spread = data.map(x -> Math.abs(x - median)).median();
    double share =
        Math.max(
            data.shareAt(median), Math.max(data.shareAt(data.min()), data.shareAt(data.max())));
    if (share >= 0.5 - 1e-15) {
      throw Checks.refusal(
          "Cauchy.fit: the share of values that coincide", "be below a half", share);
    }
    return (Cauchy) of(median, spread).reweighted(data, z -> 2 / (1 + z * z));
  }

  @Override
  Cauchy with(double location, double scale) {
    return of(location, scale);
  }

  @Override
  public double getMean() {
    return Double.NaN;
  }

  @Override
  public double getStandardDeviation() {
    return Double.NaN;
  }

  @Override
  public double getEntropy() {
    return Math.log(4 * Math.PI) + logScale();
  }

  /** The formula is that of Chyzak and Nielsen (2019). */
  @Override
  double klWithinFamily(AbstractDistribution other) {
    Cauchy q = (Cauchy) other;
    double distance = Math.hypot(scale / 2 + q.scale / 2, location / 2 - q.location / 2);
    return Scales.logRatio(distance, scale) + Scales.logRatio(distance, q.scale);
  }

  @Override
  public double logProb(double x) {
    double fall = fall(x);
    if (fall == Double.POSITIVE_INFINITY) {
      return logPeak() - 2 * (Math.log(Math.abs(x / 2 - location / 2)) + Math.log(2) - logScale());
    }
    return logPeak() - Math.log(fall);
  }

  @Override
  protected void logProbs(double[] points, double[] out) {
    Passes.score(
        this,
        getLowerBound(),
        points,
        out,
        (values, spare, work, n) -> {
          for (int i = 0; i < n; i++) {
            values[i] = fall(values[i]);
          }
          Block.log(values, work, n);
          Block.scale(logPeak(), -1, values, 0, n);
        });
  }

  /** Returns the density at the location over that at x. */
  private double fall(double x) {
    double z = standardize(x);
    return 1 + z * z;
  }

  private double logPeak() {
    return -(LOG_PI + logScale());
  }

  @Override
  double standardCdf(double z) {
    return z < -1 ? Math.atan(-1 / z) / Math.PI : 0.5 + Math.atan(z) / Math.PI;
  }

  @Override
  double standardQuantile(double p) {
    return p < 0.25 ? -1 / Math.tan(Math.PI * p) : Math.tan(Math.PI * (p - 0.5));
  }

  @Override
  public double sample(UniformSource rng) {
    double c = centered(Draws.uniform(rng));
    return at(tangentNumerator(c) / tangentDenominator(c));
  }

  @Override
  protected void draw(UniformSource rng, double[] out, int from, int to) {
    drawInPasses(
        rng,
        out,
        from,
        to,
        (values, spare, work, n) -> {
          rng.fillUniform(values, 0, n);
          for (int i = 0; i < n; i++) {
            spare[i] = tangentDenominator(centered(values[i]));
          }
          for (int i = 0; i < n; i++) {
            values[i] = at(tangentNumerator(centered(values[i])) / spare[i]);
          }
        });
  }

  /** The quotient is tan(pi c) within 2e-15: its two poles, and a rational fit to the rest. */
  private static double tangentNumerator(double c) {
    double z = c * c;
    double high = 0x1.34b75402f19b2p-2 + z * (-0x1.6899e97b039b4p-6 + z * 0x1.d73468a70464cp-13);
    return c * (Math.PI / 4 + z * (-0x1.10aa01846d784p0 + z * high));
  }

  private static double tangentDenominator(double c) {
    double z = c * c;
    double high = 0x1.8c2407994097dp-4 + z * -0x1.9fbef9cafb459p-9;
    return (0.5 - c) * (0.5 + c) * (1 + z * (-0x1.4abef1cbcb048p-1 + z * high));
  }
}
