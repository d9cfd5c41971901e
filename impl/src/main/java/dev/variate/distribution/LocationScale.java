package dev.variate.distribution;

import dev.variate.ContinuousDistribution;
import dev.variate.distribution.kernel.NormalKernel;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;

/**
 * A family on the whole line whose members are {@code location + scale * Z} for one standard Z. Z
 * is taken to be symmetric about 0; a family that is not overrides whatever mirrors it.
 */
public abstract class LocationScale extends Ranged {
  private static final long serialVersionUID = 1;

  final double location;
  final double scale;

  LocationScale(double location, double scale) {
    super(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);
    this.location = location + 0.0; // -0.0 is the same location
    this.scale = scale;
  }

  /** Returns the member of this family with other parameters, which it checks. */
  abstract LocationScale with(double location, double scale);

  abstract double standardCdf(double z);

  /** Returns the z whose cdf is p, for p in (0, 1/2]. */
  abstract double standardQuantile(double p);

  /** Returns the location. */
  public double getLocation() {
    return location;
  }

  /** Returns the scale. */
  public double getScale() {
    return scale;
  }

  @Override
  protected List<Map.Entry<String, Object>> parameters() {
    return List.of(Map.entry("location", location), Map.entry("scale", scale));
  }

  @Override
  public double getMean() {
    return location;
  }

  @Override
  public double cdf(double x) {
    return standardCdf(standardize(x));
  }

  @Override
  public double sf(double x) {
    return standardCdf(-standardize(x));
  }

  @Override
  protected double lowerQuantile(double p) {
    return at(standardQuantile(p));
  }

  @Override
  protected double upperQuantile(double p) {
    return at(-standardQuantile(p));
  }

  @Override
  public ContinuousDistribution times(double a) {
    return with(factor(a) * location, Math.abs(a) * scale);
  }

  @Override
  public ContinuousDistribution plus(double c) {
    return with(location + shift(c), scale);
  }

  final double logScale() {
    return keptLog(scale);
  }

  /** Tells whether (x - location) (1 / scale) is {@link #standardize} to rounding, for every x. */
  final boolean canMultiply() {
    return Math.abs(location) < 1e200 && scale > 1e-200 && scale < 1e200;
  }

  final double standardize(double x) {
    return NormalKernel.standardize(x, location, scale);
  }

  final double at(double z) {
    return location + scale * z;
  }

  /** Maps a uniform to a value strictly between -1/2 and 1/2, symmetrically and exactly. */
  static double centered(double u) {
    return u - 0.5 + HALF_STEP;
  }

  /**
   * Maximizes the likelihood from this start by EM, for a family that is a scale mixture of normals
   * (Dempster, Laird and Rubin 1980, "Iteratively reweighted least squares").
   *
   * @param precision minus the slope of the standard log density, divided by z
   */
  final LocationScale reweighted(FitData data, DoubleUnaryOperator precision) {
    FitData standard = data.map(this::standardize);
    double center = 0;
    double spread = 1;
    for (int step = 0; step < 2000; step++) {
      FitData z = standard.standardized(center, spread);
      double shift = z.mean(v -> precision.applyAsDouble(v) * v) / z.mean(precision);
      double stretch =
          Math.sqrt(z.mean(v -> precision.applyAsDouble(v) * (v - shift) * (v - shift)));
      center += spread * shift;
      spread *= stretch;
      if (Math.abs(shift) + Math.abs(stretch - 1) < 1e-13) {
        return with(at(center), scale * spread);
      }
    }
    throw new IllegalArgumentException(
        getClass().getSimpleName()
            + ".fit: the likelihood must have a clear maximum, but the values"
            + " split into two equal clusters or nearly half of them coincide");
  }

  final Object readResolve() {
    return with(location, scale);
  }
}
