package dev.variate.batch;

import static dev.variate.batch.RealType.DOUBLES;
import static dev.variate.batch.RealType.FLOATS;

import dev.variate.UniformSource;
import dev.variate.distribution.kernel.BetaDensity;
import dev.variate.distribution.kernel.BetaSampler;

/**
 * Beta distributions with two shapes per element, each in [1e-150, 1e150]. All arrays of a call
 * have one length.
 */
public final class Betas {
  private Betas() {}

  /** Writes a draw of mean alpha / (alpha + beta) for each element. It may round to 0 or 1. */
  public static void sample(UniformSource rng, float[] alpha, float[] beta, float[] out) {
    draw(rng, FLOATS, alpha, beta, out);
  }

  /** Does {@link #sample(UniformSource, float[], float[], float[])} for doubles. */
  public static void sample(UniformSource rng, double[] alpha, double[] beta, double[] out) {
    draw(rng, DOUBLES, alpha, beta, out);
  }

  /** Writes the log density at each x, which is -Infinity outside [0, 1]. */
  public static void logProb(float[] x, float[] alpha, float[] beta, float[] out) {
    writeLogProbs(FLOATS, x, alpha, beta, out);
  }

  /** Does {@link #logProb(float[], float[], float[], float[])} for doubles. */
  public static void logProb(double[] x, double[] alpha, double[] beta, double[] out) {
    writeLogProbs(DOUBLES, x, alpha, beta, out);
  }

  private static <A> void draw(UniformSource rng, RealType<A> type, A alpha, A beta, A out) {
    int length = type.length(alpha);
    Rule.SHAPE.check("Betas.sample: alpha", type, alpha, length);
    Rule.SHAPE.check("Betas.sample: beta", type, beta, length);
    type.checkLength("Betas.sample: out", out, length);
    try (Blocks blocks = Blocks.over(length)) {
      while (blocks.next()) {
        double[] values = blocks.read(type, alpha);
        drawOverAlphas(rng, values, blocks.read(type, beta), blocks.size());
        blocks.write(values, type, out);
      }
    }
  }

  private static void drawOverAlphas(UniformSource rng, double[] alphas, double[] betas, int n) {
    for (int i = 0; i < n; i++) {
      alphas[i] = BetaSampler.sample(rng, alphas[i], betas[i]);
    }
  }

  private static <A> void writeLogProbs(RealType<A> type, A x, A alpha, A beta, A out) {
    int length = type.length(x);
    Rule.SHAPE.check("Betas.logProb: alpha", type, alpha, length);
    Rule.SHAPE.check("Betas.logProb: beta", type, beta, length);
    type.checkLength("Betas.logProb: out", out, length);
    try (Blocks blocks = Blocks.over(length)) {
      while (blocks.next()) {
        double[] values = blocks.read(type, x);
        score(blocks, values, blocks.read(type, alpha), blocks.read(type, beta));
        blocks.write(values, type, out);
      }
    }
  }

  private static void score(Blocks blocks, double[] x, double[] a, double[] b) {
    int n = blocks.size();
    double[] rests = blocks.spare();
    for (int i = 0; i < n; i++) {
      rests[i] = 1 - x[i];
    }
    double[] logs = blocks.logs(x);
    double[] restLogs = blocks.logs(rests);
    for (int i = 0; i < n; i++) {
      x[i] =
          BetaDensity.fromLogs(
              a[i], b[i], BetaDensity.constant(a[i], b[i]), x[i], logs[i], restLogs[i]);
    }
  }
}
