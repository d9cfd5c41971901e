package dev.variate.batch;

import static dev.variate.batch.ArrayType.LONGS;
import static dev.variate.batch.RealType.DOUBLES;
import static dev.variate.batch.RealType.FLOATS;

import dev.variate.UniformSource;
import dev.variate.distribution.kernel.PoissonBlock;
import dev.variate.distribution.kernel.PoissonKernel;
import dev.variate.internal.Block;
import dev.variate.internal.Pool;

/**
 * Poisson distributions with a rate per element, in [0, 2.147e9]. All arrays of a call have one
 * length. Draws into floats need rates of at most 1.673e7, so that they stay below 2^24.
 */
public final class Poissons {
  private static final Pool<PoissonBlock> SAMPLERS = new Pool<>(PoissonBlock::new);

  private Poissons() {}

  /** Writes a count for each rate. */
  public static void sample(UniformSource rng, float[] rate, float[] out) {
    draw(rng, FLOATS, rate, FLOATS, out);
  }

  /** Does {@link #sample(UniformSource, float[], float[])} for doubles. */
  public static void sample(UniformSource rng, double[] rate, double[] out) {
    draw(rng, DOUBLES, rate, DOUBLES, out);
  }

  /** Does {@link #sample(UniformSource, float[], float[])} for floats and longs. */
  public static void sample(UniformSource rng, float[] rate, long[] out) {
    draw(rng, FLOATS, rate, LONGS, out);
  }

  /** Does {@link #sample(UniformSource, float[], float[])} for doubles and longs. */
  public static void sample(UniformSource rng, double[] rate, long[] out) {
    draw(rng, DOUBLES, rate, LONGS, out);
  }

  /** Writes the log probability of each x, which is -Infinity unless x is a count. */
  public static void logProb(float[] x, float[] rate, float[] out) {
    writeLogProbs(FLOATS, x, FLOATS, rate, out);
  }

  /** Does {@link #logProb(float[], float[], float[])} for doubles. */
  public static void logProb(double[] x, double[] rate, double[] out) {
    writeLogProbs(DOUBLES, x, DOUBLES, rate, out);
  }

  /** Does {@link #logProb(float[], float[], float[])} for floats and longs. */
  public static void logProb(long[] x, float[] rate, float[] out) {
    writeLogProbs(LONGS, x, FLOATS, rate, out);
  }

  /** Does {@link #logProb(float[], float[], float[])} for doubles and longs. */
  public static void logProb(long[] x, double[] rate, double[] out) {
    writeLogProbs(LONGS, x, DOUBLES, rate, out);
  }

  private static <A, K> void draw(
      UniformSource rng, RealType<A> type, A rate, ArrayType<K> outType, K out) {
    int length = type.length(rate);
    Rule rule = outType.equals(FLOATS) ? Rule.FLOAT_RATE : Rule.RATE;
    rule.check("Poissons.sample: rate", type, rate, length);
    outType.checkLength("Poissons.sample: out", out, length);
    PoissonBlock sampler = SAMPLERS.take();
    try (Blocks blocks = Blocks.over(length)) {
      while (blocks.next()) {
        double[] values = blocks.read(type, rate);
        sampler.sample(rng, values, blocks.size());
        blocks.write(values, outType, out);
      }
    }
    SAMPLERS.give(sampler, Block.SIZE);
  }

  private static <K, A> void writeLogProbs(
      ArrayType<K> pointType, K x, RealType<A> type, A rate, A out) {
    int length = pointType.length(x);
    Rule.RATE.check("Poissons.logProb: rate", type, rate, length);
    type.checkLength("Poissons.logProb: out", out, length);
    try (Blocks blocks = Blocks.over(length)) {
      while (blocks.next()) {
        double[] values = blocks.read(pointType, x);
        score(values, blocks.read(type, rate), blocks.size());
        blocks.write(values, type, out);
      }
    }
  }

  private static void score(double[] x, double[] rates, int n) {
    for (int i = 0; i < n; i++) {
      int k = (int) x[i];
      if (k == x[i] && k >= 0) {
        x[i] = PoissonKernel.logMass(k, rates[i] + 0.0);
      } else if (!Double.isNaN(x[i])) {
        x[i] = Double.NEGATIVE_INFINITY;
      }
    }
  }
}
