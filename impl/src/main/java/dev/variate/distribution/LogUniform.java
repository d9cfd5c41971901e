package dev.variate.distribution;

import dev.variate.UniformSource;
import dev.variate.internal.Block;
import dev.variate.internal.Checks;
import dev.variate.random.kernel.Draws;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The distribution whose logarithm is uniform, with density {@code 1 / (x ln(high / low))} on [low,
 * high]: the usual prior for a learning rate. The bounds are finite, with {@link Double#MIN_NORMAL}
 * &le; low &lt; high.
 *
 * <p>A draw inverts the cdf at one uniform, and stays within the bounds, in float too.
 */
public final class LogUniform extends Ranged {
  private static final long serialVersionUID = 1;

  private final transient double span;

  private LogUniform(double low, double high) {
    super(low, high);
    span = Scales.logRatio(high, low);
  }

  /** Returns the log-uniform distribution between two bounds, given as values and not as logs. */
  public static LogUniform of(double low, double high) {
    if (Scales.checked("LogUniform: low", low) >= Checks.finite("LogUniform: high", high)) {
      throw Checks.refusal("LogUniform: low", "be below high " + high, low);
    }
    return new LogUniform(low, high);
  }

  /** Returns the maximum-likelihood fit to positive values that vary: the least to the greatest. */
  public static LogUniform fit(double[] values) {
    return fit(values, null);
  }

  /** Returns the fit to the values whose weight is not 0; null weighs them equally. */
  public static LogUniform fit(double[] values, double @Nullable [] weights) {
    FitData data = FitData.of("LogUniform.fit", values, weights);
    return of(data.require("be positive", x -> x > 0).requireSpread().min(), data.max());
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
    return List.of(Map.entry("low", low), Map.entry("high", high));
  }

  @Override
  public double getMean() {
    return (high - low) / span;
  }

  @Override
  public double getStandardDeviation() {
    return getMean() * Math.sqrt(cothExcess(span / 2));
  }

  /** Returns h coth h - 1, by Lambert's continued fraction where that difference cancels. */
  private static double cothExcess(double h) {
    if (h > 1) {
      return h / Math.tanh(h) - 1;
    }
    double fraction = 0;
    for (int k = 21; k >= 3; k -= 2) {
      fraction = h * h / (k + fraction);
    }
    return fraction;
  }

  @Override
  public double getEntropy() {
    return Math.log(Math.sqrt(low) * Math.sqrt(high)) + keptLog(span);
  }

  @Override
  double klWithinFamily(AbstractDistribution other) {
    LogUniform q = (LogUniform) other;
    return reachesBeyond(q) ? Double.POSITIVE_INFINITY : q.keptLog(q.span) - keptLog(span);
  }

  @Override
  public double logProb(double x) {
    return x >= low && x <= high ? -keptLog(span) - Math.log(x) : outside(x);
  }

  @Override
  protected void logProbs(double[] points, double[] out) {
    Passes.score(
        this,
        low,
        points,
        out,
        (values, spare, work, n) -> {
          Block.log(values, work, n);
          Block.scale(-keptLog(span), -1, values, 0, n);
        });
  }

  @Override
  public double cdf(double x) {
    return Math.min(1, Scales.logRatio(withinSupport(x), low) / span);
  }

  @Override
  public double sf(double x) {
    return Math.min(1, Scales.logRatio(high, withinSupport(x)) / span);
  }

  @Override
  protected double lowerQuantile(double p) {
    return Scales.timesExp(low, span * p);
  }

  @Override
  protected double upperQuantile(double p) {
    return Scales.timesExp(high, -span * p);
  }

  @Override
  public double sample(UniformSource rng) {
    return withinSupport(Scales.timesExp(low, span * Draws.uniform(rng)));
  }

  @Override
  protected void draw(UniformSource rng, double[] out, int from, int to) {
    drawInPasses(
        rng,
        out,
        from,
        to,
        (values, spare, work, n) -> {
          rng.fillUniform(values, 0, n);
          Scales.timesExp(low, span, values, work, n);
          for (int i = 0; i < n; i++) {
            values[i] = Math.min(values[i], high);
          }
        });
  }

  private Object readResolve() {
    return of(low, high);
  }
}
