package dev.variate.batch;

import static dev.variate.batch.RealType.DOUBLES;
import static dev.variate.batch.RealType.FLOATS;

import dev.variate.UniformSource;
import dev.variate.distribution.kernel.NormalKernel;
import dev.variate.internal.Portable;
import dev.variate.random.NormalSamplers;

/**
 * Normal distributions with a mean and a standard deviation per element. All arrays of a call have
 * one length. A mean is finite, and an sd positive and finite; a draw accepts an sd of 0 too.
 *
 * <p>The noise of a draw is one fill of standard normals by the source's own method, which may
 * allocate scratch of a fixed size.
 */
public final class Normals {
  private Normals() {}

  /** Writes {@code mean + sd * z}, in float, to an array that is neither of the two. */
  public static void sample(UniformSource rng, float[] mean, float[] sd, float[] out) {
    checkDraw("Normals.sample: out", FLOATS, mean, sd, out);
    draw(rng, mean, sd, out, out);
  }

  /** Writes {@code mean + sd * z} to an array that is neither of the two. */
  public static void sample(UniformSource rng, double[] mean, double[] sd, double[] out) {
    checkDraw("Normals.sample: out", DOUBLES, mean, sd, out);
    draw(rng, mean, sd, out, out);
  }

  /** Writes the same draws, and each z to an array of its own, as backpropagation needs. */
  public static void sample(
      UniformSource rng, float[] mean, float[] sd, float[] out, float[] noise) {
    checkDraw(FLOATS, mean, sd, out, noise);
    draw(rng, mean, sd, out, noise);
  }

  /** Writes the same draws, and each z to an array of its own, as backpropagation needs. */
  public static void sample(
      UniformSource rng, double[] mean, double[] sd, double[] out, double[] noise) {
    checkDraw(DOUBLES, mean, sd, out, noise);
    draw(rng, mean, sd, out, noise);
  }

  /** Writes the log density at each x. */
  public static void logProb(float[] x, float[] mean, float[] sd, float[] out) {
    writeLogProbs(FLOATS, x, mean, sd, out);
  }

  /** Does {@link #logProb(float[], float[], float[], float[])} for doubles. */
  public static void logProb(double[] x, double[] mean, double[] sd, double[] out) {
    writeLogProbs(DOUBLES, x, mean, sd, out);
  }

  /** Writes each entropy, in nats. */
  public static void entropy(float[] sd, float[] out) {
    writeEntropies(FLOATS, sd, out);
  }

  /** Does {@link #entropy(float[], float[])} for doubles. */
  public static void entropy(double[] sd, double[] out) {
    writeEntropies(DOUBLES, sd, out);
  }

  /** Writes KL(p || q) for each element. */
  public static void kl(float[] meanP, float[] sdP, float[] meanQ, float[] sdQ, float[] out) {
    writeKls(FLOATS, meanP, sdP, meanQ, sdQ, out);
  }

  /** Does {@link #kl(float[], float[], float[], float[], float[])} for doubles. */
  public static void kl(double[] meanP, double[] sdP, double[] meanQ, double[] sdQ, double[] out) {
    writeKls(DOUBLES, meanP, sdP, meanQ, sdQ, out);
  }

  private static <A> void checkDraw(RealType<A> type, A mean, A sd, A out, A noise) {
    checkDraw("Normals.sample: noise", type, mean, sd, noise);
    type.checkLength("Normals.sample: out", out, type.length(mean));
    checkApart("Normals.sample: noise", noise, "out", out);
  }

  private static <A> void checkDraw(String name, RealType<A> type, A mean, A sd, A noise) {
    int length = type.length(mean);
    Rule.FINITE.check("Normals.sample: mean", type, mean, length);
    Rule.NON_NEGATIVE.check("Normals.sample: sd", type, sd, length);
    type.checkLength(name, noise, length);
    checkApart(name, noise, "mean", mean);
    checkApart(name, noise, "sd", sd);
  }

  private static <A> void checkApart(String name, A array, String otherName, A other) {
    if (array.equals(other)) {
      throw new IllegalArgumentException(name + " must not be the same array as " + otherName);
    }
  }

  private static void draw(UniformSource rng, float[] mean, float[] sd, float[] out, float[] z) {
    NormalSamplers.of(rng).fill(rng, z);
    for (int i = 0; i < out.length; i++) {
      out[i] = mean[i] + sd[i] * z[i];
    }
  }

