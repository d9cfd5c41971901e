package dev.variate.distribution.kernel;

import dev.variate.UniformSource;
import dev.variate.internal.Block;
import dev.variate.internal.Portable;
import dev.variate.random.kernel.Draws;
import java.util.Arrays;

/**
 * The draws of {@link PoissonKernel} for a block of rates. The searches of {@link KatzInversion}
 * advance together in vector loops, where one at a time each would end in a mispredicted branch.
 */
public final class PoissonBlock {
  /** With fewer rates than this, each search runs alone. */
  private static final int FEW = 8;

  /** Stands for the uniform of a rate that is drawn by rejection. */
  private static final double DRAWN = -1;

  private final double[] uniforms = new double[Block.PADDED];
  private final double[] smallRates = new double[Block.PADDED];
  private final double[] masses = new double[Block.PADDED];
  private final double[] sums = new double[Block.PADDED];
  private final double[] stepsPast = new double[Block.PADDED];

  /** Creates scratch for one thread. */
  public PoissonBlock() {}

  /** Replaces each of the first n rates, at most {@link Block#SIZE}, with a draw. */
  public void sample(UniformSource rng, double[] values, int n) {
    double greatest = consume(rng, values, n);
    int steps = n < FEW ? 0 : (int) (greatest + 2 * Math.sqrt(greatest)) + 2;
    start(n);
    for (int k = 1; k <= steps; k++) {
      advance(1.0 / k, n);
    }
    for (int i = 0; i < n; i++) {
      if (uniforms[i] != DRAWN) {
        values[i] = sums[i] > uniforms[i] ? steps - stepsPast[i] : searchAlone(i);
      }
    }
  }

  /** Takes from the source what single draws would, and returns the greatest rate to invert. */
  private double consume(UniformSource rng, double[] values, int n) {
    double greatest = 0;
    for (int i = 0; i < n; i++) {
      if (values[i] < KatzInversion.MAX_MEAN) {
        smallRates[i] = values[i];
        uniforms[i] = Draws.uniform(rng);
        greatest = values[i] > greatest ? values[i] : greatest;
      } else {
        smallRates[i] = 0;
        uniforms[i] = DRAWN;
        values[i] = PoissonKernel.sample(rng, values[i]);
      }
    }
    return greatest;
  }

  private void start(int n) {
    for (int i = 0; i < n; i++) {
      masses[i] = -smallRates[i];
    }
    Block.exp(masses, sums, n);
    System.arraycopy(masses, 0, sums, 0, n);
    Arrays.fill(stepsPast, 0, n, 0);
  }

  private void advance(double reciprocal, int n) {
    for (int i = 0; i < n; i++) {
      double sum = sums[i];
      double mass = masses[i] * (smallRates[i] * reciprocal);
      stepsPast[i] += BernoulliBlock.step(sum - uniforms[i]);
      masses[i] = mass;
      sums[i] = sum + mass;
    }
  }

  private int searchAlone(int i) {
    return KatzInversion.search(Portable.exp(-smallRates[i]), smallRates[i], 0, uniforms[i]);
  }
}
