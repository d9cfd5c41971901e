package dev.variate.distribution.kernel;

import dev.variate.UniformSource;
import dev.variate.internal.Stirling;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The count of marked items among those taken from a population, where at most half are marked and
 * at most half are taken. Draws and log masses have the same bits everywhere. Threads may share an
 * instance.
 */
public final class HypergeometricKernel implements CountSampler {
  /** With a mean below 40, the masses from this count on are too small to change their sum. */
  private static final int MAX_INVERTED = 128;

  private static final double NEGLIGIBLE_TERM = 0x1p-64;

  private final int population;
  private final int marked;
  private final int taken;
  private final double mean;
  private final double variance;
  private final double logScale;

  // Threads may race for this: each would make an equal one, whose set-up is in final fields.
  private @Nullable CountSampler sampler;

  /** Sets up for counts that the caller has checked. */
  public HypergeometricKernel(int population, int marked, int taken) {
    this.population = population;
    this.marked = marked;
    this.taken = taken;
    mean = expected(marked, taken);
    variance =
        mean == 0 ? 0 : mean * expected(population - marked, population - taken) / (population - 1);
    logScale =
        PoissonKernel.logMassAtMean(population)
            - PoissonKernel.logMassAtMean(marked)
            - PoissonKernel.logMassAtMean(population - marked)
            - PoissonKernel.logMassAtMean(taken)
            - PoissonKernel.logMassAtMean(population - taken);
  }

  /** Returns the variance. */
  public double variance() {
    return variance;
  }

  @Override
  public int sample(UniformSource rng) {
    return sampler().sample(rng);
  }

  @Override
  public void fill(UniformSource rng, int[] out, int from, int to) {
    sampler().fill(rng, out, from, to);
  }

  /**
   * Returns the log mass at a possible count. The four cells of the table of marked by taken are
   * Poisson counts given its margins, and each is off its mean by the same exact excess.
   */
  public double logMass(int k) {
    if (mean == 0) {
      return 0;
    }
    int unmarked = population - marked;
    int left = population - taken;
    double excess = (double) ((long) k * population - (long) marked * taken) / population;
    return logScale
        + cell(k, mean, excess)
        + cell(marked - k, expected(marked, left), -excess)
        + cell(taken - k, expected(unmarked, taken), -excess)
        + cell(unmarked - taken + k, expected(unmarked, left), excess);
  }

  /** Returns P(X &le; k), for a possible count other than the last. */
  public double massUpTo(int k) {
    return k + 0.5 < mean ? tail(k, -1) : 1 - tail(k + 1, 1);
  }

  /** Returns P(X &gt; k), for a possible count other than the last. */
  public double massAbove(int k) {
    return k + 0.5 < mean ? 1 - tail(k, -1) : tail(k + 1, 1);
  }

  /** Sums the masses from a count outwards, which takes at most ten standard deviations. */
  private double tail(int start, int step) {
    double sum = 1;
    double term = 1;
    for (int k = start, end = step > 0 ? last() : 0;
        k != end && term > NEGLIGIBLE_TERM;
        k += step) {
      term *= step > 0 ? rise(k) / fall(k + 1) : fall(k) / rise(k - 1);
      sum += term;
    }
    // In two factors, since the first mass may underflow where the sum does not.
    double root = Math.exp(logMass(start) / 2);
    return root * sum * root;
  }

  private CountSampler sampler() {
    CountSampler made = sampler;
    if (made == null) {
      made =
          mean < KatzInversion.MAX_MEAN
              ? Inversion.of(masses())
              : new RejectionSampler(
                  mean,
                  variance,
                  (k, x, y, z) -> k > last() ? Double.NEGATIVE_INFINITY : logMass(k));
      sampler = made;
    }
    return made;
  }

  /** Returns the masses up to the last that changes their sum. */
  private double[] masses() {
    double[] masses = new double[Math.min(last(), MAX_INVERTED) + 1];
    masses[0] = 1;
    int k = 1;
    for (double sum = 1; k < masses.length; k++) {
      masses[k] = masses[k - 1] * (rise(k - 1) / fall(k));
      if (sum + masses[k] == sum) {
        break;
      }
      sum += masses[k];
    }
    Softmax.normalize(masses, k);
    return Arrays.copyOf(masses, k);
  }

  /** The mass at k + 1 is that at k times rise(k) / fall(k + 1). */
  private double rise(int k) {
    return (double) (marked - k) * (taken - k);
  }

  private double fall(int k) {
    return (double) k * (population - marked - taken + k);
  }

  private int last() {
    return Math.min(marked, taken);
  }

  private double expected(int row, int column) {
    return population == 0 ? 0 : (double) row * column / population;
  }

  private static double cell(int count, double expected, double excess) {
    return PoissonKernel.logMassAtMean(count) - Stirling.deviance(count, expected, excess);
  }
}
