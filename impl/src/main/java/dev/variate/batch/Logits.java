package dev.variate.batch;

import static dev.variate.batch.ArrayType.INTS;
import static dev.variate.batch.ArrayType.LONGS;
import static dev.variate.batch.RealType.DOUBLES;
import static dev.variate.batch.RealType.FLOATS;

import dev.variate.internal.Checks;

/**
 * Softmax and its kin over rows of {@code classes} logits, stable at any magnitude. A logit of
 * -Infinity masks its class. NaN, +Infinity and a row with every class masked are refused.
 */
public final class Logits {
  private Logits() {}

  /** Returns the log of the sum of the exponentials of one row. */
  public static double logSumExp(float[] logits) {
    return logSumExpOfRow(FLOATS, logits);
  }

  /** Returns the log of the sum of the exponentials of one row. */
  public static double logSumExp(double[] logits) {
    return logSumExpOfRow(DOUBLES, logits);
  }

  /** Writes the log of the sum of the exponentials of each row. */
  public static void logSumExp(float[] logits, int classes, float[] out) {
    writeLogSumExps(FLOATS, logits, classes, out);
  }

  /** Does {@link #logSumExp(float[], int, float[])} for doubles. */
  public static void logSumExp(double[] logits, int classes, double[] out) {
    writeLogSumExps(DOUBLES, logits, classes, out);
  }

  /** Writes the probability of every class of every row. */
  public static void softmax(float[] logits, int classes, float[] out) {
    writeSoftmax(FLOATS, logits, classes, out);
  }

  /** Does {@link #softmax(float[], int, float[])} for doubles. */
  public static void softmax(double[] logits, int classes, double[] out) {
    writeSoftmax(DOUBLES, logits, classes, out);
  }

  /** Writes the log probability of every class of every row, which never underflows. */
  public static void logSoftmax(float[] logits, int classes, float[] out) {
    writeLogSoftmax(FLOATS, logits, classes, out);
  }

  /** Does {@link #logSoftmax(float[], int, float[])} for doubles. */
  public static void logSoftmax(double[] logits, int classes, double[] out) {
    writeLogSoftmax(DOUBLES, logits, classes, out);
  }

  /**
   * Writes minus the log probability of each row's label, which is Infinity if that class is
   * masked. A label that is not a class is refused.
   */
  public static void crossEntropy(int[] labels, float[] logits, int classes, float[] out) {
    writeCrossEntropies(INTS, labels, FLOATS, logits, classes, out);
  }

  /** Does {@link #crossEntropy(int[], float[], int, float[])} for floats and longs. */
  public static void crossEntropy(long[] labels, float[] logits, int classes, float[] out) {
    writeCrossEntropies(LONGS, labels, FLOATS, logits, classes, out);
  }

  /** Does {@link #crossEntropy(int[], float[], int, float[])} for doubles and ints. */
  public static void crossEntropy(int[] labels, double[] logits, int classes, double[] out) {
    writeCrossEntropies(INTS, labels, DOUBLES, logits, classes, out);
  }

  /** Does {@link #crossEntropy(int[], float[], int, float[])} for doubles and longs. */
  public static void crossEntropy(long[] labels, double[] logits, int classes, double[] out) {
    writeCrossEntropies(LONGS, labels, DOUBLES, logits, classes, out);
  }

  private static <A> double logSumExpOfRow(RealType<A> type, A logits) {
    String name = "Logits.logSumExp: logits";
    int classes = type.length(logits);
    if (ShortRow.fits(classes, classes)) {
      return ShortRow.logSumExp(type, logits, Rows.checkedMax(name, type, logits, 0, 0, classes));
    }
    try (Rows rows = Rows.of(name, type, logits, classes)) {
      rows.next(type, logits);
      return rows.max(0) + rows.logSums()[0];
    }
  }

  private static <A> void writeLogSumExps(RealType<A> type, A logits, int classes, A out) {
    try (Rows rows = Rows.of("Logits.logSumExp: logits", type, logits, classes)) {
      type.checkLength("Logits.logSumExp: out", out, rows.rows());
      while (rows.next(type, logits)) {
        double[] logSums = rows.logSums();
        for (int r = 0; r < rows.count(); r++) {
          rows.results[r] = rows.max(r) + logSums[r];
        }
        rows.writeResults(type, out);
      }
    }
  }

  private static <A> void writeSoftmax(RealType<A> type, A logits, int classes, A out) {
    try (Rows rows = Rows.of("Logits.softmax: logits", type, logits, classes)) {
      type.checkLength("Logits.softmax: out", out, type.length(logits));
      while (rows.next(type, logits)) {
        rows.normalize();
        rows.writeElements(rows.weights, type, out);
      }
    }
  }

  private static <A> void writeLogSoftmax(RealType<A> type, A logits, int classes, A out) {
    try (Rows rows = Rows.of("Logits.logSoftmax: logits", type, logits, classes)) {
      type.checkLength("Logits.logSoftmax: out", out, type.length(logits));
      while (rows.next(type, logits)) {
        double[] logSums = rows.logSums();
        for (int r = 0; r < rows.count(); r++) {
          rows.subtract(r, logSums[r]);
        }
        rows.writeElements(rows.shifted, type, out);
      }
    }
  }

  private static <K, A> void writeCrossEntropies(
      ArrayType<K> labelType, K labels, RealType<A> type, A logits, int classes, A out) {
    try (Rows rows = Rows.of("Logits.crossEntropy: logits", type, logits, classes)) {
      labelType.checkLength("Logits.crossEntropy: labels", labels, rows.rows());
      type.checkLength("Logits.crossEntropy: out", out, rows.rows());
      checkLabels(labelType, labels, classes);
      while (rows.next(type, logits)) {
        rows.scoreLabels(labelType, labels);
        for (int r = 0; r < rows.count(); r++) {
          rows.results[r] = 0 - rows.results[r];
        }
        rows.writeResults(type, out);
      }
    }
  }

  private static <K> void checkLabels(ArrayType<K> type, K labels, int classes) {
    try (Blocks blocks = Blocks.over(type.length(labels))) {
      while (blocks.next()) {
        double[] values = blocks.read(type, labels);
        for (int i = 0; i < blocks.size(); i++) {
          if (values[i] < 0 || values[i] >= classes) {
            int row = blocks.start() + i;
            String name = "Logits.crossEntropy: labels[" + row + "]";
            throw Checks.refusal(name, "be in [0, " + (classes - 1) + "]", type.get(labels, row));
          }
        }
      }
    }
  }
}
