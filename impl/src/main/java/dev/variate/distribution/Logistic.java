package dev.variate.distribution;

import dev.variate.UniformSource;
import dev.variate.internal.Block;
import dev.variate.internal.Checks;
import dev.variate.internal.Portable;
import dev.variate.random.kernel.Draws;
import java.util.function.DoubleUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The logistic distribution, whose cdf is the sigmoid {@code 1 / (1 + exp(-z))} of {@code z = (x -
 * location) / scale}. The location is finite, and the scale positive and finite.
 *
 * <p>A draw is the logit of one uniform.
 */
public final class Logistic extends LocationScale {
  private static final long serialVersionUID = 1;
  private static final Logistic STANDARD = new Logistic(0, 1);

  private Logistic(double location, double scale) {
    super(Checks.finite("Logistic: location", location), Checks.positive("Logistic: scale", scale));
  }

  /** Returns the logistic distribution with a location and a scale. */
  public static Logistic of(double location, double scale) {
    return new Logistic(location, scale);
  }

  /** Returns the maximum-likelihood fit to values that vary. */
  public static Logistic fit(double[] values) {
    return fit(values, null);
  }

  /** Returns the fit with a non-negative weight per value; null weighs them equally. */
  public static Logistic fit(double[] values, double @Nullable [] weights) {
    FitData data = FitData.of("Logistic.fit", values, weights);
    Laplace start = Laplace.fit(data);
    return (Logistic)
        of(start.location, start.scale)
            .reweighted(data, z -> z == 0 ? 0.5 : StrictMath.tanh(z / 2) / z);
  }

  @Override
  Logistic with(double location, double scale) {
    return of(location, scale);
  }

  @Override
  public double getStandardDeviation() {
    return Math.PI / Math.sqrt(3) * scale;
  }

  @Override
  public double getEntropy() {
    return 2 + logScale();
  }

  /** There is no closed form. Integrating in standard units leaves no location to round. */
  @Override
  double klWithinFamily(AbstractDistribution other) {
    Logistic q = (Logistic) other;
    double shift = q.standardize(location);
    double ratio = scale / q.scale;
    if (Double.isInfinite(Math.abs(shift) + ratio)) {
      return Double.POSITIVE_INFINITY;
    }
    // The log density is linear far out, so it can be taken in units that do not overflow.
    double unit = Math.max(1, Math.max(Math.abs(shift), ratio));
    DoubleUnaryOperator surprise =
        z -> {
          double size = Math.abs(shift / unit + ratio / unit * z);
          return size + 2 * Math.log(1 + Math.exp(-size * unit)) / unit;
        };
    return unit * Quadrature.expectation(STANDARD, surprise, Quadrature.SMOOTH)
        - 2
        - Scales.logRatio(scale, q.scale);
  }

  @Override
  public double logProb(double x) {
    double exponent = exponent(x);
    return logProb(exponent, Math.log(1 + Math.exp(exponent)), logScale());
  }

  private static double logProb(double exponent, double softplus, double logScale) {
    return exponent - 2 * softplus - logScale;
  }

  @Override
  protected void logProbs(double[] points, double[] out) {
    double logScale = logScale();
    Passes.map(
        points,
        out,
        (values, exponents, work, n) -> {
          for (int i = 0; i < n; i++) {
            exponents[i] = exponent(values[i]);
          }
          System.arraycopy(exponents, 0, values, 0, n);
          Block.exp(values, work, n);
          Block.scale(1, 1, values, 0, n);
          Block.log(values, work, n);
          for (int i = 0; i < n; i++) {
            values[i] = logProb(exponents[i], values[i], logScale);
          }
        });
  }

  private double exponent(double x) {
    return -Math.abs(standardize(x));
  }

  @Override
  double standardCdf(double z) {
    return 1 / (1 + Math.exp(-z));
  }

  @Override
  double standardQuantile(double p) {
    return Math.log(p / (1 - p));
  }

  @Override
  public double sample(UniformSource rng) {
    return at(Portable.log(odds(Draws.uniform(rng))));
  }

  @Override
  protected void draw(UniformSource rng, double[] out, int from, int to) {
    // Even a short fill gains, since a single draw waits for two divisions in a row.
    Passes.fill(
        out,
        from,
        to,
        (values, spare, work, n) -> {
          rng.fillUniform(values, 0, n);
          for (int i = 0; i < n; i++) {
            values[i] = odds(values[i]);
          }
          Block.log(values, work, n);
          Block.scale(location, scale, values, 0, n);
        });
  }

  private static double odds(double u) {
    return (0.5 + centered(u)) / (0.5 - centered(u));
  }
}
