package dev.variate.distribution;

import dev.variate.UniformSource;
import dev.variate.distribution.kernel.NormalKernel;
import dev.variate.distribution.kernel.NormalTail;
import dev.variate.distribution.kernel.TruncatedNormalSampler;
import dev.variate.internal.Checks;
import dev.variate.internal.NormalQuantile;
import dev.variate.internal.Portable;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;

/**
 * A normal distribution conditioned on lying in [low, high]. The bounds are absolute, not in sds,
 * and may be infinite. The sd lies in [1e-150, 1e150], and the interval must come within 1e100 sds
 * of the mean. Everything is measured from the mode, so a far or narrow interval loses no digits.
 *
 * <p>Draws come by rejection from ziggurat normals, uniforms or exponentials (Robert 1995), in at
 * most 2.3 tries on average, and stay within the bounds, in float too.
 */
public final class TruncatedNormal extends Ranged {
  private static final long serialVersionUID = 1;
  private static final double SD_LIMIT = 1e150;
  private static final double DISTANCE_LIMIT = 1e100;

  /** Where the log density has fallen by this much, what lies beyond adds nothing to a moment. */
  private static final double NEGLIGIBLE_DROP = 50;

  private final double mean;
  private final double sd;
  private final transient double mode;
  private final transient double modeZ;
  // The area under the density, once that is scaled to be 1 at the mode.
  private final transient double area;
  private final transient double logArea;
  private final transient double uncutMass;
  private final transient TruncatedNormalSampler sampler;

  private TruncatedNormal(double mean, double sd, double low, double high) {
    super(low, high);
    this.mean = mean + 0.0;
    this.sd = sd;
    mode = withinSupport(this.mean);
    modeZ = (mode - mean) / sd;
    if (Math.abs(modeZ) > DISTANCE_LIMIT) {
      throw Checks.refusal(
          "TruncatedNormal: the distance from mean to the interval",
          "be at most 1e100 sds",
          Math.abs(modeZ));
    }
    area = areaBetween(low, high, 1);
    logArea = Math.log(area);
    uncutMass = area / sd * Portable.exp(NormalKernel.logProb(modeZ));
    sampler = new TruncatedNormalSampler(this.mean, sd, this.low, this.high, uncutMass);
  }

  /** Returns the normal of this mean and sd, cut to [low, high]. */
  public static TruncatedNormal of(double mean, double sd, double low, double high) {
    Checks.finite("TruncatedNormal: mean", mean);
    if (!(sd >= 1 / SD_LIMIT && sd <= SD_LIMIT)) {
      throw Checks.refusal("TruncatedNormal: sd", "be in [1e-150, 1e150]", sd);
    }
    if (!(low < high)) {
      throw Checks.refusal("TruncatedNormal: low", "be below high " + high, low);
    }
    return new TruncatedNormal(mean, sd, low, high);
  }

  /** Returns the mean of the normal before it was cut. */
  public double getLocation() {
    return mean;
  }

  /** Returns the sd of the normal before it was cut. */
  public double getScale() {
    return sd;
  }

  /** Returns the lower bound. */
  public double getLow() {
    return low;
  }

  /** Returns the upper bound. */
  public double getHigh() {
    return high;
  }

  @Override
  protected List<Map.Entry<String, Object>> parameters() {
    return List.of(
        Map.entry("mean", mean),
        Map.entry("sd", sd),
        Map.entry("low", low),
        Map.entry("high", high));
  }

  @Override
  public double getMean() {
    return mode + meanOffset();
  }

  @Override
  public double getStandardDeviation() {
    double center = meanOffset() / area;
    return area * Math.sqrt(moment(y -> (y - center) * (y - center)));
  }

  @Override
  public double getEntropy() {
    return logArea + meanDropOf(this);
  }

  @Override
  double klWithinFamily(AbstractDistribution other) {
    TruncatedNormal q = (TruncatedNormal) other;
    if (reachesBeyond(q)) {
      return Double.POSITIVE_INFINITY;
    }
    return Scales.logRatio(q.area, area) + meanDropOf(q) - meanDropOf(this);
  }

  @Override
  public double logProb(double x) {
    return x >= low && x <= high ? inside(x) : outside(x);
  }

  private double inside(double x) {
    return -drop(x - mode) - logArea;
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
    return x >= high ? 1 : Math.min(1, areaBetween(low, withinSupport(x), area));
  }

