package dev.variate.distribution;

import dev.variate.UniformSource;
import dev.variate.distribution.kernel.ZipfSampler;
import dev.variate.internal.Block;
import dev.variate.internal.Checks;
import dev.variate.internal.Portable;
import java.util.List;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * A rank from 1 to n whose probability falls as a power: P(k) is in proportion to k^-exponent, with
 * n &ge; 1 and a finite exponent &ge; 0.
 *
 * <p>A draw is by rejection-inversion (Hörmann and Derflinger 1996), and takes little more than one
 * uniform. Sums over the ranks use the Euler-Maclaurin formula, so no cost grows with n.
 */
public final class Zipf extends AbstractDiscreteDistribution {
  private static final long serialVersionUID = 1;

  /** From here on every mass after the first underflows. */
  private static final double STEEPEST = 1075;

  private final int n;
  private final double exponent;
  private final transient ZipfSampler sampler;

  // Draws do not need this. Threads may race for it: each would find the same value.
  private transient @Nullable Double logTotal;

  private Zipf(int n, double exponent) {
    this.n = n;
    this.exponent = exponent;
    sampler = new ZipfSampler(n, exponent);
  }

  /** Returns the distribution over the ranks 1 to n. An exponent of 0 makes them equally likely. */
  public static Zipf of(int n, double exponent) {
    return new Zipf(
        Checks.atLeast("Zipf: n", n, 1), Checks.nonNegative("Zipf: exponent", exponent) + 0.0);
  }

  /** Returns the maximum-likelihood fit of the exponent to ranks from 1 to n, not all 1. */
  public static Zipf fit(int n, int[] values) {
    return fit(n, values, null);
  }

  /** Returns the fit with a non-negative weight per value; null weighs them equally. */
  public static Zipf fit(int n, int[] values, double @Nullable [] weights) {
    Checks.atLeast("Zipf.fit: n", n, 1);
    double meanLog = CountData.of("Zipf.fit", values, weights, 1, n).mean(Portable::log);
    if (meanLog == 0) {
      throw new IllegalArgumentException("Zipf.fit: values must not all be 1");
    }
    return of(
        n,
        meanLog >= meanLog(n, 0)
            ? 0
            : Roots.ofRising(s -> 1 - meanLog(n, s) / meanLog, 0, STEEPEST));
  }

  /** Returns the number of ranks. */
  public int getN() {
    return n;
  }

  /** Returns the exponent. */
  public double getExponent() {
    return exponent;
  }

  @Override
  public double getMean() {
    return 1 + (momentPastFirst(1) - momentPastFirst(0));
  }

  @Override
  public double getVariance() {
    // Moments of X - 1, which keep their digits when nearly every draw is 1.
    double rest = momentPastFirst(0);
    double mean = momentPastFirst(1) - rest;
    return momentPastFirst(2) - 2 * mean - rest - mean * mean;
  }

  @Override
  public double getLowerBound() {
    return 1;
  }

  @Override
  public double getUpperBound() {
    return n;
  }

  @Override
  public int sample(UniformSource rng) {
    return sampler.sample(rng);
  }

  @Override
  protected void draw(UniformSource rng, int[] out, int from, int to) {
    sampler.fill(rng, out, from, to);
  }

  @Override
  protected double logMass(int k) {
    return 0 - exponent * Portable.log(k) - logTotal();
  }

  @Override
  protected void logProbs(double[] points, double[] out) {
    if (exponent == 0) {
      Supports.scoreAlike(points, 1, n, logMass(1), out);
      return;
    }
    Block block = new Block(points.length);
    double[] values = block.values;
    for (int start = 0, count; start < points.length; start += count) {
      count = Math.min(values.length, points.length - start);
      System.arraycopy(points, start, values, 0, count);
      Supports.orInfinity(values, 1, n, values, count);
      block.log(count);
      Block.scale(0 - logTotal(), -exponent, values, 0, count);
      System.arraycopy(values, 0, out, start, count);
    }
  }

  @Override
  protected double massUpTo(int k) {
    return Math.min(1, PowerSums.of(-exponent, 1, k) * Math.exp(-logTotal()));
  }

  @Override
  protected double massAbove(int k) {
    return PowerSums.of(-exponent, k + 1, n) * Math.exp(-logTotal());
  }

  @Override
  protected boolean isSmooth() {
    return true;
  }

  @Override
  double klWithinFamily(AbstractDistribution q) {
    Zipf other = (Zipf) q;
    return n > other.n
        ? Double.POSITIVE_INFINITY
        : (other.exponent - exponent) * meanLog(n, exponent) + (other.logTotal() - logTotal());
  }

  @Override
  protected List<Map.Entry<String, Object>> parameters() {
    return List.of(Map.entry("n", n), Map.entry("exponent", exponent));
  }

  private double logTotal() {
    Double log = logTotal;
    if (log == null) {
      log = Math.log1p(PowerSums.of(-exponent, 2, n));
      logTotal = log;
    }
    return log;
  }

  /** Returns the part of E[X^power] that comes from the ranks after the first. */
  private double momentPastFirst(int power) {
    return PowerSums.of(power - exponent, 2, n) * Math.exp(-logTotal());
  }

  /** Returns E[ln X] with the same bits everywhere, since it decides a fit. */
  private static double meanLog(int n, double exponent) {
    IntToDoubleFunction weight = k -> Portable.exp(-exponent * Portable.log(k));
    double error = 1e-16 * weight.applyAsDouble(2) + Double.MIN_NORMAL;
    return SmoothSum.of(k -> weight.applyAsDouble(k) * Portable.log(k), 2, n, error)
        / (1 + SmoothSum.of(weight, 2, n, error));
  }

  private Object readResolve() {
    return of(n, exponent);
  }
}
