package dev.variate.examples;

import dev.variate.Generator;
import dev.variate.UniformSource;
import dev.variate.distribution.Expectations;
import dev.variate.distribution.LogNormal;
import dev.variate.distribution.Normal;
import dev.variate.random.NormalSamplers;
import dev.variate.random.Sfc64;
import dev.variate.stats.Moments;
import java.util.Arrays;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.hipparchus.random.SobolSequenceGenerator;

/**
 * Prices a one-year call on the geometric mean of twelve monthly prices. The same pricing code runs
 * on random numbers and on a shifted Sobol sequence; only the source differs.
 */
public final class OptionPricing {
  private static final double SPOT = 100;
  private static final double STRIKE = 100;
  private static final double RATE = 0.05;
  private static final double VOLATILITY = 0.2;
  private static final int MONTHS = 12;
  private static final int PATHS = 4096;
  private static final int REPEATS = 32;
  private static final Normal MONTHLY_RETURN =
      Normal.of((RATE - VOLATILITY * VOLATILITY / 2) / MONTHS, VOLATILITY / Math.sqrt(MONTHS));

  private OptionPricing() {}

  /** Prints the exact price and both estimates. */
  public static void main(String[] args) {
    System.out.printf("exact        %.4f%n", exact());
    print("Monte Carlo", monteCarlo());
    print("Sobol", sobol());
  }

  /** The geometric mean of a random walk's prices is log-normal. */
  static double exact() {
    double mu = Math.log(SPOT) + MONTHLY_RETURN.getMean() * (MONTHS + 1) / 2;
    double variance = MONTHLY_RETURN.getVariance() * (MONTHS + 1) * (2 * MONTHS + 1) / (6 * MONTHS);
    return Expectations.of(LogNormal.of(mu, Math.sqrt(variance)), OptionPricing::discountedPayoff);
  }

  static Moments monteCarlo() {
    return estimates(UnaryOperator.identity());
  }

  /** The inverse cdf takes one coordinate per normal, so each path is one Sobol point. */
  static Moments sobol() {
    return estimates(rng -> NormalSamplers.inverseCdf().over(shiftedSobol(rng)));
  }

  private static Moments estimates(UnaryOperator<UniformSource> source) {
    Generator rng = Sfc64.of(1);
    return IntStream.range(0, REPEATS)
        .mapToObj(repeat -> price(source.apply(rng.substream(repeat))))
        .collect(Moments.collector());
  }

  private static double price(UniformSource rng) {
    Moments payoffs = new Moments();
    double[] path = new double[MONTHS];
    for (int i = 0; i < PATHS; i++) {
      MONTHLY_RETURN.fill(rng, path);
      for (int month = 1; month < MONTHS; month++) {
        path[month] += path[month - 1];
      }
      payoffs.add(discountedPayoff(SPOT * Math.exp(Moments.of(path).getMean())));
    }
    return payoffs.getMean();
  }

  private static double discountedPayoff(double average) {
    return Math.exp(-RATE) * Math.max(0, average - STRIKE);
  }

  /** A random shift modulo 1 makes the estimate unbiased, so that repeats measure its error. */
  private static UniformSource shiftedSobol(UniformSource rng) {
    double[] shift = new double[MONTHS];
    rng.fillUniform(shift);
    SobolSequenceGenerator points = new SobolSequenceGenerator(MONTHS);
    double[] coordinates = new double[PATHS * MONTHS];
    for (int i = 0; i < PATHS; i++) {
      double[] point = points.nextVector();
      for (int j = 0; j < MONTHS; j++) {
        coordinates[i * MONTHS + j] = (point[j] + shift[j]) % 1;
      }
    }
    return Arrays.stream(coordinates).iterator()::nextDouble;
  }

  private static void print(String method, Moments estimates) {
    System.out.printf(
        "%-12s %.4f +- %.4f%n", method, estimates.getMean(), estimates.getStandardError());
  }
}
