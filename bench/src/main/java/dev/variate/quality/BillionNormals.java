package dev.variate.quality;

import dev.variate.NormalSampler;
import dev.variate.UniformSource;
import dev.variate.random.NormalSamplers;
import dev.variate.random.Pcg32;
import dev.variate.random.Philox;
import dev.variate.random.Sfc64;
import java.util.Arrays;
import java.util.Locale;
import org.apache.commons.statistics.distribution.NormalDistribution;
import org.apache.commons.statistics.distribution.PoissonDistribution;
import org.apache.commons.statistics.inference.ChiSquareTest;

/** Judges 1e9 draws of each method by chi-square, and by their counts past 4 and 5 sigma. */
final class BillionNormals {
  private static final int CHUNK = 10_000;
  private static final int CHUNKS = 100_000;
  private static final double DRAWS = (double) CHUNK * CHUNKS;
  private static final int BINS_PER_SIGMA = 200;

  /** The bins between 0 and 5 sigma. One more on each side takes all that lies beyond. */
  private static final int HALF = 5 * BINS_PER_SIGMA;

  private static final double SIGNIFICANCE = 1e-3;
  private static final NormalDistribution NORMAL = NormalDistribution.of(0, 1);

  private BillionNormals() {}

  /** Prints a table, and tells whether every row passed. */
  static boolean run() {
    System.out.println(
        "| Method | Source | Chi-square p | Past 4 sigma | Past 5 sigma | Verdict |");
    System.out.println("|---|---|--:|--:|--:|---|");
    System.out.println(
        "| Accepted | | above 0.001 | " + interval(4) + " | " + interval(5) + " | |");
    boolean passed = judge(NormalSamplers.boxMuller(), Pcg32.of(0), false);
    passed &= judge(NormalSamplers.polar(), Sfc64.of(0), false);
    passed &= judge(NormalSamplers.ziggurat(), Sfc64.of(0), false);
    passed &= judge(NormalSamplers.ziggurat(), Sfc64.of(0), true);
    passed &= judge(NormalSamplers.inverseCdf(), Philox.of(0), false);
    return passed;
  }

  private static boolean judge(NormalSampler method, UniformSource rng, boolean inFloat) {
    long[] counts = count(method, rng, inFloat);
    double[] expected = new double[counts.length];
    Arrays.setAll(expected, bin -> DRAWS * NORMAL.probability(edge(bin), edge(bin + 1)));
    double p = ChiSquareTest.withDefaults().test(expected, counts).getPValue();
    boolean passed =
        p > SIGNIFICANCE
            && interval(4).holds(past(counts, 4))
            && interval(5).holds(past(counts, 5));
    System.out.printf(
        Locale.ROOT,
        "| %s%s | %s | %.3f | %d | %d | %s |%n",
        method,
        inFloat ? ", float" : "",
        rng.getClass().getSimpleName(),
        p,
        past(counts, 4),
        past(counts, 5),
        passed ? "passed" : "FAILED");
    return passed;
  }

  private static long[] count(NormalSampler method, UniformSource rng, boolean inFloat) {
    long[] counts = new long[2 * HALF + 2];
    double[] doubles = new double[CHUNK];
    float[] floats = new float[CHUNK];
    for (int chunk = 0; chunk < CHUNKS; chunk++) {
      if (inFloat) {
        method.fill(rng, floats);
      } else {
        method.fill(rng, doubles);
      }
      for (int i = 0; i < CHUNK; i++) {
        int bin = (int) ((inFloat ? floats[i] : doubles[i]) * BINS_PER_SIGMA + (HALF + 1));
        counts[Math.clamp(bin, 0, counts.length - 1)]++;
      }
    }
    return counts;
  }

  private static double edge(int bin) {
    int steps = bin - HALF - 1;
    return Math.abs(steps) > HALF
        ? steps * Double.POSITIVE_INFINITY
        : (double) steps / BINS_PER_SIGMA;
  }

  private static long past(long[] counts, int sigma) {
    int within = sigma * BINS_PER_SIGMA;
    return Arrays.stream(counts).sum()
        - Arrays.stream(counts, HALF + 1 - within, HALF + 1 + within).sum();
  }

  private static Interval interval(int sigma) {
    PoissonDistribution count =
        PoissonDistribution.of(2 * DRAWS * NORMAL.survivalProbability(sigma));
    return new Interval(
        count.inverseCumulativeProbability(SIGNIFICANCE / 2),
        count.inverseSurvivalProbability(SIGNIFICANCE / 2));
  }

  private record Interval(int least, int most) {
    boolean holds(long count) {
      return least <= count && count <= most;
    }

    @Override
    public String toString() {
      return least + " to " + most;
    }
  }
}
