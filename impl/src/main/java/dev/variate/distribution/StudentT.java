package dev.variate.distribution;

import dev.variate.UniformSource;
import dev.variate.distribution.kernel.GammaSampler;
import dev.variate.distribution.kernel.Shapes;
import dev.variate.internal.Block;
import dev.variate.random.kernel.Draws;
import java.util.List;
import java.util.Map;
import org.apache.commons.numbers.gamma.LogBeta;
import org.jspecify.annotations.Nullable;

/**
 * Student's t distribution, with a density proportional to {@code (1 + x^2 / df)^(-(df + 1) / 2)}.
 * The df lie in [1e-150, 1e150], and need not be whole. For a location and scale use {@code
 * times(scale).plus(location)}.
 *
 * <p>A draw is a ziggurat normal divided by the root of a {@link Gamma} draw of mean 1. With tiny
 * df it may round to an infinity.
 */
public final class StudentT extends AbstractLogConcave {
  private static final long serialVersionUID = 1;

  private final double df;
  private final transient double inverseDf;
  private final transient double power;
  private final transient GammaSampler sampler;

  // Draws do not need this. Threads may race for it: each would find the same value.
  private transient @Nullable Scoring scoring;

  private record Scoring(VarianceRatio square, double logMode) {}

  private StudentT(double df) {
    this.df = df;
    power = 0.5 * (df + 1);
    inverseDf = 1 / df;
    sampler = new GammaSampler(df / 2);
  }

  /** Returns the distribution with df degrees of freedom. */
  public static StudentT of(double df) {
    return new StudentT(Shapes.shape("StudentT: df", df));
  }

  /** Returns {@link #of(double)}. */
  public static StudentT of(int df) {
    return of((double) df);
  }

  /** Returns the degrees of freedom. */
  public double getDf() {
    return df;
  }

  @Override
  public double getMean() {
    return df > 1 ? 0 : Double.NaN;
  }

  @Override
  public double getVariance() {
    return df > 2 ? df / (df - 2) : df > 1 ? Double.POSITIVE_INFINITY : Double.NaN;
  }

  @Override
  public double getEntropy() {
    return scoring().square.entropy(0.5) + LOG_TWO; // the sign is one more bit
  }

  @Override
  public double getLowerBound() {
    return Double.NEGATIVE_INFINITY;
  }

  @Override
  public double getUpperBound() {
    return Double.POSITIVE_INFINITY;
  }

  @Override
  public double logProb(double x) {
    return logProb(x, Math.log(1 + odds(x)));
  }

  @Override
  protected void logProbs(double[] points, double[] out) {
    Block logs = new Block(points.length);
    for (int start = 0, n; start < points.length; start += n) {
      n = Math.min(Block.SIZE, points.length - start);
      for (int i = 0; i < n; i++) {
        logs.values[i] = 1 + odds(points[start + i]);
      }
      logs.log(n);
      for (int i = 0; i < n; i++) {
        out[start + i] = logProb(points[start + i], logs.values[i]);
      }
    }
  }

  @Override
  public double cdf(double x) {
    return sf(-x);
  }

  @Override
  public double sf(double x) {
    double odds = odds(x);
    double tail =
        0.5
            * scoring()
                .square
                .upper(odds, () -> logOdds(x), scoring().square.shortfall(odds, x * x - 1));
    return x < 0 ? 1 - tail : tail;
  }

  @Override
  protected double lowerQuantile(double p) {
    return 0 - upperQuantile(p);
  }

  @Override
  protected double upperQuantile(double p) {
    return p == 0.5 ? 0 : super.upperQuantile(p);
  }

  @Override
  public double sample(UniformSource rng) {
    double z = Draws.normal(rng);
    double factor = Math.sqrt(0.5 * df / sampler.body(rng));
    return df < 2
        ? Math.copySign(
            GammaSampler.timesExp(Math.abs(z) * factor, -0.5 * sampler.exponent(rng)), z)
        : z * factor;
  }

  @Override
  protected void draw(UniformSource rng, double[] out, int from, int to) {
    for (int i = from; i < to; i++) {
      out[i] = sample(rng);
    }
  }

  @Override
  double roughQuantile(double z) {
    double first = (z * z + 1) / 4;
    double second = (5 * z * z + 1) * (z * z + 3) / 96;
    return z * (1 + (first + second * inverseDf) * inverseDf); // Fisher's (1925) expansion
  }

  @Override
  double slope(double x) {
    return 1 - (df + 1) / (1 + 1 / odds(x));
  }

  @Override
  double klWithinFamily(AbstractDistribution q) {
    return scoring().square.kl(((StudentT) q).scoring().square);
  }

  @Override
  protected List<Map.Entry<String, Object>> parameters() {
    return List.of(Map.entry("df", df));
  }

  /** Returns the log density, given the log of the rounded 1 + x^2 / df. */
  private double logProb(double x, double logOfSum) {
    double odds = odds(x);
    double sum = 1 + odds;
    // Large df magnify what rounding the sum lost, so that is put back.
    double lost = df < 100 ? 0 : (odds - (sum - 1)) / sum;
    return scoring().logMode - power * (sum <= Double.MAX_VALUE ? logOfSum + lost : logOdds(x));
  }

  private double odds(double x) {
    return x * inverseDf * x;
  }

  private double logOdds(double x) {
    return scoring().square.logOdds(2 * Math.log(Math.abs(x)));
  }

  private Scoring scoring() {
    Scoring known = scoring;
    if (known == null) {
      known =
          new Scoring(new VarianceRatio(1, df), -LogBeta.value(df / 2, 0.5) - 0.5 * Math.log(df));
      scoring = known;
    }
    return known;
  }

  private Object readResolve() {
    return of(df);
  }
}
