package dev.variate.distribution;

import dev.variate.UniformSource;
import dev.variate.distribution.kernel.NormalKernel;
import dev.variate.distribution.kernel.NormalTail;
import dev.variate.internal.Block;
import dev.variate.internal.Checks;
import dev.variate.internal.NormalQuantile;
import dev.variate.internal.Portable;
import dev.variate.random.NormalSamplers;
import dev.variate.random.kernel.Draws;
import java.util.List;
import java.util.Map;
import org.apache.commons.numbers.core.DD;
import org.jspecify.annotations.Nullable;

/**
 * The distribution of e^Y for a normal Y of mean mu and sd sigma, with density {@code exp(-z^2 / 2)
 * / (x sigma sqrt(2 pi))} for x &gt; 0 and {@code z = (ln x - mu) / sigma}. Mu is finite, and sigma
 * positive and finite.
 *
 * <p>A draw is {@code exp(mu + sigma * z)} for a ziggurat normal z.
 */
public final class LogNormal extends Ranged {
  private static final long serialVersionUID = 1;

  /** Within this size, e^mu has all the digits of a double-double. */
  private static final double ANCHOR_LIMIT = 650;

  private final double mu;
  private final double sigma;
  private final transient double logSigma;
  // Where sigma is small beside mu, ln x - mu cancels. It is then ln(x / anchor) - offset, for an
  // anchor near e^mu.
  private final transient double anchor;
  private final transient double offset;

  private LogNormal(double mu, double sigma) {
    this.mu = mu + 0.0;
    this.sigma = sigma;
    logSigma = Math.log(sigma);
    double logAnchor = Math.abs(mu) > 16 * sigma ? Math.clamp(mu, -ANCHOR_LIMIT, ANCHOR_LIMIT) : 0;
    DD exact = logAnchor == 0 ? DD.ONE : exp(logAnchor);
    anchor = exact.hi();
    offset = mu - logAnchor + exact.lo() / anchor;
  }

  /** Returns the distribution whose logarithm has mean mu and sd sigma. */
  public static LogNormal of(double mu, double sigma) {
    return new LogNormal(
        Checks.finite("LogNormal: mu", mu), Checks.positive("LogNormal: sigma", sigma));
  }

  /** Returns the maximum-likelihood fit to positive values that vary. */
  public static LogNormal fit(double[] values) {
    return fit(values, null);
  }

  /** Returns the fit with a non-negative weight per value; null weighs them equally. */
  public static LogNormal fit(double[] values, double @Nullable [] weights) {
    FitData data = FitData.of("LogNormal.fit", values, weights);
    FitData logs = data.logsOverLeast();
    return of(Portable.log(data.min()) + logs.mean(), logs.sd());
  }

  /** Returns the mean of the logarithm. */
  public double getMu() {
    return mu;
  }

  /** Returns the sd of the logarithm. */
  public double getSigma() {
    return sigma;
  }

  @Override
  protected List<Map.Entry<String, Object>> parameters() {
    return List.of(Map.entry("mu", mu), Map.entry("sigma", sigma));
  }

  @Override
  public double getMean() {
    return Math.exp(mu + 0.5 * sigma * sigma);
  }

  @Override
  public double getStandardDeviation() {
    double logShare = sigma < 1e-9 ? logSigma : 0.5 * Math.log(-Math.expm1(-sigma * sigma));
    return Math.exp(mu + sigma * sigma + logShare);
  }

  @Override
  public double getEntropy() {
    return mu + NormalKernel.entropy(logSigma);
  }

  @Override
  double klWithinFamily(AbstractDistribution other) {
    LogNormal q = (LogNormal) other;
    return Normal.of(mu, sigma).klWithinFamily(Normal.of(q.mu, q.sigma));
  }

  @Override
  public double logProb(double x) {
    if (!(x > 0)) {
      return outside(x);
    }
    double log = Math.log(x);
    return logProb(anchor == 1 ? (log - offset) / sigma : standardize(x), log);
  }

  private double logProb(double z, double logX) {
    return NormalKernel.logProb(z) - logSigma - logX;
  }

  @Override
  protected void logProbs(double[] points, double[] out) {
    if (Math.abs(mu) > 256 * sigma) {
      super.logProbs(points, out);
      return;
    }
    Passes.score(
        this,
        0,
        points,
        out,
        (values, spare, work, n) -> {
          Block.log(values, work, n);
          for (int i = 0; i < n; i++) {
            values[i] = logProb((values[i] - mu) / sigma, values[i]);
          }
        });
  }

  @Override
  public double cdf(double x) {
    return x <= 0 ? 0 : NormalTail.cdf(standardize(x));
  }

  @Override
  public double sf(double x) {
    return x <= 0 ? 1 : NormalTail.cdf(-standardize(x));
  }

  @Override
  protected double lowerQuantile(double p) {
    return at(NormalQuantile.at(p));
  }

  @Override
  protected double upperQuantile(double p) {
    return at(-NormalQuantile.at(p));
  }

  @Override
  public double sample(UniformSource rng) {
    return at(Draws.normal(rng));
  }

  @Override
  protected void draw(UniformSource rng, double[] out, int from, int to) {
    drawInPasses(
        rng,
        out,
        from,
        to,
        (values, spare, work, n) -> {
          NormalSamplers.ziggurat().fill(rng, mu, sigma, values, 0, n);
          Block.exp(values, work, n);
        });
  }

  private double at(double z) {
    return Portable.exp(mu + sigma * z);
  }

  private double standardize(double x) {
    return ((anchor == 1 ? Math.log(x) : Scales.logRatio(x, anchor)) - offset) / sigma;
  }

  /** Returns e^x to 28 digits: the Taylor series at x / 4096, squared twelve times. */
  private static DD exp(double x) {
    DD sum = DD.ONE;
    for (int k = 18; k > 0; k--) {
      sum = sum.multiply(x / 4096).divide(k).add(1);
    }
    return sum.pow(4096);
  }

  private Object readResolve() {
    return of(mu, sigma);
  }
}
