package dev.variate.distribution;

import dev.variate.UniformSource;
import dev.variate.internal.Block;
import dev.variate.internal.Checks;
import dev.variate.random.kernel.Draws;
import java.util.List;
import java.util.Map;

/**
 * The distribution whose density rises in a straight line from low to the mode, and falls in one to
 * high. It needs low &le; mode &le; high, and a width {@code high - low} that is positive and
 * finite.
 *
 * <p>A draw inverts the cdf at one uniform, and stays within the bounds, in float too.
 */
public final class Triangular extends Ranged {
  private static final long serialVersionUID = 1;

  private final double mode;
  private final transient double width;
  // The mass on each side of the mode.
  private final transient double left;
  private final transient double right;

  private Triangular(double low, double mode, double high) {
    super(low, high);
    this.mode = mode + 0.0;
    width = high - low;
    left = (mode - low) / width;
    right = (high - mode) / width;
  }

  /** Returns the triangular distribution with its peak at the mode. */
  public static Triangular of(double low, double mode, double high) {
    Checks.positive("Triangular: high - low", high - low);
    if (!(low <= mode && mode <= high)) {
      throw Checks.refusal("Triangular: mode", "be in [" + low + ", " + high + "]", mode);
    }
    return new Triangular(low, mode, high);
  }

  /** Returns the lower bound. */
  public double getLow() {
    return low;
  }

  /** Returns where the density peaks. */
  public double getMode() {
    return mode;
  }

  /** Returns the upper bound. */
  public double getHigh() {
    return high;
  }

  @Override
  protected List<Map.Entry<String, Object>> parameters() {
    return List.of(Map.entry("low", low), Map.entry("mode", mode), Map.entry("high", high));
  }

  @Override
  public double getMean() {
    return low / 3 + high / 3 + mode / 3;
  }

  @Override
  public double getStandardDeviation() {
    return width * Math.sqrt((1 - left * right) / 18);
  }

  @Override
  public double getEntropy() {
    return 0.5 - logPeak();
  }

  /**
   * Integrates in this distribution's own units, in which doubles resolve it however narrow it is.
   */
  @Override
  double klWithinFamily(AbstractDistribution other) {
    Triangular q = (Triangular) other;
    if (reachesBeyond(q)) {
      return Double.POSITIVE_INFINITY;
    }
    Triangular moved = q.plus(-low);
    return -Quadrature.expectation(
            of(0, left, 1), y -> moved.logShareOfPeak(y * width), Quadrature.SMOOTH)
        + (Scales.logRatio(q.width, width) - 0.5);
  }

  @Override
  public double logProb(double x) {
    return x >= low && x <= high ? logPeak() + logShareOfPeak(x) : outside(x);
  }

  private double logPeak() {
    return LOG_TWO - keptLog(width);
  }

  private double logShareOfPeak(double x) {
    if (x == mode) {
      return 0;
    }
    return x < mode ? Scales.logRatio(x - low, mode - low) : Scales.logRatio(high - x, high - mode);
  }

  @Override
  protected void logProbs(double[] points, double[] out) {
    Passes.score(
        this,
        low,
        points,
        out,
        (values, spare, work, n) -> {
          for (int i = 0; i < n; i++) {
            values[i] =
                Math.min((values[i] - low) / (mode - low), (high - values[i]) / (high - mode));
          }
          for (int i = 0; i < n; i++) {
            values[i] = values[i] < Double.MIN_NORMAL ? 0 : values[i]; // a subnormal lacks digits
          }
          Block.log(values, work, n);
          Block.scale(logPeak(), 1, values, 0, n);
        });
  }

  @Override
  public double cdf(double x) {
    return massUpTo(x, low, mode, high);
  }

  @Override
  public double sf(double x) {
    return massUpTo(-x, -high, -mode, -low);
  }

  private double massUpTo(double x, double start, double peak, double end) {
    if (x <= start || x >= end) {
      return x <= start ? 0 : 1;
    }
    if (x <= peak) {
      return (x - start) / width * ((x - start) / (peak - start));
    }
    // Adding the trapezium past the peak keeps the digits that 1 - sf would lose.
    return Math.min(
        1, (peak - start) / width + (x - peak) / width * (1 + (end - x) / (end - peak)));
  }

  @Override
  protected double lowerQuantile(double p) {
    return low + width * shareOfWidth(p, left, right);
  }

  @Override
  protected double upperQuantile(double p) {
    return high - width * shareOfWidth(p, right, left);
  }

  /** Returns how far from a bound the mass reaches p, given the masses near it and far from it. */
  private static double shareOfWidth(double p, double near, double far) {
    return p <= near
        ? Math.sqrt(p) * Math.sqrt(near)
        : (near + p * far) / (1 + Math.sqrt((1 - p) * far));
  }

  @Override
  public double sample(UniformSource rng) {
    double u = Draws.uniform(rng);
    return withinSupport(at(rise(u), fall(u)));
  }

  @Override
  protected void draw(UniformSource rng, double[] out, int from, int to) {
    drawInPasses(
        rng,
        out,
        from,
        to,
        (values, falls, work, n) -> {
          rng.fillUniform(values, 0, n);
          for (int i = 0; i < n; i++) {
            falls[i] = fall(values[i]);
          }
          for (int i = 0; i < n; i++) {
            values[i] = Math.min(at(rise(values[i]), falls[i]), high);
          }
        });
  }

  // A draw covers part of each side, which needs no branch on the side that it ends on.
  private double rise(double u) {
    return Math.sqrt(left * Math.min(u, left));
  }

  private double fall(double u) {
    return right - Math.sqrt(right * Math.min(1 - u, right));
  }

  private double at(double rise, double fall) {
    return low + width * (rise + Math.abs(fall));
  }

  @Override
  public Triangular plus(double c) {
    return of(low + shift(c), mode + c, high + c);
  }

  private Object readResolve() {
    return of(low, mode, high);
  }
}
