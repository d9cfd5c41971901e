package dev.variate.batch;

import static dev.variate.batch.RealType.DOUBLES;
import static dev.variate.batch.RealType.FLOATS;

import dev.variate.UniformSource;
import dev.variate.distribution.kernel.BernoulliBlock;
import dev.variate.distribution.kernel.BernoulliKernel;
import dev.variate.internal.Checks;

/**
 * Dropout masks (Srivastava and others 2014). Each element takes one uniform, and is dropped if
 * that is below p, which lies in [0, 1]. Masks of every type drop the same elements.
 */
public final class Dropout {
  private static final String P = "Dropout.mask: p";

  private Dropout() {}

  /** Writes 0 with probability p, and otherwise 1 / (1 - p), which keeps the mean at 1. */
  public static void mask(UniformSource rng, double p, float[] out) {
    drawScaled(rng, p, FLOATS, out);
  }

  /** Does {@link #mask(UniformSource, double, float[])} for doubles. */
  public static void mask(UniformSource rng, double p, double[] out) {
    drawScaled(rng, p, DOUBLES, out);
  }

  /** Writes false with probability p, and true for each element that is kept. */
  public static void mask(UniformSource rng, double p, boolean[] out) {
    Checks.probability(P, p);
    try (Blocks blocks = Blocks.over(out.length)) {
      while (blocks.next()) {
        keep(blocks.uniforms(rng), p, blocks.size(), out, blocks.start());
      }
    }
  }

  private static void keep(double[] uniforms, double p, int n, boolean[] out, int start) {
    for (int i = 0; i < n; i++) {
      out[start + i] = BernoulliKernel.outcome(uniforms[i], p) == 0;
    }
  }

  private static <A> void drawScaled(UniformSource rng, double p, RealType<A> type, A out) {
    double scale = Checks.probability(P, p) < 1 ? 1 / (1 - p) : 0;
    try (Blocks blocks = Blocks.over(type.length(out))) {
      while (blocks.next()) {
        double[] values = blocks.uniforms(rng);
        BernoulliBlock.failures(values, p, scale, blocks.size());
        blocks.write(values, type, out);
      }
    }
  }
}
