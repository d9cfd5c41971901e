package dev.variate.distribution;

import dev.variate.UnivariateDistribution;
import dev.variate.internal.Checks;
import dev.variate.internal.Floats;

/** What continuous and discrete distributions share: bulk scoring and the mass of an interval. */
public abstract class AbstractUnivariateDistribution extends AbstractDistribution
    implements UnivariateDistribution {
  private static final long serialVersionUID = 1;

  /** How many doubles stand in for floats at a time. They fit in the first-level cache. */
  static final int CHUNK = 1024;

  private static final double NARROW = 0x1p-6;

  /** Creates the base of a distribution, which should be immutable. */
  protected AbstractUnivariateDistribution() {}

  @Override
  public void logProb(double[] points, double[] out) {
    Checks.length("logProb: out", out.length, points.length);
    logProbs(points, out);
  }

  @Override
  public void logProb(float[] points, float[] out) {
    Checks.length("logProb: out", out.length, points.length);
    double[] chunk = new double[Math.min(CHUNK, points.length)];
    for (int start = 0; start < points.length; start += chunk.length) {
      if (points.length - start < chunk.length) {
        chunk = new double[points.length - start];
      }
      Floats.widen(points, start, chunk, chunk.length);
      logProb(chunk, chunk);
      Floats.narrow(chunk, chunk.length, out, start);
    }
  }

  /**
   * Scores points in bulk; override it for speed. The arrays have one length, and may be the same
   * array.
   */
  protected void logProbs(double[] points, double[] out) {
    for (int i = 0; i < points.length; i++) {
      out[i] = logProb(points[i]);
    }
  }

  @Override
  public double probBetween(double low, double high) {
    if (low > high) {
      throw Checks.refusal("probBetween: low", "not exceed high " + high, low);
    }
    double below = cdf(low);
    double above = sf(high);
    // Subtract within the smaller tail, where the terms still have their digits.
    double mass = below <= above ? cdf(high) - below : sf(low) - above;
    return mass < NARROW * Math.min(below, above) ? narrowMass(low, high, mass) : Math.max(mass, 0);
  }

  /** Returns the mass of an interval so narrow that the difference of its tails lost digits. */
  double narrowMass(double low, double high, double difference) {
    return Math.max(difference, 0);
  }
}
