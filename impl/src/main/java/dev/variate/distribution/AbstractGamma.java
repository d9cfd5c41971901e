package dev.variate.distribution;

import dev.variate.UniformSource;
import dev.variate.distribution.kernel.GammaSampler;
import dev.variate.distribution.kernel.Simplex;
import dev.variate.internal.Block;
import dev.variate.internal.Portable;
import org.apache.commons.numbers.core.DD;
import org.jspecify.annotations.Nullable;

/** All that {@link Gamma} shares with its special case {@link ChiSquared}. */
public abstract class AbstractGamma extends AbstractLogConcave {
  private static final long serialVersionUID = 1;

  final transient double shape;
  final transient double rate;
  final transient double scale;
  private final transient boolean isRate;
  private final transient GammaSampler sampler;

  // Draws do not need this. Threads may race for it: each would find the same value.
  private transient @Nullable Scoring scoring;

  private record Scoring(UnitGamma unit, DD exactRate, double logRate) {}

  AbstractGamma(double shape, double rateOrScale, boolean isRate) {
    this.shape = shape;
    rate = isRate ? rateOrScale : 1 / rateOrScale;
    scale = isRate ? 1 / rateOrScale : rateOrScale;
    this.isRate = isRate;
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
    return scoring().unit.entropy(1) - scoring().logRate;
  }

  @Override
  public double logProb(double x) {
    return logProb(scoring(), x, Portable.log(x * rate));
  }

  @Override
  protected void logProbs(double[] points, double[] out) {
    Scoring known = scoring();
    Block logs = new Block(points.length);
    for (int start = 0, n; start < points.length; start += n) {
      n = Math.min(Block.SIZE, points.length - start);
      System.arraycopy(points, start, logs.values, 0, n);
      Block.scale(0, rate, logs.values, 0, n);
      logs.log(n);
      for (int i = 0; i < n; i++) {
        out[start + i] = logProb(known, points[start + i], logs.values[i]);
      }
    }
  }

  @Override
  public double cdf(double x) {
    return x <= 0
        ? 0
        : scoring().unit.lower(standardized(x), () -> Math.log(x) + scoring().logRate);
  }

  @Override
  public double sf(double x) {
    return x <= 0
        ? 1
        : scoring().unit.upper(standardized(x), () -> Math.log(x) + scoring().logRate);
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
    return scoring().unit.roughQuantile(z) * scale;
  }

  @Override
  double slope(double x) {
    return shape - x * rate;
  }

  @Override
  double klWithinFamily(AbstractDistribution q) {
    AbstractGamma other = (AbstractGamma) q;
    return scoring().unit.kl(scale, other.scoring().unit, other.scale);
  }

  private double logProb(Scoring known, double x, double logZ) {
    double z = x * rate;
    return known.unit.isPlain(z)
        ? known.unit.plainLogProb(z, logZ) + known.logRate
        : carefulLogProb(x);
  }

  private double carefulLogProb(double x) {
    if (x < 0 || x == Double.POSITIVE_INFINITY) {
      return Double.NEGATIVE_INFINITY;
    }
    double logX = Math.log(x);
    return x == 0
        ? Simplex.logPower(shape, logX) + scoring().logRate
        : scoring().unit.logProbOfLog(standardized(x), logX + scoring().logRate) - logX;
  }

  private DD standardized(double x) {
    return UnitGamma.exactOr(scoring().exactRate.multiply(x), x * rate);
  }

  private Scoring scoring() {
    Scoring known = scoring;
    if (known == null) {
      DD exactRate = isRate ? DD.of(rate) : UnitGamma.exactOr(DD.fromQuotient(1, scale), rate);
      known = new Scoring(new UnitGamma(shape), exactRate, Portable.log(rate));
      scoring = known;
    }
    return known;
  }
}
