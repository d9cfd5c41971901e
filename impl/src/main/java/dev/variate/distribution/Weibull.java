package dev.variate.distribution;

import dev.variate.UniformSource;
import dev.variate.distribution.kernel.GumbelKernel;
import dev.variate.internal.Block;
import dev.variate.internal.Portable;
import java.util.List;
import java.util.Map;
import org.apache.commons.numbers.core.DD;
import org.apache.commons.numbers.gamma.LogGamma;
import org.jspecify.annotations.Nullable;

/**
 * The Weibull distribution, whose sf is {@code exp(-(x / scale)^shape)} for x &ge; 0. The shape and
 * scale are finite and at least {@link Double#MIN_NORMAL}.
 *
 * <p>A draw is {@code scale * e^(1 / shape)} for a ziggurat exponential e. Minus its logarithm has
 * a {@link Gumbel} distribution, whose formulas it shares.
 */
public final class Weibull extends Ranged {
  private static final long serialVersionUID = 1;

  /** Up to this shape, the rounding of x / scale does not show in a log density. */
  private static final double MODEST_SHAPE = 100;

  /** Riemann's zeta function at 2, 3, and so on. */
  private static final double[] ZETA = {
    1.6449340668482264,
    1.2020569031595942,
    1.0823232337111381,
    1.03692775514337,
    1.0173430619844492,
    1.008349277381923,
    1.0040773561979444
  };

  private final double shape;
  private final double scale;
  private final transient double inverseShape;
  private final transient double logShapeOverScale;

  private Weibull(double shape, double scale) {
    this.shape = shape;
    this.scale = scale;
    inverseShape = 1 / shape;
    logShapeOverScale = Scales.logRatio(shape, scale);
  }

  /** Returns the Weibull distribution with a shape and a scale. PyTorch puts the scale first. */
  public static Weibull ofShapeScale(double shape, double scale) {
    return new Weibull(
        Scales.checked("Weibull: shape", shape), Scales.checked("Weibull: scale", scale));
  }

  /** Returns the maximum-likelihood fit to positive values that vary. */
  public static Weibull fit(double[] values) {
    return fit(values, null);
  }

  /** Returns the fit with a non-negative weight per value; null weighs them equally. */
  public static Weibull fit(double[] values, double @Nullable [] weights) {
    FitData data = FitData.of("Weibull.fit", values, weights);
    Gumbel negatedLog = Gumbel.fit(data.logsOverLeast().map(log -> -log));
    return ofShapeScale(1 / negatedLog.scale, Scales.timesExp(data.min(), -negatedLog.location));
  }

  /** Returns the shape, which PyTorch calls the concentration. */
  public double getShape() {
    return shape;
  }

  /** Returns the scale. */
  public double getScale() {
    return scale;
  }

  @Override
  protected List<Map.Entry<String, Object>> parameters() {
    return List.of(Map.entry("shape", shape), Map.entry("scale", scale));
  }

  @Override
  public double getMean() {
    return Scales.timesExp(scale, LogGamma.value(1 + inverseShape));
  }

  @Override
  public double getStandardDeviation() {
    double mean = getMean();
    return Double.isInfinite(mean) ? mean : mean * variation(inverseShape);
  }

  /** Returns the sd over the mean, the root of Gamma(1 + 2h) / Gamma(1 + h)^2 - 1. */
  private static double variation(double h) {
    if (h > 0.005) {
      return Math.sqrt(Math.expm1(LogGamma.value(1 + 2 * h) - 2 * LogGamma.value(1 + h)));
    }
    // The first-order terms of the log-gammas cancel, so their series starts at h^2.
    double series = 0;
    for (int n = ZETA.length + 1; n >= 2; n--) {
      series = ZETA[n - 2] * ((1 << n) - 2) / n - h * series;
    }
    return h < 1e-9 ? h * Math.sqrt(series) : Math.sqrt(Math.expm1(h * h * series));
  }

  @Override
  public double getEntropy() {
    return 1 + Gumbel.EULER * (1 - inverseShape) - logShapeOverScale;
  }

  @Override
  double klWithinFamily(AbstractDistribution other) {
    Weibull q = (Weibull) other;
    return Gumbel.kl(q.shape * Scales.logRatio(q.scale, scale), q.shape, shape);
  }

  @Override
  public double logProb(double x) {
    if (!(x >= 0)) {
      return outside(x);
    }
    double log = Scales.logRatio(x, scale);
    double power = Math.exp(shape * log);
    return Double.isInfinite(power)
        ? -power
        : logShapeOverScale + (shape == 1 ? 0 : (shape - 1) * log) - power;
  }

  @Override
  protected void logProbs(double[] points, double[] out) {
    if (shape > MODEST_SHAPE) {
      super.logProbs(points, out);
      return;
    }
    Passes.score(
        this,
        scale * Double.MIN_NORMAL,
        points,
        out,
        (values, spare, work, n) -> {
          Scales.logsOver(scale, values, work, n);
          Block.scale(0, shape, values, 0, n);
          Gumbel.scoreExponents((shape - 1) / shape, logShapeOverScale, values, spare, work, n);
        });
  }

  @Override
  public double cdf(double x) {
    return x <= 0 ? 0 : -Math.expm1(-power(x));
  }

  @Override
  public double sf(double x) {
    return x <= 0 ? 1 : Math.exp(-power(x));
  }

  /** Returns (x / scale)^shape. Far out the sf needs it to an ulp, with what the division lost. */
  private double power(double x) {
    double power = Math.exp(shape * Scales.logRatio(x, scale));
    if (power > 50 && power < 750 && Scales.isNormal(x / scale)) {
      DD ratio = DD.fromQuotient(x, scale);
      double refined = Math.pow(ratio.hi(), shape) * Math.exp(shape * (ratio.lo() / ratio.hi()));
      return Scales.isNormal(refined) ? refined : power;
    }
    return power;
  }

  @Override
  protected double lowerQuantile(double p) {
    return at(Math.log(-Portable.log1p(-p)));
  }

  @Override
  protected double upperQuantile(double p) {
    return at(Math.log(-Math.log(p)));
  }

  @Override
  public double sample(UniformSource rng) {
    return at(GumbelKernel.logExponential(rng));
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
          Scales.timesExp(scale, inverseShape, values, work, n);
        });
  }

  private double at(double logExponential) {
    return Scales.timesExp(scale, inverseShape * logExponential);
  }

  private Object readResolve() {
    return ofShapeScale(shape, scale);
  }
}
