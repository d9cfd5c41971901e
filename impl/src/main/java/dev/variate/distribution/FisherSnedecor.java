package dev.variate.distribution;

import dev.variate.UniformSource;
import dev.variate.distribution.kernel.RatioSampler;
import dev.variate.distribution.kernel.Shapes;
import dev.variate.distribution.kernel.Simplex;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The F distribution: the ratio of two {@link ChiSquared} variables, each divided by its degrees of
 * freedom. Its density is proportional to {@code x^(df1/2 - 1) (1 + x df1 / df2)^(-(df1 + df2)/2)}
 * for x &ge; 0. Both df lie in [1e-150, 1e150], and need not be whole.
 *
 * <p>A draw is that ratio of two {@link Gamma} draws. With tiny df it may round to 0 or Infinity.
 */
public final class FisherSnedecor extends AbstractLogConcave {
  private static final long serialVersionUID = 1;

  private final double df1;
  private final double df2;
  private final transient double oddsAtOne;
  private final transient RatioSampler sampler;

  // Draws do not need this. Threads may race for it: each would find the same value.
  private transient @Nullable VarianceRatio ratio;

  private FisherSnedecor(double df1, double df2) {
    this.df1 = df1;
    this.df2 = df2;
    oddsAtOne = df1 / df2;
    sampler = new RatioSampler(df1 / 2, df2 / 2);
  }

  /** Returns the distribution with df1 degrees of freedom above the line and df2 below it. */
  public static FisherSnedecor of(double df1, double df2) {
    return new FisherSnedecor(
        Shapes.shape("FisherSnedecor: df1", df1), Shapes.shape("FisherSnedecor: df2", df2));
  }

  /** Returns {@link #of(double, double)}. */
  public static FisherSnedecor of(int df1, int df2) {
    return of((double) df1, (double) df2);
  }

  /** Returns the degrees of freedom of the numerator. */
  public double getDf1() {
    return df1;
  }

  /** Returns the degrees of freedom of the denominator. */
  public double getDf2() {
    return df2;
  }

  @Override
  public double getMean() {
    return df2 > 2 ? df2 / (df2 - 2) : Double.POSITIVE_INFINITY;
  }

  @Override
  public double getVariance() {
    return df2 > 4
        ? 2 * getMean() * getMean() * ((df1 + (df2 - 2)) / df1) / (df2 - 4)
        : Double.POSITIVE_INFINITY;
  }

  @Override
  public double getEntropy() {
    return ratio().entropy(1);
  }

  @Override
  public double logProb(double x) {
    if (x < 0) {
      return Double.NEGATIVE_INFINITY;
    }
    double logX = Math.log(x);
    if (x == 0) {
      return Simplex.logPower(df1 / 2, logX);
    }
    double odds = x * oddsAtOne;
    return ratio().logProbOfLog(odds, ratio().logOdds(logX), ratio().shortfall(odds, x - 1)) - logX;
  }

  @Override
  public double cdf(double x) {
    double odds = x * oddsAtOne;
    return x <= 0
        ? 0
        : ratio().lower(odds, () -> ratio().logOdds(Math.log(x)), ratio().shortfall(odds, x - 1));
  }

  @Override
  public double sf(double x) {
    double odds = x * oddsAtOne;
    return x <= 0
        ? 1
        : ratio().upper(odds, () -> ratio().logOdds(Math.log(x)), ratio().shortfall(odds, x - 1));
  }

  @Override
  public double sample(UniformSource rng) {
    return sampler.sample(rng);
  }

  @Override
  protected void draw(UniformSource rng, double[] out, int from, int to) {
    sampler.fill(rng, out, from, to);
  }

  @Override
  double roughQuantile(double z) {
    return VarianceRatio.roughQuantile(df1 / 2, df2 / 2, z);
  }

  @Override
  double slope(double x) {
    return ratio().shortfall(x * oddsAtOne, x - 1);
  }

  @Override
  double klWithinFamily(AbstractDistribution q) {
    return ratio().kl(((FisherSnedecor) q).ratio());
  }

  @Override
  protected List<Map.Entry<String, Object>> parameters() {
    return List.of(Map.entry("df1", df1), Map.entry("df2", df2));
  }

  private VarianceRatio ratio() {
    VarianceRatio known = ratio;
    if (known == null) {
      known = new VarianceRatio(df1, df2);
      ratio = known;
    }
    return known;
  }

  private Object readResolve() {
    return of(df1, df2);
  }
}
