package dev.variate.distribution;

import dev.variate.UniformSource;
import dev.variate.distribution.kernel.NormalKernel;
import dev.variate.distribution.kernel.NormalTail;
import dev.variate.internal.Checks;
import dev.variate.internal.NormalQuantile;
import dev.variate.internal.NormalZiggurat;
import dev.variate.random.NormalSamplers;
import dev.variate.random.Sfc64;
import dev.variate.random.kernel.Draws;
import java.util.List;
import java.util.Map;
import org.apache.commons.numbers.gamma.Erf;
import org.apache.commons.numbers.gamma.InverseErf;
import org.jspecify.annotations.Nullable;

/**
 * The size of a normal of mean 0, with density {@code sqrt(2 / pi) exp(-(x / scale)^2 / 2) / scale}
 * for x &ge; 0. The scale is positive and finite.
 *
 * <p>A draw is the scale times the size of a ziggurat normal.
 */
public final class HalfNormal extends Ranged {
  private static final long serialVersionUID = 1;
  private static final double SQRT_TWO = Math.sqrt(2);

  private final double scale;
  private final transient double logHalfScale;

  private HalfNormal(double scale) {
    this.scale = scale;
    logHalfScale = Math.log(scale) - Math.log(2);
  }

  /** Returns the size of a normal whose sd is the scale. */
  public static HalfNormal of(double scale) {
    return new HalfNormal(Checks.positive("HalfNormal: scale", scale));
  }

  /** Returns the maximum-likelihood fit to values that are not negative and not all 0. */
  public static HalfNormal fit(double[] values) {
    return fit(values, null);
  }

  /** Returns the fit with a non-negative weight per value; null weighs them equally. */
  public static HalfNormal fit(double[] values, double @Nullable [] weights) {
    FitData data = FitData.of("HalfNormal.fit", values, weights);
    return of(StrictMath.hypot(data.requireMagnitudes().mean(), data.sd()));
  }

  /** Returns the scale. */
  public double getScale() {
    return scale;
  }

  @Override
  protected List<Map.Entry<String, Object>> parameters() {
    return List.of(Map.entry("scale", scale));
  }

  @Override
  public double getMean() {
    return scale * Math.sqrt(2 / Math.PI);
  }

  @Override
  public double getStandardDeviation() {
    return scale * Math.sqrt(1 - 2 / Math.PI);
  }

  @Override
  public double getEntropy() {
    return NormalKernel.entropy(logHalfScale);
  }

  @Override
  double klWithinFamily(AbstractDistribution other) {
    return Normal.of(0, scale).klWithinFamily(Normal.of(0, ((HalfNormal) other).scale));
  }

  @Override
  public double logProb(double x) {
    return x >= 0 ? inside(x) : outside(x);
  }

  private double inside(double x) {
    return NormalKernel.logProb(x / scale) - logHalfScale;
  }

  @Override
  protected void logProbs(double[] points, double[] out) {
    if (!supportsAll(points)) {
      super.logProbs(points, out);
      return;
    }
    for (int i = 0; i < points.length; i++) {
      out[i] = inside(points[i]);
    }
  }

  @Override
  public double cdf(double x) {
    return x <= 0 ? 0 : Erf.value(x / scale / SQRT_TWO);
  }

  @Override
  public double sf(double x) {
    return x <= 0 ? 1 : 2 * NormalTail.cdf(-x / scale);
  }

  @Override
  protected double lowerQuantile(double p) {
    return scale * (SQRT_TWO * InverseErf.value(p));
  }

  @Override
  protected double upperQuantile(double p) {
    return -scale * NormalQuantile.at(Math.max(p / 2, Double.MIN_VALUE));
  }

  @Override
  public double sample(UniformSource rng) {
    return fold(Draws.normal(rng));
  }

  @Override
  public void fill(UniformSource rng, float[] out, int from, int to) {
    NormalSamplers.ziggurat().fill(rng, 0, scale, out, from, to);
    for (int i = from; i < to; i++) {
      out[i] = Math.abs(out[i]);
    }
  }

  @Override
  protected void draw(UniformSource rng, double[] out, int from, int to) {
    if (rng instanceof Sfc64 fast) {
      int i = drawCommon(fast, out, from, to);
      while (i < to) {
        out[i] = fold(NormalZiggurat.rare(fast));
        i = drawCommon(fast, out, i + 1, to);
      }
    } else {
      NormalSamplers.ziggurat().fill(rng, out, from, to);
      for (int i = from; i < to; i++) {
        out[i] = fold(out[i]);
      }
    }
  }

  /** Writes the ziggurat's common case up to the first rare one, and returns that index or to. */
  private int drawCommon(Sfc64 rng, double[] out, int from, int to) {
    Sfc64 local = rng.copy();
    int i = from;
    for (; i < to; i++) {
      long word = local.bits64();
      if (!NormalZiggurat.isCommon(word)) {
        break;
      }
      out[i] = fold(NormalZiggurat.common(word));
    }
    rng.moveTo(local);
    return i;
  }

  private double fold(double z) {
    return scale * Math.abs(z);
  }

  private Object readResolve() {
    return of(scale);
  }
}
