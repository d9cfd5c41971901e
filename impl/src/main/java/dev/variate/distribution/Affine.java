package dev.variate.distribution;

import dev.variate.UniformSource;
import dev.variate.internal.Checks;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The distribution of {@code scale * X + shift}. Its draws are those of X, mapped. */
final class Affine extends AbstractContinuousDistribution {
  private static final long serialVersionUID = 1;

  private final AbstractContinuousDistribution base;
  private final double scale;
  private final double shift;

  private Affine(AbstractContinuousDistribution base, double scale, double shift) {
    this.base = base;
    this.scale = scale;
    this.shift = shift;
  }

  static AbstractContinuousDistribution of(
      AbstractContinuousDistribution base, double scale, double shift) {
    if (base instanceof Affine inner) {
      return of(inner.base, scale * inner.scale, scale * inner.shift + shift);
    }
    Checks.positive("the magnitude of the combined scale", Math.abs(scale));
    Checks.finite("the combined shift", shift);
    return scale == 1 && shift == 0 ? base : new Affine(base, scale, shift + 0.0);
  }

  @Override
  protected List<Map.Entry<String, Object>> parameters() {
    return List.of(Map.entry("base", base), Map.entry("scale", scale), Map.entry("shift", shift));
  }

  @Override
  public double getMean() {
    return forward(base.getMean());
  }

  @Override
  public double getVariance() {
    return scale * base.getVariance() * scale;
  }

  @Override
  public double getStandardDeviation() {
    return Math.abs(scale) * base.getStandardDeviation();
  }

  @Override
  public double getEntropy() {
    return base.getEntropy() + Math.log(Math.abs(scale));
  }

  @Override
  public double getLowerBound() {
    return forward(scale > 0 ? base.getLowerBound() : base.getUpperBound());
  }

  @Override
  public double getUpperBound() {
    return forward(scale > 0 ? base.getUpperBound() : base.getLowerBound());
  }

  @Override
  public double logProb(double y) {
    return base.logProb(backward(y)) - Math.log(Math.abs(scale));
  }

  @Override
  public double cdf(double y) {
    return scale > 0 ? base.cdf(backward(y)) : base.sf(backward(y));
  }

  @Override
  public double sf(double y) {
    return scale > 0 ? base.sf(backward(y)) : base.cdf(backward(y));
  }

  @Override
  protected double lowerQuantile(double p) {
    return forward(scale > 0 ? base.quantile(p) : base.inverseSf(p));
  }

  @Override
  protected double upperQuantile(double p) {
    return forward(scale > 0 ? base.inverseSf(p) : base.quantile(p));
  }

  @Override
  public double sample(UniformSource rng) {
    return forward(base.sample(rng));
  }

  @Override
  protected void draw(UniformSource rng, double[] out, int from, int to) {
    base.fill(rng, out, from, to);
    for (int i = from; i < to; i++) {
      out[i] = forward(out[i]);
    }
  }

  private double forward(double x) {
    return scale * x + shift;
  }

  /** Inverts the map so that rounding takes no point across a bound, in either direction. */
  private double backward(double y) {
    double x = (y - shift) / scale;
    if (y < getLowerBound() || y > getUpperBound()) {
      return (y < getLowerBound() ? -scale : scale) * Double.POSITIVE_INFINITY;
    }
    if (y == forward(base.getLowerBound())) {
      return base.getLowerBound();
    }
    return y == forward(base.getUpperBound()) ? base.getUpperBound() : base.withinSupport(x);
  }

  private Object readResolve() {
    return of(Objects.requireNonNull(base), scale, shift);
  }
}
