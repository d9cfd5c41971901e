package dev.variate.distribution;

import dev.variate.ContinuousDistribution;
import dev.variate.UniformSource;
import dev.variate.distribution.kernel.GumbelKernel;
import dev.variate.internal.Block;
import dev.variate.internal.Checks;
import dev.variate.internal.Portable;
import org.apache.commons.numbers.core.DD;
import org.apache.commons.numbers.gamma.LogGamma;
import org.jspecify.annotations.Nullable;

/**
 * The Gumbel distribution of a maximum, whose cdf is {@code exp(-exp(-z))} for {@code z = (x -
 * location) / scale}. The location is finite, and the scale positive and finite.
 *
 * <p>A draw is {@code location - scale * ln e} for a ziggurat exponential e, and is never infinite
 * for want of a logarithm.
 */
public final class Gumbel extends LocationScale {
  private static final long serialVersionUID = 1;

  /** The Euler-Mascheroni constant. */
  static final double EULER = 0.5772156649015329;

  private Gumbel(double location, double scale) {
    super(Checks.finite("Gumbel: location", location), Checks.positive("Gumbel: scale", scale));
  }

  /** Returns the Gumbel distribution whose mode is the location. */
  public static Gumbel of(double location, double scale) {
    return new Gumbel(location, scale);
  }

  /** Returns the maximum-likelihood fit to values that vary. */
  public static Gumbel fit(double[] values) {
    return fit(values, null);
  }

  /** Returns the fit with a non-negative weight per value; null weighs them equally. */
  public static Gumbel fit(double[] values, double @Nullable [] weights) {
    return fit(FitData.of("Gumbel.fit", values, weights));
  }

  /** The scale is the mean less the mean under the weights exp(-x / scale). */
  static Gumbel fit(FitData data) {
    double least = data.requireSpread().min();
    double unit = data.sd();
    FitData excess = data.standardized(least, unit);
    double mean = excess.mean();
    double scale =
        Roots.ofRising(
            s ->
                (s
                            + excess.mean(x -> x * Portable.exp(-x / s))
                                / excess.mean(x -> Portable.exp(-x / s)))
                        / mean
                    - 1,
            0,
            mean);
    double location = -scale * Portable.log(excess.mean(x -> Portable.exp(-x / scale)));
    return of(least + unit * location, unit * scale);
  }

  @Override
  Gumbel with(double location, double scale) {
    return of(location, scale);
  }

  @Override
  public double getMean() {
    return at(EULER);
  }

  @Override
  public double getStandardDeviation() {
    return Math.PI / Math.sqrt(6) * scale;
  }

  @Override
  public double getEntropy() {
    return 1 + EULER + logScale();
  }

  @Override
  double klWithinFamily(AbstractDistribution other) {
    Gumbel q = (Gumbel) other;
    return kl(q.standardize(location), scale, q.scale);
  }

  /** Returns KL(p || q) from p's location in q's standard units, and the two scales. */
  static double kl(double z, double scaleP, double scaleQ) {
    double ratio = scaleP / scaleQ;
    double divergence =
        z
            + EULER * (ratio - 1)
            - Scales.logRatio(scaleP, scaleQ)
            + Math.expm1(LogGamma.value(1 + ratio) - z);
    return Double.isNaN(divergence) ? Double.POSITIVE_INFINITY : divergence; // a term overflowed
  }

  @Override
  public double logProb(double x) {
    double z = standardize(x);
    return z == Double.NEGATIVE_INFINITY ? z : -z - Math.exp(-z) - logScale();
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
            values[i] = -standardize(values[i]);
          }
          scoreExponents(1, -logScale(), values, spare, work, n);
        });
  }

  /** Replaces each of the first n values t with {@code constant + slope * t - e^t}. */
  static void scoreExponents(
      double slope, double constant, double[] t, double[] spare, double[] work, int n) {
    System.arraycopy(t, 0, spare, 0, n);
    Block.exp(spare, work, n);
    for (int i = 0; i < n; i++) {
      t[i] = constant + slope * t[i] - spare[i];
    }
  }

  @Override
  public double cdf(double x) {
    double z = standardize(x);
    // Far to the left the double exponential magnifies the rounding of z 5000 times.
    double lost =
        z < -4 && z > -7 ? DD.ofDifference(x, location).divide(scale).subtract(z).hi() : 0;
    return standardCdf(z) * (Math.abs(lost) > 0 ? 1 + Math.exp(-z) * lost : 1);
  }

  @Override
  double standardCdf(double z) {
    return Math.exp(-Math.exp(-z));
  }

  @Override
  public double sf(double x) {
    return -Math.expm1(-Math.exp(-standardize(x)));
  }

  @Override
  double standardQuantile(double p) {
    return -Math.log(-Math.log(p));
  }

  @Override
  protected double upperQuantile(double p) {
    return at(-Math.log(-Portable.log1p(-p)));
  }

  @Override
  public double sample(UniformSource rng) {
    return at(-GumbelKernel.logExponential(rng));
  }

  @Override
  protected void draw(UniformSource rng, double[] out, int from, int to) {
    drawInPasses(
        rng,
        out,
        from,
        to,
        (values, spare, work, n) -> {
          GumbelKernel.logExponentials(rng, values, work, n);
          Block.scale(location, -scale, values, 0, n);
        });
  }

  @Override
  public ContinuousDistribution times(double a) {
    return factor(a) > 0 ? super.times(a) : Affine.of(this, a, 0);
  }
}