  private static void draw(
      UniformSource rng, double[] mean, double[] sd, double[] out, double[] z) {
    NormalSamplers.of(rng).fill(rng, z);
    for (int i = 0; i < out.length; i++) {
      out[i] = mean[i] + sd[i] * z[i];
    }
  }

  private static <A> void writeLogProbs(RealType<A> type, A x, A mean, A sd, A out) {
    int length = type.length(x);
    Rule.FINITE.check("Normals.logProb: mean", type, mean, length);
    Rule.POSITIVE.check("Normals.logProb: sd", type, sd, length);
    type.checkLength("Normals.logProb: out", out, length);
    try (Blocks blocks = Blocks.over(length)) {
      while (blocks.next()) {
        double[] sds = blocks.read(type, sd);
        double[] logs = blocks.logs(sds);
        double[] values = deviations(blocks, type, x, mean, sds);
        logProbs(values, sds, logs, blocks.size());
        blocks.write(values, type, out);
      }
    }
  }

  private static void logProbs(double[] values, double[] sds, double[] logSds, int n) {
    for (int i = 0; i < n; i++) {
      values[i] = NormalKernel.logProb(values[i] / sds[i]) - logSds[i];
    }
  }

  private static <A> void writeEntropies(RealType<A> type, A sd, A out) {
    int length = type.length(sd);
    Rule.POSITIVE.check("Normals.entropy: sd", type, sd, length);
    type.checkLength("Normals.entropy: out", out, length);
    try (Blocks blocks = Blocks.over(length)) {
      while (blocks.next()) {
        double[] values = blocks.logs(blocks.read(type, sd));
        entropies(values, blocks.size());
        blocks.write(values, type, out);
      }
    }
  }

  private static void entropies(double[] logSds, int n) {
    for (int i = 0; i < n; i++) {
      logSds[i] = NormalKernel.entropy(logSds[i]);
    }
  }

  private static <A> void writeKls(RealType<A> type, A meanP, A sdP, A meanQ, A sdQ, A out) {
    int length = type.length(meanP);
    Rule.FINITE.check("Normals.kl: meanP", type, meanP, length);
    Rule.POSITIVE.check("Normals.kl: sdP", type, sdP, length);
    Rule.FINITE.check("Normals.kl: meanQ", type, meanQ, length);
    Rule.POSITIVE.check("Normals.kl: sdQ", type, sdQ, length);
    type.checkLength("Normals.kl: out", out, length);
    try (Blocks blocks = Blocks.over(length)) {
      while (blocks.next()) {
        int n = blocks.size();
        double[] sdsP = blocks.read(type, sdP);
        double[] sdsQ = blocks.read(type, sdQ);
        double[] ratios = blocks.spare();
        Vectors.divide(sdsP, sdsQ, ratios, n);
        double[] logs = blocks.logsOfOrdinary(ratios);
        if (type.equals(DOUBLES)) {
          mendLogRatios(sdsP, sdsQ, logs, n);
        }
        double[] values = deviations(blocks, type, meanP, meanQ, sdsQ);
        kls(values, sdsQ, ratios, logs, n);
        blocks.write(values, type, out);
      }
    }
  }

  /** A ratio of doubles, unlike one of floats, may leave the range where its log is accurate. */
  private static void mendLogRatios(double[] a, double[] b, double[] logs, int n) {
    for (int i = 0; i < n; i++) {
      if (Math.abs(logs[i]) > 700) {
        logs[i] = Portable.log(a[i]) - Portable.log(b[i]);
      }
    }
  }

  private static void kls(double[] values, double[] sds, double[] ratios, double[] logs, int n) {
    for (int i = 0; i < n; i++) {
      double half = 0.5 * NormalKernel.kl(values[i] / sds[i], ratios[i], logs[i]);
      values[i] = half + Math.abs(half); // never below 0, for less than a maximum costs
    }
  }

  /** Returns x - mean. Where that overflows it is halved, and so is the sd that will divide it. */
  private static <A> double[] deviations(
      Blocks blocks, RealType<A> type, A x, A mean, double[] sds) {
    int start = blocks.start();
    double[] deviations = blocks.spare();
    type.subtract(x, mean, start, deviations, blocks.size());
    if (type.equals(DOUBLES)) {
      for (int i = 0; i < blocks.size(); i++) {
        if (Double.isInfinite(deviations[i])) {
          deviations[i] = type.at(x, start + i) / 2 - type.at(mean, start + i) / 2;
          sds[i] /= 2;
        }
      }
    }
    return deviations;
  }
}
