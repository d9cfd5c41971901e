package dev.variate;

/** A distribution over numbers. An undefined moment is NaN, and an infinite one is Infinity. */
public interface UnivariateDistribution extends Distribution {
  @Override
  default int getDimension() {
    return 1;
  }

  /** Returns the mean. */
  double getMean();

  /** Returns the variance. */
  double getVariance();

  /** Returns the square root of the variance. */
  default double getStandardDeviation() {
    return Math.sqrt(getVariance());
  }

  /** Returns the entropy in nats. */
  double getEntropy();

  /** Returns the lower end of the support, which may be -Infinity. */
  double getLowerBound();

  /** Returns the upper end of the support, which may be Infinity. */
  double getUpperBound();

  /** Returns the log density or log mass: -Infinity outside the support, NaN for NaN. */
  double logProb(double x);

  /** Returns {@link #logProb(double)}. */
  default double logProb(float x) {
    return logProb((double) x);
  }

  /** Returns {@link #logProb(double)}. */
  default double logProb(int x) {
    return logProb((double) x);
  }

  /** Returns {@link #logProb(double)}. Without this overload Java would round a long to float. */
  default double logProb(long x) {
    return logProb((double) x);
  }

  /** Returns the density or mass. */
  default double prob(double x) {
    return Math.exp(logProb(x));
  }

  /** Returns P(X &le; x). */
  double cdf(double x);

  /** Returns P(X &gt; x), which keeps its digits where the cdf rounds to 1. */
  double sf(double x);

  /** Returns P(low &lt; X &le; high), accurate in both tails. */
  double probBetween(double low, double high);

  /** Returns one draw. */
  double sampleAsDouble(UniformSource rng);

  /** Returns the least x whose cdf is at least p. */
  double quantileAsDouble(double p);
}