  @Override
  public double sf(double x) {
    return x <= low ? 1 : Math.min(1, areaBetween(withinSupport(x), high, area));
  }

  @Override
  protected double lowerQuantile(double p) {
    double z = uncutQuantile((low - mean) / sd, p);
    return Double.isNaN(z) ? super.lowerQuantile(p) : mean + sd * z;
  }

  @Override
  protected double upperQuantile(double p) {
    double z = uncutQuantile((mean - high) / sd, p);
    return Double.isNaN(z) ? super.upperQuantile(p) : mean - sd * z;
  }

  @Override
  public double sample(UniformSource rng) {
    return sampler.sample(rng);
  }

  @Override
  protected void draw(UniformSource rng, double[] out, int from, int to) {
    sampler.fill(rng, out, from, to);
  }

  /** Returns the z with a share p of the mass between it and a bound, or NaN if that cancels. */
  private double uncutQuantile(double boundZ, double p) {
    double mass = p * uncutMass;
    double sign = boundZ < 0 ? 1 : -1;
    double level = NormalTail.cdf(sign * boundZ) + sign * mass;
    double z = sign * NormalQuantile.at(level);
    return mass >= Double.MIN_NORMAL && level * (4 + z * z) < 1024 * mass ? z : Double.NaN;
  }

  /** Returns by how much the log density falls from the mode to a point at this offset. */
  private double drop(double offset) {
    return TruncatedNormalSampler.drop(modeZ, offset / sd);
  }

  /** Returns the area between two points of the support, divided by a unit. */
  private double areaBetween(double from, double to, double unit) {
    if (from < mode && mode < to) {
      return (areaOutward(0, mode - from) + areaOutward(0, to - mode)) / unit;
    }
    double inner = from < mode ? to : from;
    double height = Portable.exp(-drop(inner - mode));
    return height == 0 ? 0 : height * (areaOutward(Math.abs(inner - mean) / sd, to - from) / unit);
  }

  /** Returns the area over a length that leads away from the mean, from a height of 1 at z. */
  private double areaOutward(double z, double length) {
    double step = length / sd;
    double drop = TruncatedNormalSampler.drop(z, step);
    if (!(drop < 0x1p-4)) {
      return sd
          * (NormalTail.millsRatio(z) - Portable.exp(-drop) * NormalTail.millsRatio(z + step));
    }
    // The two tails would cancel, so integrate the Taylor series, whose terms are Hermite's.
    double sum = 1;
    double previous = 0;
    double term = 1;
    for (int k = 1; Math.abs(term) + Math.abs(previous) > 1e-17; k++) {
      double next = -step * (z * term + step * previous) / k;
      previous = term;
      term = next;
      sum += term / (k + 1);
    }
    return length * sum;
  }

  /** Returns the mean less the mode. */
  private double meanOffset() {
    double near = Math.min(mode - low, high - mode);
    if (near == 0) {
      return area * moment(y -> y);
    }
    double nearHeight = Math.exp(-drop(near));
    if (nearHeight == 0) {
      return 0;
    }
    // The heights at the two bounds differ by a factor of e^-gap; expm1 keeps a small gap's digits.
    double lopsided = (high - mode) - (mode - low);
    double gap = TruncatedNormalSampler.drop(near / sd, Math.abs(lopsided) / sd);
    double pull =
        gap < 0x1p-53
            ? Math.abs(lopsided) / area * (high - low) / 2
            : sd / area * -Math.expm1(-gap) * sd;
    return Math.copySign(nearHeight * pull, lopsided);
  }

  /** Returns the mean of f((X - mode) / area). The closed forms cancel in a tail. */
  private double moment(DoubleUnaryOperator f) {
    double reach =
        sd
            * (2
                * NEGLIGIBLE_DROP
                / (Math.abs(modeZ) + Math.sqrt(modeZ * modeZ + 2 * NEGLIGIBLE_DROP)));
    return Quadrature.smooth(
        y -> f.applyAsDouble(y) * Math.exp(-drop(y * area)),
        Math.max(low - mode, -reach) / area,
        Math.min(high - mode, reach) / area);
  }

  /** Returns the mean, under this distribution, of q's drop, which is a quadratic. */
  private double meanDropOf(TruncatedNormal q) {
    double spread = getStandardDeviation() / q.sd;
    return q.drop(mode - q.mode + meanOffset()) + 0.5 * spread * spread;
  }

  private Object readResolve() {
    return of(mean, sd, low, high);
  }
}
