package dev.variate.distribution;

import dev.variate.UniformSource;
import dev.variate.distribution.kernel.GammaSampler;
import dev.variate.distribution.kernel.Shapes;
import dev.variate.internal.Portable;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The gamma distribution, with density {@code rate^shape x^(shape - 1) exp(-rate x) / Gamma(shape)}
 * for x &ge; 0. The shape lies in [1e-150, 1e150]; the rate and its reciprocal, the scale, lie in
 * [1e-300, 1e300].
 *
 * <p>Draws are by the method of Marsaglia and Tsang (2000). With a shape of 0.001 half of them are
 * too small for a double and round to 0; {@link #sampleLog} keeps those.
 */
public final class Gamma extends AbstractGamma {
  private static final long serialVersionUID = 1;

  private final double givenShape;
  private final double rateOrScale;
  private final boolean isRate;

  private Gamma(double shape, double rateOrScale, boolean isRate) {
    super(
        Shapes.shape("Gamma: shape", shape),
        Shapes.scale(isRate ? "Gamma: rate" : "Gamma: scale", rateOrScale),
        isRate);
    givenShape = shape;
    this.rateOrScale = rateOrScale;
    this.isRate = isRate;
  }

  /** Returns the distribution of mean shape / rate, as PyTorch defines it. */
  public static Gamma ofShapeRate(double shape, double rate) {
    return new Gamma(shape, rate, true);
  }

  /** Returns the distribution of mean shape * scale, as NumPy defines it. */
  public static Gamma ofShapeScale(double shape, double scale) {
    return new Gamma(shape, scale, false);
  }

  /** Returns the maximum-likelihood fit to positive values that are not all equal. */
  public static Gamma fit(double[] values) {
    return fit(values, null);
  }

  /** Returns the fit with a non-negative weight per value; null weighs them equally. */
  public static Gamma fit(double[] values, double @Nullable [] weights) {
    FitData data = FitData.of("Gamma.fit", values, weights);
    ShapeFit fit = new ShapeFit(data.require("be positive", x -> x > 0).requireSpread());
    double shape = fit.gammaShape();
    return ofShapeScale(shape, fit.mean() / shape);
  }

  /** Returns the shape, which PyTorch calls the concentration. */
  public double getShape() {
    return shape;
  }

  /** Returns the rate, 1 / scale. */
  public double getRate() {
    return rate;
  }

  /** Returns the scale, 1 / rate. */
  public double getScale() {
    return scale;
  }

  /** Returns the log of the draw that {@link #sample} would make, finite even where that is 0. */
  public double sampleLog(UniformSource rng) {
    return GammaSampler.sampleLog(rng, shape) + Portable.log(scale);
  }

  @Override
  protected List<Map.Entry<String, Object>> parameters() {
    return List.of(Map.entry("shape", shape), Map.entry("rate", rate), Map.entry("scale", scale));
  }

  private Object readResolve() {
    return new Gamma(givenShape, rateOrScale, isRate);
  }
}
