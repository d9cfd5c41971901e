package dev.variate.distribution;

import dev.variate.UniformSource;
import dev.variate.distribution.kernel.GammaSampler;
import dev.variate.distribution.kernel.Simplex;
import dev.variate.internal.Block;
import dev.variate.internal.Portable;
import org.apache.commons.numbers.core.DD;

/** All that {@link Gamma} shares with its special case {@link ChiSquared}. */
public abstract class AbstractGamma extends AbstractLogConcave {
  private static final long serialVersionUID = 1;

  final transient double shape;
  final transient double rate;
  final transient double scale;
  private final transient DD exactRate;
  private final transient double logRate;
  private final transient UnitGamma unit;
  private final transient GammaSampler sampler;

  AbstractGamma(double shape, double rateOrScale, boolean isRate) {
    this.shape = shape;
    rate = isRate ? rateOrScale : 1 / rateOrScale;
    scale = isRate ? 1 / rateOrScale : rateOrScale;
    exactRate = isRate ? DD.of(rate) : UnitGamma.exactOr(DD.fromQuotient(1, scale), rate);
    logRate = Portable.log(rate);
    unit = new UnitGamma(shape);
    sampler = new GammaSampler(shape);
  }

  @Override
  public double getMean() {
    return shape * scale;
  }

  @Override
  public double getVariance() {
    return shape * scale * scale;
  }

  @Override
  public double getStandardDeviation() {
    return Math.sqrt(shape) * scale;
  }

  @Override
  public double getEntropy() {
    return unit.entropy(1) - logRate;
  }

  @Override
  public double logProb(double x) {
    double z = x * rate;
    return unit.isPlain(z) ? unit.plainLogProb(z, Portable.log(z)) + logRate : carefulLogProb(x);
  }

  @Override
  protected void logProbs(double[] points, double[] out) {
    Block logs = new Block(points.length);
    for (int start = 0, n; start < points.length; start += n) {
      n = Math.min(Block.SIZE, points.length - start);
      System.arraycopy(points, start, logs.values, 0, n);
      Block.scale(0, rate, logs.values, 0, n);
      logs.log(n);
      for (int i = 0; i < n; i++) {
        double x = points[start + i];
        double z = x * rate;
        out[start + i] =
            unit.isPlain(z) ? unit.plainLogProb(z, logs.values[i]) + logRate : carefulLogProb(x);
      }
    }
  }

  @Override
  public double cdf(double x) {
    return x <= 0 ? 0 : unit.lower(standardized(x), Math.log(x) + logRate);
  }

  @Override
  public double sf(double x) {
    return x <= 0 ? 1 : unit.upper(standardized(x), Math.log(x) + logRate);
  }

  @Override
  public double sample(UniformSource rng) {
    return sampler.sampleScaled(rng, scale);
  }

  @Override
  protected void draw(UniformSource rng, double[] out, int from, int to) {
    sampler.fill(rng, scale, out, from, to);
  }

  @Override
  double roughQuantile(double z) {
    return unit.roughQuantile(z) * scale;
  }

  @Override
  double slope(double x) {
    return shape - x * rate;
  }

  @Override
  double klWithinFamily(AbstractDistribution q) {
    AbstractGamma other = (AbstractGamma) q;
    return unit.kl(scale, other.unit, other.scale);
  }

  private double carefulLogProb(double x) {
    if (x < 0 || x == Double.POSITIVE_INFINITY) {
      return Double.NEGATIVE_INFINITY;
    }
    double logX = Math.log(x);
    return x == 0
        ? Simplex.logPower(shape, logX) + logRate
        : unit.logProbOfLog(standardized(x), logX + logRate) - logX;
  }

  private DD standardized(double x) {
    return UnitGamma.exactOr(exactRate.multiply(x), x * rate);
  }
}
