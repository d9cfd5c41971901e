package dev.variate.distribution;

import dev.variate.UniformSource;
import dev.variate.distribution.kernel.GammaSampler;
import dev.variate.distribution.kernel.Shapes;
import java.util.List;
import java.util.Map;
import org.apache.commons.numbers.core.DD;
import org.jspecify.annotations.Nullable;

/**
 * The distribution of scale / Z for Z ~ Gamma(shape) of scale 1, with density {@code scale^shape
 * x^(-shape - 1) exp(-scale / x) / Gamma(shape)} for x &gt; 0. PyTorch calls this scale the rate.
 * The shape lies in [1e-150, 1e150] and the scale in [1e-300, 1e300].
 *
 * <p>A draw inverts one of {@link Gamma}. With a tiny shape it may round to Infinity.
 */
public final class InverseGamma extends AbstractLogConcave {
  private static final long serialVersionUID = 1;

  private final double shape;
  private final double scale;
  private final transient GammaSampler sampler;

  // Draws do not need this. Threads may race for it: each would find the same value.
  private transient @Nullable UnitGamma unit;

  private InverseGamma(double shape, double scale) {
    this.shape = shape;
    this.scale = scale;
    sampler = new GammaSampler(shape);
  }

  /** Returns the distribution whose reciprocal has this shape, and this scale as its rate. */
  public static InverseGamma ofShapeScale(double shape, double scale) {
    return new InverseGamma(
        Shapes.shape("InverseGamma: shape", shape), Shapes.scale("InverseGamma: scale", scale));
  }

  /** Returns the maximum-likelihood fit to positive values that are not all equal. */
  public static InverseGamma fit(double[] values) {
    return fit(values, null);
  }

  /** Returns the fit with a non-negative weight per value; null weighs them equally. */
  public static InverseGamma fit(double[] values, double @Nullable [] weights) {
    FitData data =
        FitData.of("InverseGamma.fit", values, weights)
            .require("be positive, with a finite reciprocal", x -> x > 0 && Double.isFinite(1 / x))
            .requireSpread();
    ShapeFit fit = new ShapeFit(data.map(x -> 1 / x));
    double shape = fit.gammaShape();
    return ofShapeScale(shape, shape / fit.mean());
  }

  /** Returns the shape. */
  public double getShape() {
    return shape;
  }

  /** Returns the scale. */
  public double getScale() {
    return scale;
  }

  @Override
  public double getMean() {
    return shape > 1 ? scale / (shape - 1) : Double.POSITIVE_INFINITY;
  }

  @Override
  public double getVariance() {
    return getStandardDeviation() * getStandardDeviation();
  }

  @Override
  public double getStandardDeviation() {
    return shape > 2 ? getMean() / Math.sqrt(shape - 2) : Double.POSITIVE_INFINITY;
  }

  @Override
  public double getEntropy() {
    return unit().entropy(-1) + keptLog(scale);
  }

  @Override
  public double logProb(double x) {
    if (x <= 0) {
      return Double.NEGATIVE_INFINITY;
    }
    double z = scale / x;
    double logX = Math.log(x);
    return unit().isPlain(z)
        ? unit().plainLogProb(z, Math.log(z)) + keptLog(scale) - 2 * logX
        : unit().logProbOfLog(standardized(x), keptLog(scale) - logX) - logX;
  }

  @Override
  public double cdf(double x) {
    return x <= 0 ? 0 : unit().upper(standardized(x), () -> keptLog(scale) - Math.log(x));
  }

  @Override
  public double sf(double x) {
    return x <= 0 ? 1 : unit().lower(standardized(x), () -> keptLog(scale) - Math.log(x));
  }

  @Override
  public double sample(UniformSource rng) {
    double body = scale / sampler.body(rng);
    return shape < 1 ? GammaSampler.timesExp(body, -sampler.exponent(rng)) : body;
  }

  @Override
  protected void draw(UniformSource rng, double[] out, int from, int to) {
    if (shape < 1) {
      super.draw(rng, out, from, to);
      return;
    }
    for (int start = from, end; start < to; start = end) {
      end = start + Math.min(CHUNK, to - start);
      sampler.fill(rng, 1, out, start, end);
      for (int i = start; i < end; i++) {
        out[i] = scale / out[i];
      }
    }
  }

  @Override
  double roughQuantile(double z) {
    return scale / unit().roughQuantile(-z);
  }

  @Override
  double slope(double x) {
    return scale / x - shape;
  }

  @Override
  double klWithinFamily(AbstractDistribution q) {
    InverseGamma other = (InverseGamma) q;
    // Inverting both variables leaves the divergence as it is, and inverts the ratio of the scales.
    return unit().kl(other.scale, other.unit(), scale);
  }

  @Override
  protected List<Map.Entry<String, Object>> parameters() {
    return List.of(Map.entry("shape", shape), Map.entry("scale", scale));
  }

  private DD standardized(double x) {
    return UnitGamma.exactOr(DD.fromQuotient(scale, x), scale / x);
  }

  private UnitGamma unit() {
    UnitGamma known = unit;
    if (known == null) {
      known = new UnitGamma(shape);
      unit = known;
    }
    return known;
  }

  private Object readResolve() {
    return ofShapeScale(shape, scale);
  }
}
