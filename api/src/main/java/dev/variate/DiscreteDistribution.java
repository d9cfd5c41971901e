package dev.variate;

import dev.variate.support.Guards;

/** A distribution over ints. A float fill is refused where a draw could pass 2^24. */
public interface DiscreteDistribution extends UnivariateDistribution {
  /** Returns one draw. */
  int sample(UniformSource rng);

  /** Returns n draws. */
  default int[] sample(UniformSource rng, int n) {
    int[] out = new int[Guards.count(n)];
    fill(rng, out);
    return out;
  }

  @Override
  default double sampleAsDouble(UniformSource rng) {
    return sample(rng);
  }

  /**
   * Returns the least value whose cdf is at least p: the lower bound for 0, and for 1 the upper
   * bound or {@link Integer#MAX_VALUE}.
   */
  int quantile(double p);

  @Override
  default double quantileAsDouble(double p) {
    return quantile(p);
  }

  /** Fills the array with draws. */
  default void fill(UniformSource rng, int[] out) {
    fill(rng, out, 0, out.length);
  }

  /** Fills the elements from index {@code from} up to {@code to} with draws. */
  void fill(UniformSource rng, int[] out, int from, int to);

  /** Fills the array with the draws that an {@code int[]} would get. */
  default void fill(UniformSource rng, long[] out) {
    fill(rng, out, 0, out.length);
  }

  /** Fills the elements from index {@code from} up to {@code to} with draws. */
  default void fill(UniformSource rng, long[] out, int from, int to) {
    Chunks.fill(this, rng, out, from, to);
  }

  /** Writes the log mass of each point. */
  void logProb(int[] points, double[] out);

  /** Returns P(X = k). */
  default double prob(int k) {
    return prob((double) k);
  }

  /** Returns P(X &le; k). */
  default double cdf(int k) {
    return cdf((double) k);
  }

  /** Returns P(X &gt; k). */
  default double sf(int k) {
    return sf((double) k);
  }
}
