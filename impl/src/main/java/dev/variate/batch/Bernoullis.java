package dev.variate.batch;

import static dev.variate.batch.ArrayType.LONGS;
import static dev.variate.batch.RealType.DOUBLES;
import static dev.variate.batch.RealType.FLOATS;

import dev.variate.UniformSource;
import dev.variate.distribution.kernel.BernoulliBlock;

/**
 * Trials with a probability in [0, 1] or a logit per element. All arrays of a call have one length.
 * An infinite logit makes the outcome certain, and NaN is refused. A draw takes one uniform.
 */
public final class Bernoullis {
  private Bernoullis() {}

  /** Writes 1 with each probability, and otherwise 0. */
  public static void sample(UniformSource rng, float[] probs, float[] out) {
    draw(rng, FLOATS, probs, FLOATS, out);
  }

  /** Does {@link #sample(UniformSource, float[], float[])} for doubles. */
  public static void sample(UniformSource rng, double[] probs, double[] out) {
    draw(rng, DOUBLES, probs, DOUBLES, out);
  }

  /** Does {@link #sample(UniformSource, float[], float[])} for floats and longs. */
  public static void sample(UniformSource rng, float[] probs, long[] out) {
    draw(rng, FLOATS, probs, LONGS, out);
  }

  /** Does {@link #sample(UniformSource, float[], float[])} for doubles and longs. */
  public static void sample(UniformSource rng, double[] probs, long[] out) {
    draw(rng, DOUBLES, probs, LONGS, out);
  }

  /** Writes 1 with probability 1 / (1 + e^-logit), and otherwise 0. */
  public static void sampleFromLogits(UniformSource rng, float[] logits, float[] out) {
    drawFromLogits(rng, FLOATS, logits, FLOATS, out);
  }

  /** Does {@link #sampleFromLogits(UniformSource, float[], float[])} for doubles. */
  public static void sampleFromLogits(UniformSource rng, double[] logits, double[] out) {
    drawFromLogits(rng, DOUBLES, logits, DOUBLES, out);
  }

  /** Does {@link #sampleFromLogits(UniformSource, float[], float[])} for floats and longs. */
  public static void sampleFromLogits(UniformSource rng, float[] logits, long[] out) {
    drawFromLogits(rng, FLOATS, logits, LONGS, out);
  }

  /** Does {@link #sampleFromLogits(UniformSource, float[], float[])} for doubles and longs. */
  public static void sampleFromLogits(UniformSource rng, double[] logits, long[] out) {
    drawFromLogits(rng, DOUBLES, logits, LONGS, out);
  }

  /** Writes the log probability of each x, which is -Infinity unless x is 0 or 1. */
  public static void logProb(float[] x, float[] probs, float[] out) {
    writeLogProbs(FLOATS, x, probs, out);
  }

  /** Does {@link #logProb(float[], float[], float[])} for doubles. */
  public static void logProb(double[] x, double[] probs, double[] out) {
    writeLogProbs(DOUBLES, x, probs, out);
  }

  /** Writes the log probability of each x, which keeps its digits at any size of logit. */
  public static void logProbFromLogits(float[] x, float[] logits, float[] out) {
    writeLogProbsFromLogits(FLOATS, x, logits, out);
  }

  /** Does {@link #logProbFromLogits(float[], float[], float[])} for doubles. */
  public static void logProbFromLogits(double[] x, double[] logits, double[] out) {
    writeLogProbsFromLogits(DOUBLES, x, logits, out);
  }

  private static <A, K> void draw(
      UniformSource rng, RealType<A> type, A probs, ArrayType<K> outType, K out) {
    int length = type.length(probs);
    Rule.PROBABILITY.check("Bernoullis.sample: probs", type, probs, length);
    outType.checkLength("Bernoullis.sample: out", out, length);
    try (Blocks blocks = Blocks.over(length)) {
      while (blocks.next()) {
        blocks.write(outcomes(rng, blocks, blocks.read(type, probs)), outType, out);
      }
    }
  }

  private static <A, K> void drawFromLogits(
      UniformSource rng, RealType<A> type, A logits, ArrayType<K> outType, K out) {
    int length = type.length(logits);
    Rule.NUMBER.check("Bernoullis.sampleFromLogits: logits", type, logits, length);
    outType.checkLength("Bernoullis.sampleFromLogits: out", out, length);
    try (Blocks blocks = Blocks.over(length)) {
      while (blocks.next()) {
        double[] probs = blocks.spare();
        BernoulliBlock.chances(blocks.read(type, logits), probs, blocks.spare(), blocks.size());
        blocks.write(outcomes(rng, blocks, probs), outType, out);
      }
    }
  }

  private static double[] outcomes(UniformSource rng, Blocks blocks, double[] probs) {
    double[] values = blocks.uniforms(rng);
    BernoulliBlock.outcomes(values, probs, blocks.size());
    return values;
  }

  private static <A> void writeLogProbs(RealType<A> type, A x, A probs, A out) {
    int length = type.length(x);
    Rule.PROBABILITY.check("Bernoullis.logProb: probs", type, probs, length);
    type.checkLength("Bernoullis.logProb: out", out, length);
    try (Blocks blocks = Blocks.over(length)) {
      while (blocks.next()) {
        double[] scores = blocks.spare();
        BernoulliBlock.logProbs(
            blocks.read(type, x), blocks.read(type, probs), scores, blocks.spare(), blocks.size());
        blocks.write(scores, type, out);
      }
    }
  }

  private static <A> void writeLogProbsFromLogits(RealType<A> type, A x, A logits, A out) {
    int length = type.length(x);
    Rule.NUMBER.check("Bernoullis.logProbFromLogits: logits", type, logits, length);
    type.checkLength("Bernoullis.logProbFromLogits: out", out, length);
    try (Blocks blocks = Blocks.over(length)) {
      while (blocks.next()) {
        double[] points = blocks.read(type, x);
        double[] scores = blocks.spare();
        BernoulliBlock.logProbsOfLogits(
            points,
            blocks.read(type, logits),
            scores,
            blocks.spare(),
            blocks.spare(),
            blocks.size());
        blocks.write(scores, type, out);
      }
    }
  }
}
