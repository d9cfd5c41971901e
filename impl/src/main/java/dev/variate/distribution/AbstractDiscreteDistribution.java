package dev.variate.distribution;

import dev.variate.DiscreteDistribution;
import dev.variate.UniformSource;
import dev.variate.internal.Checks;
import dev.variate.internal.NormalQuantile;
import dev.variate.random.kernel.Draws;
import dev.variate.support.Guards;
import org.jspecify.annotations.Nullable;

/**
 * The base of a distribution over ints. A subclass supplies {@link #logMass}, {@link #massUpTo},
 * {@link #massAbove}, the two bounds and {@code parameters}. Quantiles then come from a search,
 * draws from inversion, and moments and entropy from sums; override whichever has a formula.
 *
 * <p>A bound may be infinite, but the chance of leaving the ints must not exceed 2^-53, and a point
 * beyond them has no mass. Draws by inversion have the same bits on every JVM if {@code massUpTo}
 * does, which {@link StrictMath} ensures and {@link Math} does not.
 */
public abstract class AbstractDiscreteDistribution extends AbstractUnivariateDistribution
    implements DiscreteDistribution {
  private static final long serialVersionUID = 1;

  /** A chance that 53-bit uniforms cannot tell from 0. */
  static final double NEGLIGIBLE = 0x1p-53;

  static final int MAX_WHOLE_FLOAT = 1 << 24;

  private static final int MAX_REMEMBERED = 1 << 12;
  private static final int MIN_REMEMBERED = 1 << 4;

  // Threads may race for these: each would find the same value.
  private transient @Nullable Double summedMean;
  private transient @Nullable Double summedVariance;
  private transient boolean fitsFloats;

  /** Creates the base of a distribution, which should be immutable. */
  protected AbstractDiscreteDistribution() {}

  /** Returns ln P(X = k), for k within the bounds. */
  protected abstract double logMass(int k);

  /** Returns P(X &le; k), for k from the lower bound to below the upper one. */
  protected abstract double massUpTo(int k);

  /** Returns P(X &gt; k), for k from the lower bound to below the upper one. */
  protected abstract double massAbove(int k);

  /** Returns P(X = k), for k within the bounds. */
  protected double mass(int k) {
    return Math.exp(logMass(k));
  }

  /**
   * Tells whether the mass is a smooth function of k with at most one peak, so that a long sum may
   * skip terms. Without that, which is the default, a sum of more than 2^26 terms is refused.
   */
  protected boolean isSmooth() {
    return false;
  }

  @Override
  public double getMean() {
    Double mean = summedMean;
    if (mean == null) {
      mean = DiscreteSums.expectation(this, k -> k);
      summedMean = mean;
    }
    return mean;
  }

  @Override
  public double getVariance() {
    Double variance = summedVariance;
    if (variance == null) {
      double mean = getMean();
      variance = DiscreteSums.expectation(this, k -> (k - mean) * (k - mean));
      summedVariance = variance;
    }
    return variance;
  }

  @Override
  public double getEntropy() {
    return DiscreteSums.expectation(this, k -> -logMass(k));
  }

  @Override
  public final double logProb(double x) {
    return holds(x) ? logMass((int) x) : Double.isNaN(x) ? x : Double.NEGATIVE_INFINITY;
  }

  @Override
  public final double prob(double x) {
    return holds(x) ? mass((int) x) : Double.isNaN(x) ? x : 0;
  }

  @Override
  public final void logProb(int[] points, double[] out) {
    Checks.length("logProb: out", out.length, points.length);
    for (int i = 0; i < points.length; i++) {
      out[i] = points[i];
    }
    logProbs(out, out);
  }

  /** Scores points in bulk. Counts repeat, so it remembers the last score in each of some slots. */
  @Override
  protected void logProbs(double[] points, double[] out) {
    int slots = Math.min(MAX_REMEMBERED, Integer.highestOneBit(points.length / 4));
    if (slots < MIN_REMEMBERED) {
      super.logProbs(points, out);
      return;
    }
    double[] seen = new double[slots];
    double[] scores = new double[slots];
    seen[0] = Double.NaN; // the only slot whose initial 0 a point could match
    for (int i = 0; i < points.length; i++) {
      double x = points[i];
      int slot = (int) x & (slots - 1);
      if (seen[slot] != x) {
        seen[slot] = x;
        scores[slot] = logProb(x);
      }
      out[i] = scores[slot];
    }
  }

  @Override
  public final double cdf(double x) {
    if (Double.isNaN(x)) {
      return x;
    }
    return x < first() ? 0 : isPastTheEnd(x) ? 1 : massUpTo((int) Math.floor(x));
  }

  @Override
  public final double sf(double x) {
    if (Double.isNaN(x)) {
      return x;
    }
    return x < first() ? 1 : isPastTheEnd(x) ? 0 : massAbove((int) Math.floor(x));
  }

  @Override
  final double narrowMass(double low, double high, double difference) {
    return DiscreteSums.mass(this, (long) Math.floor(low) + 1, (long) Math.floor(high));
  }

  @Override
  public final int quantile(double p) {
    Checks.probability("quantile: p", p);
    if (p == 0 || p == 1) {
      return p == 0 ? first() : last();
    }
    double guess = isSmooth() ? getMean() + getStandardDeviation() * NormalQuantile.at(p) : 0;
    return IntSearch.least(k -> massUpTo(k) >= p, first(), last(), (int) guess);
  }

  /** Returns one draw: by default the least value whose cdf exceeds one uniform. */
  @Override
  public int sample(UniformSource rng) {
    return quantile(Math.min(Math.nextUp(Draws.uniform(rng)), Math.nextDown(1.0)));
  }

  @Override
  public final void fill(UniformSource rng, int[] out, int from, int to) {
    Guards.range(out.length, from, to);
    draw(rng, out, from, to);
  }

  @Override
  public final void fill(UniformSource rng, double[] out, int from, int to) {
    Guards.range(out.length, from, to);
    drawAsDoubles(rng, out, from, to);
  }

  /** A family overrides this if a draw costs little more than converting it does. */
  void drawAsDoubles(UniformSource rng, double[] out, int from, int to) {
    int[] chunk = new int[Math.min(CHUNK, to - from)];
    for (int start = from, n; start < to; start += n) {
      n = Math.min(CHUNK, to - start);
      draw(rng, chunk, 0, n);
      for (int i = 0; i < n; i++) {
        out[start + i] = chunk[i];
      }
    }
  }

  @Override
  public final void fill(UniformSource rng, float[] out, int from, int to) {
    Guards.range(out.length, from, to);
    requireWholeFloats(this);
    int[] draws = new int[Math.min(CHUNK, to - from)];
    for (int start = from, n; start < to; start += n) {
      n = Math.min(CHUNK, to - start);
      draw(rng, draws, 0, n);
      toFloats(draws, n, out, start);
    }
  }

  private static void toFloats(int[] draws, int n, float[] out, int from) {
    for (int i = 0; i < n; i++) {
      out[from + i] = (float) draws[i];
    }
  }

  /** Fills a checked range with what single draws would give; override it for speed. */
  protected void draw(UniformSource rng, int[] out, int from, int to) {
    for (int i = from; i < to; i++) {
      out[i] = sample(rng);
    }
  }

  /** Refuses a float fill if a draw could pass 2^24, beyond which floats skip whole numbers. */
  final void requireWholeFloats(AbstractDistribution filling) {
    if (!fitsFloats) {
      if (cdf(-MAX_WHOLE_FLOAT - 1) + sf(MAX_WHOLE_FLOAT) > NEGLIGIBLE) {
        throw new IllegalArgumentException(
            "fill: draws into floats must stay within 2^24, but those of "
                + filling
                + " could pass it; fill ints or doubles");
      }
      fitsFloats = true;
    }
  }

  private boolean holds(double x) {
    return (int) x == x && x >= getLowerBound() && x <= getUpperBound();
  }

  private boolean isPastTheEnd(double x) {
    return x >= getUpperBound() || x >= 0x1p31;
  }

  private int first() {
    return (int) getLowerBound();
  }

  private int last() {
    return (int) getUpperBound();
  }
}
