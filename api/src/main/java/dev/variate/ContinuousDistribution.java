package dev.variate;

import dev.variate.support.Guards;

/** A distribution with a density. In Kotlin, {@code x * 2.0 + 1.0} scales and shifts one. */
public interface ContinuousDistribution extends UnivariateDistribution {
  /** Returns one draw. */
  double sample(UniformSource rng);

  /** Returns n draws. */
  default double[] sample(UniformSource rng, int n) {
    double[] out = new double[Guards.count(n)];
    fill(rng, out);
    return out;
  }

  @Override
  default double sampleAsDouble(UniformSource rng) {
    return sample(rng);
  }

  /** Returns the x whose cdf is p. */
  double quantile(double p);

  /** Writes the quantile of each probability. {@code out} may be {@code p}. */
  void quantile(double[] p, double[] out);

  @Override
  default double quantileAsDouble(double p) {
    return quantile(p);
  }

  /** Returns the x whose sf is p, which keeps its digits where 1 - p rounds to 1. */
  double inverseSf(double p);

  /** Writes the cdf of each point. {@code out} may be {@code x}. */
  void cdf(double[] x, double[] out);

  /** Returns the distribution of aX, for a finite a other than 0. */
  ContinuousDistribution times(double a);

  /** Returns the distribution of X + c, for a finite c. */
  ContinuousDistribution plus(double c);

  /** Returns the distribution of X - c. */
  default ContinuousDistribution minus(double c) {
    return plus(-c);
  }

  /** Returns the distribution of X / a. */
  default ContinuousDistribution div(double a) {
    if (!(Double.isFinite(a) && Double.isFinite(1 / a))) {
      throw new IllegalArgumentException("div: a and 1 / a must be finite, a was " + a);
    }
    return times(1 / a);
  }

  /** Returns the distribution of -X. */
  default ContinuousDistribution unaryMinus() {
    return times(-1);
  }
}
