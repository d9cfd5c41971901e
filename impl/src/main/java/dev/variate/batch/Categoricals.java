package dev.variate.batch;

import static dev.variate.batch.ArrayType.INTS;
import static dev.variate.batch.ArrayType.LONGS;
import static dev.variate.batch.RealType.DOUBLES;
import static dev.variate.batch.RealType.FLOATS;

import dev.variate.UniformSource;
import dev.variate.distribution.kernel.GumbelKernel;
import dev.variate.distribution.kernel.Softmax;
import dev.variate.internal.Checks;

/**
 * Categorical distributions, one per row of {@code classes} logits. A logit of -Infinity masks its
 * class. NaN, +Infinity and a row with every class masked are refused.
 */
public final class Categoricals {
  private Categoricals() {}

  /** Writes a class for each row, by inversion of one uniform. */
  public static void sample(UniformSource rng, float[] logits, int classes, int[] out) {
    draw(rng, FLOATS, logits, classes, INTS, out);
  }

  /** Does {@link #sample(UniformSource, float[], int, int[])} for floats and longs. */
  public static void sample(UniformSource rng, float[] logits, int classes, long[] out) {
    draw(rng, FLOATS, logits, classes, LONGS, out);
  }

  /** Does {@link #sample(UniformSource, float[], int, int[])} for doubles and ints. */
  public static void sample(UniformSource rng, double[] logits, int classes, int[] out) {
    draw(rng, DOUBLES, logits, classes, INTS, out);
  }

  /** Does {@link #sample(UniformSource, float[], int, int[])} for doubles and longs. */
  public static void sample(UniformSource rng, double[] logits, int classes, long[] out) {
    draw(rng, DOUBLES, logits, classes, LONGS, out);
  }

  /** Writes the log probability of each row's action, which is -Infinity if it is not a class. */
  public static void logProb(int[] actions, float[] logits, int classes, float[] out) {
    writeLogProbs(INTS, actions, FLOATS, logits, classes, out);
  }

  /** Does {@link #logProb(int[], float[], int, float[])} for floats and longs. */
  public static void logProb(long[] actions, float[] logits, int classes, float[] out) {
    writeLogProbs(LONGS, actions, FLOATS, logits, classes, out);
  }

  /** Does {@link #logProb(int[], float[], int, float[])} for doubles and ints. */
  public static void logProb(int[] actions, double[] logits, int classes, double[] out) {
    writeLogProbs(INTS, actions, DOUBLES, logits, classes, out);
  }

  /** Does {@link #logProb(int[], float[], int, float[])} for doubles and longs. */
  public static void logProb(long[] actions, double[] logits, int classes, double[] out) {
    writeLogProbs(LONGS, actions, DOUBLES, logits, classes, out);
  }

  /** Writes the entropy of each row, in nats. */
  public static void entropy(float[] logits, int classes, float[] out) {
    writeEntropies(FLOATS, logits, classes, out);
  }

  /** Does {@link #entropy(float[], int, float[])} for doubles. */
  public static void entropy(double[] logits, int classes, double[] out) {
    writeEntropies(DOUBLES, logits, classes, out);
  }

  /** Writes KL(p || q) for each row, which is Infinity if q masks a class that p does not. */
  public static void kl(float[] logitsP, float[] logitsQ, int classes, float[] out) {
    writeKls(FLOATS, logitsP, logitsQ, classes, out);
  }

  /** Does {@link #kl(float[], float[], int, float[])} for doubles. */
  public static void kl(double[] logitsP, double[] logitsQ, int classes, double[] out) {
    writeKls(DOUBLES, logitsP, logitsQ, classes, out);
  }

  /**
   * Writes the softmax of {@code (logit + g) / temperature} for each row, with a standard Gumbel
   * draw g per element (Jang, Gu and Poole 2017; Maddison, Mnih and Teh 2017). The greatest element
   * of a row marks a draw from its categorical. The temperature is positive and finite.
   */
  public static void gumbelSoftmax(
      UniformSource rng, float[] logits, int classes, double temperature, float[] out) {
    drawRelaxed(rng, FLOATS, logits, classes, temperature, out);
  }

  /** Does {@link #gumbelSoftmax(UniformSource, float[], int, double, float[])} for doubles. */
  public static void gumbelSoftmax(
      UniformSource rng, double[] logits, int classes, double temperature, double[] out) {
    drawRelaxed(rng, DOUBLES, logits, classes, temperature, out);
  }

  private static <A, K> void draw(
      UniformSource rng, RealType<A> type, A logits, int classes, ArrayType<K> outType, K out) {
    String name = "Categoricals.sample: logits";
    if (ShortRow.fits(type.length(logits), classes)) {
      double max = Rows.checkedMax(name, type, logits, 0, 0, classes);
      outType.checkLength("Categoricals.sample: out", out, 1);
      ShortRow.draw(rng, type, logits, max, outType, out);
      return;
    }
    try (Rows rows = Rows.of(name, type, logits, classes)) {
      outType.checkLength("Categoricals.sample: out", out, rows.rows());
      while (rows.next(type, logits)) {
        rows.weigh();
        rng.fillUniform(rows.results, 0, rows.count());
        for (int r = 0; r < rows.count(); r++) {
          rows.results[r] =
              RowInversion.classOf(
                  rows.weights, r * classes, classes, rows.sum(r), rows.results[r]);
        }
        rows.writeResults(outType, out);
      }
    }
  }

