package dev.variate.distribution;

import dev.variate.UniformSource;
import dev.variate.distribution.kernel.BetaDensity;
import dev.variate.distribution.kernel.BetaSampler;
import dev.variate.distribution.kernel.Shapes;
import dev.variate.distribution.kernel.Simplex;
import dev.variate.internal.Block;
import dev.variate.internal.IncompleteBeta;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The beta distribution, with density {@code x^(alpha - 1) (1 - x)^(beta - 1) / B(alpha, beta)} on
 * [0, 1]. Both shapes lie in [1e-150, 1e150].
 *
 * <p>A draw is X / (X + Y) for two {@link Gamma} draws. With tiny shapes it often rounds to 0 or 1.
 */
public final class Beta extends AbstractLogConcave {
  private static final long serialVersionUID = 1;

  private final double alpha;
  private final double beta;
  private final transient BetaSampler sampler;

  // Draws do not need this. Threads may race for it: each would find the same value.
  private transient @Nullable Double constant;

  private Beta(double alpha, double beta) {
    this.alpha = alpha;
    this.beta = beta;
    sampler = new BetaSampler(alpha, beta);
  }

  /** Returns the distribution of mean alpha / (alpha + beta). */
  public static Beta of(double alpha, double beta) {
    return new Beta(Shapes.shape("Beta: alpha", alpha), Shapes.shape("Beta: beta", beta));
  }

  /** Returns the maximum-likelihood fit to values in (0, 1) that are not all equal. */
  public static Beta fit(double[] values) {
    return fit(values, null);
  }

  /** Returns the fit with a non-negative weight per value; null weighs them equally. */
  public static Beta fit(double[] values, double @Nullable [] weights) {
    FitData data =
        FitData.of("Beta.fit", values, weights)
            .require("lie strictly between 0 and 1", x -> x > 0 && x < 1)
            .requireSpread();
    double[] shapes =
        ShapeFit.dirichletShapes(
            "Beta.fit", new ShapeFit(data), new ShapeFit(data.map(x -> 1 - x)));
    return of(shapes[0], shapes[1]);
  }

  /** Returns the shape that pulls towards 1, which PyTorch calls concentration1. */
  public double getAlpha() {
    return alpha;
  }

  /** Returns the shape that pulls towards 0, which PyTorch calls concentration0. */
  public double getBeta() {
    return beta;
  }

  @Override
  public double getMean() {
    return alpha / (alpha + beta);
  }

  @Override
  public double getVariance() {
    return getMean() * (beta / (alpha + beta)) / (alpha + beta + 1);
  }

  @Override
  public double getStandardDeviation() {
    return Math.sqrt(getMean() * (beta / (alpha + beta))) / Math.sqrt(alpha + beta + 1);
  }

  @Override
  public double getEntropy() {
    return Simplex.entropy(alpha, beta);
  }

  @Override
  public double getUpperBound() {
    return 1;
  }

  @Override
  public double logProb(double x) {
    return BetaDensity.logProb(alpha, beta, constant(), x);
  }

  @Override
  protected void logProbs(double[] points, double[] out) {
    Block logs = new Block(points.length);
    Block restLogs = new Block(points.length);
    for (int start = 0, n; start < points.length; start += n) {
      n = Math.min(Block.SIZE, points.length - start);
      System.arraycopy(points, start, logs.values, 0, n);
      System.arraycopy(points, start, restLogs.values, 0, n);
      Block.scale(1, -1, restLogs.values, 0, n);
      logs.log(n);
      restLogs.log(n);
      for (int i = 0; i < n; i++) {
        double x = points[start + i];
        out[start + i] =
            BetaDensity.fromLogs(alpha, beta, constant(), x, logs.values[i], restLogs.values[i]);
      }
    }
  }

  @Override
  public double cdf(double x) {
    return IncompleteBeta.lower(alpha, beta, x, 1 - x);
  }

  @Override
  public double sf(double x) {
    return IncompleteBeta.upper(alpha, beta, x, 1 - x);
  }

  @Override
  public double sample(UniformSource rng) {
    return sampler.sample(rng);
  }

  @Override
  protected void draw(UniformSource rng, double[] out, int from, int to) {
    for (int i = from; i < to; i++) {
      out[i] = sampler.sample(rng);
    }
  }

  @Override
  double roughQuantile(double z) {
    return move(getMean(), VarianceRatio.roughQuantile(alpha, beta, z));
  }

  @Override
  double slope(double x) {
    return alpha - (alpha + beta) * x;
  }

  /** Here u is the log of the odds. */
  @Override
  double stretch(double x) {
    return x * (1 - x);
  }

  @Override
  double move(double x, double factor) {
    return x * factor / (1 - x + x * factor);
  }

  @Override
  double klWithinFamily(AbstractDistribution q) {
    Beta other = (Beta) q;
    return Simplex.kl(new double[] {alpha, beta}, new double[] {other.alpha, other.beta});
  }

  @Override
  protected List<Map.Entry<String, Object>> parameters() {
    return List.of(Map.entry("alpha", alpha), Map.entry("beta", beta));
  }

  private double constant() {
    Double known = constant;
    if (known == null) {
      known = BetaDensity.constant(alpha, beta);
      constant = known;
    }
    return known;
  }

  private Object readResolve() {
    return of(alpha, beta);
  }
}
