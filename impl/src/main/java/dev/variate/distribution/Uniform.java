package dev.variate.distribution;

import dev.variate.UniformSource;
import dev.variate.random.kernel.Draws;
import dev.variate.support.Interval;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The uniform distribution, with density {@code 1 / (high - low)} on [low, high]. The bounds are
 * finite with low &lt; high, and their difference may overflow.
 *
 * <p>A draw is {@code low + (high - low) u}, kept below high, in float too. Fills are the source's
 * own {@code fillUniform}.
 */
public final class Uniform extends Ranged {
  private static final long serialVersionUID = 1;

  private final transient Interval interval;
  // Lengths are halved where high - low would overflow: the unit is then 1/2.
  private final transient double unit;
  private final transient double width;

  private Uniform(double low, double high) {
    super(low, high);
    interval = new Interval(low, high);
    unit = Double.isFinite(high - low) ? 1 : 0.5;
    width = length(low, high);
  }

  /** Returns the uniform distribution between two bounds. */
  public static Uniform of(double low, double high) {
    return new Uniform(low, high);
  }

  /** Returns the maximum-likelihood fit, from the least value to the greatest. They must differ. */
  public static Uniform fit(double[] values) {
    return fit(values, null);
  }

  /** Returns the fit to the values whose weight is not 0; null weighs them equally. */
  public static Uniform fit(double[] values, double @Nullable [] weights) {
    FitData data = FitData.of("Uniform.fit", values, weights);
    return of(data.requireSpread().min(), data.max());
  }

  /** Returns the lower bound. */
  public double getLow() {
    return low;
  }

  /** Returns the upper bound, which is never drawn. */
  public double getHigh() {
    return high;
  }

  @Override
  protected List<Map.Entry<String, Object>> parameters() {
    return List.of(Map.entry("low", low), Map.entry("high", high));
  }

  @Override
  public double getMean() {
    return low / 2 + high / 2;
  }

  @Override
  public double getVariance() {
    return width / 12 * width;
  }

  @Override
  public double getStandardDeviation() {
    return width / (unit * Math.sqrt(12));
  }

  @Override
  public double getEntropy() {
    return logWidth();
  }

  @Override
  double klWithinFamily(AbstractDistribution other) {
    Uniform q = (Uniform) other;
    return reachesBeyond(q) ? Double.POSITIVE_INFINITY : q.logWidth() - logWidth();
  }

  @Override
  public double logProb(double x) {
    return x >= low && x <= high ? -logWidth() : outside(x);
  }

  @Override
  protected void logProbs(double[] points, double[] out) {
    Supports.scoreAlikeBetween(points, low, high, -logWidth(), out);
  }

  @Override
  public double cdf(double x) {
    return length(low, withinSupport(x)) / width;
  }

  @Override
  public double sf(double x) {
    return length(withinSupport(x), high) / width;
  }

  @Override
  protected double lowerQuantile(double p) {
    return low + p / unit * width;
  }

  @Override
  protected double upperQuantile(double p) {
    return high - p / unit * width;
  }

  @Override
  public double sample(UniformSource rng) {
    return interval.at(Draws.uniform(rng));
  }

  @Override
  public void fill(UniformSource rng, double[] out, int from, int to) {
    rng.fillUniform(low, high, out, from, to);
  }

  @Override
  public void fill(UniformSource rng, float[] out, int from, int to) {
    rng.fillUniform(low, high, out, from, to);
  }

  @Override
  public Uniform times(double a) {
    return factor(a) > 0 ? of(a * low, a * high) : of(a * high, a * low);
  }

  @Override
  public Uniform plus(double c) {
    return of(low + shift(c), high + c);
  }

  private double logWidth() {
    return unit == 1 ? keptLog(width) : keptLog(width) + LOG_TWO;
  }

  private double length(double from, double to) {
    return unit * to - unit * from;
  }

  private Object readResolve() {
    return of(low, high);
  }
}
