package dev.variate.distribution;

import dev.variate.UniformSource;
import dev.variate.internal.Block;
import dev.variate.internal.Portable;
import dev.variate.random.kernel.Draws;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The Pareto distribution of the first kind, whose sf is {@code (scale / x)^shape} for x &ge;
 * scale. Both parameters are finite and at least {@link Double#MIN_NORMAL}. The mean is infinite up
 * to a shape of 1, and the variance up to 2.
 *
 * <p>A draw is {@code scale * exp(e / shape)} for a ziggurat exponential e.
 */
public final class Pareto extends Ranged {
  private static final long serialVersionUID = 1;

  /** Up to this shape, the rounding of x / scale does not show in a log density. */
  private static final double MODEST_SHAPE = 1000;

  private final double scale;
  private final double shape;
  private final transient double inverseShape;
  private final transient double logPeak;

  private Pareto(double scale, double shape) {
    super(scale, Double.POSITIVE_INFINITY);
    this.scale = scale;
    this.shape = shape;
    inverseShape = 1 / shape;
    logPeak = Scales.logRatio(shape, scale);
  }

  /** Returns the Pareto distribution that starts at the scale. NumPy's starts at 0. */
  public static Pareto ofScaleShape(double scale, double shape) {
    return new Pareto(
        Scales.checked("Pareto: scale", scale), Scales.checked("Pareto: shape", shape));
  }

  /** Returns the maximum-likelihood fit to positive values that vary. Its scale is the least. */
  public static Pareto fit(double[] values) {
    return fit(values, null);
  }

  /** Returns the fit with a non-negative weight per value; null weighs them equally. */
  public static Pareto fit(double[] values, double @Nullable [] weights) {
    FitData data = FitData.of("Pareto.fit", values, weights);
    return ofScaleShape(data.min(), 1 / data.logsOverLeast().mean());
  }

  /** Returns the scale, which is the least value. */
  public double getScale() {
    return scale;
  }

  /** Returns the shape, also called alpha or the tail index. */
  public double getShape() {
    return shape;
  }

  @Override
  protected List<Map.Entry<String, Object>> parameters() {
    return List.of(Map.entry("scale", scale), Map.entry("shape", shape));
  }

  @Override
  public double getMean() {
    return shape > 1 ? scale * (shape / (shape - 1)) : Double.POSITIVE_INFINITY;
  }

  @Override
  public double getStandardDeviation() {
    return shape > 2
        ? scale / (shape - 1) * Math.sqrt(shape / (shape - 2))
        : Double.POSITIVE_INFINITY;
  }

  @Override
  public double getEntropy() {
    return 1 + inverseShape - logPeak;
  }

  @Override
  double klWithinFamily(AbstractDistribution other) {
    Pareto q = (Pareto) other;
    if (scale < q.scale) {
      return Double.POSITIVE_INFINITY;
    }
    return q.shape * Scales.logRatio(scale, q.scale)
        + Exponential.ofRate(shape).klWithinFamily(Exponential.ofRate(q.shape));
  }

  @Override
  public double logProb(double x) {
    return x >= scale ? logPeak - (shape + 1) * Scales.logRatio(x, scale) : outside(x);
  }

  @Override
  protected void logProbs(double[] points, double[] out) {
    if (shape > MODEST_SHAPE) {
      super.logProbs(points, out);
      return;
    }
    Passes.score(
        this,
        scale,
        points,
        out,
        (values, spare, work, n) -> {
          Scales.logsOver(scale, values, work, n);
          Block.scale(logPeak, -(shape + 1), values, 0, n);
        });
  }

  @Override
  public double cdf(double x) {
    return x <= scale ? 0 : -Math.expm1(-shape * Scales.logRatio(x, scale));
  }

  @Override
  public double sf(double x) {
    return x <= scale ? 1 : Math.exp(-shape * Scales.logRatio(x, scale));
  }

  @Override
  protected double lowerQuantile(double p) {
    return at(-Portable.log1p(-p));
  }

  @Override
  protected double upperQuantile(double p) {
    return at(-Math.log(p));
  }

  @Override
  public double sample(UniformSource rng) {
    return at(Draws.exponential(rng));
  }

  @Override
  protected void draw(UniformSource rng, double[] out, int from, int to) {
    drawInPasses(
        rng,
        out,
        from,
        to,
        (values, spare, work, n) -> {
          Draws.fillExponential(rng, 1, values, 0, n);
          Scales.timesExp(scale, inverseShape, values, work, n);
        });
  }

  private double at(double exponential) {
    return Scales.timesExp(scale, inverseShape * exponential);
  }

  private Object readResolve() {
    return ofScaleShape(scale, shape);
  }
}
