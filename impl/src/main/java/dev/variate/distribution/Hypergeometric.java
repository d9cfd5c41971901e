package dev.variate.distribution;

import dev.variate.UniformSource;
import dev.variate.distribution.kernel.HypergeometricKernel;
import dev.variate.internal.Checks;
import java.util.List;
import java.util.Map;

/**
 * The count of successes among n items drawn without replacement from a population of N that holds
 * K successes: P(k) = C(K, k) C(N - K, n - k) / C(N, n), with K and n from 0 to N.
 *
 * <p>A draw counts the rarer kind of item in the smaller of the drawn and the undrawn part. Where
 * that has a mean below 40 it inverts one uniform; from there on it is Hörmann's (1993) transformed
 * rejection.
 */
public final class Hypergeometric extends AbstractDiscreteDistribution {
  private static final long serialVersionUID = 1;

  private final int population;
  private final int successes;
  private final int draws;

  // The count of successes is offset + sign * the count of the kernel.
  private final transient HypergeometricKernel rarer;
  private final transient int offset;
  private final transient int sign;

  private Hypergeometric(int population, int successes, int draws) {
    this.population = population;
    this.successes = successes;
    this.draws = draws;
    int marked = Math.min(successes, population - successes);
    int taken = Math.min(draws, population - draws);
    rarer = new HypergeometricKernel(population, marked, taken);
    boolean countsFailures = marked < successes;
    boolean countsUndrawn = taken < draws;
    int amongDrawn = countsUndrawn ? marked : 0;
    offset = countsFailures ? draws - amongDrawn : amongDrawn;
    sign = countsFailures == countsUndrawn ? 1 : -1;
  }

  /** Returns the distribution of the successes drawn from a population that holds so many. */
  public static Hypergeometric of(int population, int successes, int draws) {
    Checks.atLeast("Hypergeometric: population", population, 0);
    requirePart("Hypergeometric: successes", successes, population);
    requirePart("Hypergeometric: draws", draws, population);
    return new Hypergeometric(population, successes, draws);
  }

  /** Returns the number of items. */
  public int getPopulation() {
    return population;
  }

  /** Returns the number of items that are successes. */
  public int getSuccesses() {
    return successes;
  }

  /** Returns the number of items drawn. */
  public int getDraws() {
    return draws;
  }

  @Override
  public double getMean() {
    return population == 0 ? 0 : (double) successes * draws / population;
  }

  @Override
  public double getVariance() {
    return rarer.variance();
  }

  @Override
  public double getEntropy() {
    return DiscreteSums.entropyOfBell(this);
  }

  @Override
  public double getLowerBound() {
    return Math.max(0, draws - (population - successes));
  }

  @Override
  public double getUpperBound() {
    return Math.min(successes, draws);
  }

  @Override
  public int sample(UniformSource rng) {
    return offset + sign * rarer.sample(rng);
  }

  @Override
  protected void draw(UniformSource rng, int[] out, int from, int to) {
    rarer.fill(rng, out, from, to);
    for (int i = from; i < to; i++) {
      out[i] = offset + sign * out[i];
    }
  }

  @Override
  protected double logMass(int k) {
    return rarer.logMass(sign * (k - offset));
  }

  @Override
  protected double massUpTo(int k) {
    return sign > 0 ? rarer.massUpTo(k - offset) : rarer.massAbove(offset - k - 1);
  }

  @Override
  protected double massAbove(int k) {
    return sign > 0 ? rarer.massAbove(k - offset) : rarer.massUpTo(offset - k - 1);
  }

  @Override
  protected boolean isSmooth() {
    return true;
  }

  @Override
  double klWithinFamily(AbstractDistribution q) {
    return DiscreteSums.kl(this, (Hypergeometric) q);
  }

  @Override
  protected List<Map.Entry<String, Object>> parameters() {
    return List.of(
        Map.entry("population", population),
        Map.entry("successes", successes),
        Map.entry("draws", draws));
  }

  private static void requirePart(String name, int count, int population) {
    if (count < 0 || count > population) {
      throw Checks.refusal(name, "be from 0 to the population " + population, count);
    }
  }

  private Object readResolve() {
    return of(population, successes, draws);
  }
}