  private static <K, A> void writeLogProbs(
      ArrayType<K> actionType, K actions, RealType<A> type, A logits, int classes, A out) {
    try (Rows rows = Rows.of("Categoricals.logProb: logits", type, logits, classes)) {
      actionType.checkLength("Categoricals.logProb: actions", actions, rows.rows());
      type.checkLength("Categoricals.logProb: out", out, rows.rows());
      while (rows.next(type, logits)) {
        rows.scoreLabels(actionType, actions);
        rows.writeResults(type, out);
      }
    }
  }

  private static <A> void writeEntropies(RealType<A> type, A logits, int classes, A out) {
    try (Rows rows = Rows.of("Categoricals.entropy: logits", type, logits, classes)) {
      type.checkLength("Categoricals.entropy: out", out, rows.rows());
      while (rows.next(type, logits)) {
        double[] logSums = rows.logSums();
        entropyTerms(rows.weights, rows.shifted, rows.size());
        for (int r = 0; r < rows.count(); r++) {
          double mean = rows.meanOfTerms(rows.weights, r);
          if (Double.isNaN(mean)) {
            dropMasked(rows.weights, r * classes, (r + 1) * classes);
            mean = rows.meanOfTerms(rows.weights, r);
          }
          rows.results[r] = logSums[r] - mean;
        }
        rows.writeResults(type, out);
      }
    }
  }

  private static void entropyTerms(double[] weights, double[] logs, int n) {
    for (int i = 0; i < n; i++) {
      weights[i] *= logs[i];
    }
  }

  /** A masked class has the term 0 times -Infinity, which should be 0. */
  private static void dropMasked(double[] terms, int from, int to) {
    for (int i = from; i < to; i++) {
      terms[i] = Double.isNaN(terms[i]) ? 0 : terms[i];
    }
  }

  private static <A> void writeKls(RealType<A> type, A logitsP, A logitsQ, int classes, A out) {
    type.checkLength("Categoricals.kl: logitsQ", logitsQ, type.length(logitsP));
    try (Rows p = Rows.of("Categoricals.kl: logitsP", type, logitsP, classes);
        Rows q = Rows.of("Categoricals.kl: logitsQ", type, logitsQ, classes)) {
      type.checkLength("Categoricals.kl: out", out, p.rows());
      while (p.next(type, logitsP) && q.next(type, logitsQ)) {
        double[] logSumsP = p.logSums();
        double[] logSumsQ = q.logSums();
        double[] terms = q.weights; // only their sums were needed
        klTerms(p.weights, p.shifted, q.shifted, terms, p.size());
        for (int r = 0; r < p.count(); r++) {
          double mean = p.meanOfTerms(terms, r);
          if (!Double.isFinite(mean)) { // the row has a mask
            for (int i = r * classes; i < (r + 1) * classes; i++) {
              terms[i] = Softmax.klTerm(p.weights[i], p.shifted[i], q.shifted[i]);
            }
            mean = p.meanOfTerms(terms, r);
          }
          p.results[r] = Math.max(0, mean + (logSumsQ[r] - logSumsP[r]));
        }
        p.writeResults(type, out);
      }
    }
  }

  private static void klTerms(
      double[] weights, double[] logsP, double[] logsQ, double[] terms, int n) {
    for (int i = 0; i < n; i++) {
      terms[i] = weights[i] * (logsP[i] - logsQ[i]);
    }
  }

  private static <A> void drawRelaxed(
      UniformSource rng, RealType<A> type, A logits, int classes, double temperature, A out) {
    Checks.positive("Categoricals.gumbelSoftmax: temperature", temperature);
    try (Rows rows = Rows.of("Categoricals.gumbelSoftmax: logits", type, logits, classes)) {
      type.checkLength("Categoricals.gumbelSoftmax: out", out, type.length(logits));
      while (rows.next(type, logits)) {
        addGumbels(rng, rows.shifted, rows.size());
        // Shifting again before dividing keeps a tiny temperature from overflowing.
        for (int r = 0; r < rows.count(); r++) {
          rows.subtract(r, DOUBLES.max(rows.shifted, r * classes, (r + 1) * classes));
        }
        Vectors.divide(rows.shifted, temperature, 0, rows.size());
        rows.normalize();
        rows.writeElements(rows.weights, type, out);
      }
    }
  }

  private static void addGumbels(UniformSource rng, double[] values, int n) {
    try (Blocks blocks = Blocks.over(n)) {
      while (blocks.next()) {
        double[] negated = blocks.spare();
        GumbelKernel.logExponentials(rng, negated, blocks.spare(), blocks.size());
        for (int i = 0, start = blocks.start(); i < blocks.size(); i++) {
          values[start + i] -= negated[i];
        }
      }
    }
  }
}
