package dev.variate.batch;

import dev.variate.internal.Block;
import dev.variate.internal.Checks;
import dev.variate.internal.Pool;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;

/**
 * Walks checked rows of logits in groups that fill a block, so that short rows too are
 * exponentiated by vector loops. A row's place in the group is r, and its elements start at {@code
 * r * classes}.
 */
final class Rows implements AutoCloseable {
  private static final Pool<Rows> POOL = new Pool<>(Rows::new);
  private static final List<Consumer<Rows>> SHIFTING = List.of(Rows::shift);
  private static final List<Consumer<Rows>> WEIGHING = List.of(Rows::exponentiate, Rows::addUp);

  /** Each logit of the group less the greatest of its row. */
  double[] shifted = new double[Block.SIZE];

  /** After {@link #weigh}, the exponentials of {@link #shifted}. */
  double[] weights = new double[Block.SIZE];

  /** Scratch for a value per row of the group. */
  final double[] results = new double[Block.SIZE];

  private final double[] sums = new double[Block.SIZE];
  private final double[] logSums = new double[Block.SIZE];
  private double[] work = new double[Block.SIZE];
  private double[] maxima = new double[Block.SIZE];
  private int classes;
  private int rows;
  private int first;
  private int count;

  private Rows() {}

  /** Returns the number of rows in an array, refusing one that ends within a row. */
  private static int wholeRows(String name, int length, int classes) {
    if (classes < 1) {
      throw Checks.refusal(name, "have at least 1 class", classes);
    }
    if (length % classes != 0) {
      throw Checks.refusal(name, "have a length that is a multiple of " + classes, length);
    }
    return length / classes;
  }

  /** Checks every row, and stands before the first group. */
  static <A> Rows of(String name, RealType<A> type, A logits, int classes) {
    int rows = wholeRows(name, type.length(logits), classes);
    Rows walk = POOL.take();
    walk.reset(rows, classes);
    for (int row = 0; row < rows; row++) {
      walk.maxima[row] = checkedMax(name, type, logits, row, row * classes, (row + 1) * classes);
    }
    return walk;
  }

  /** Returns the greatest logit of a row that lies in a range, refusing a row that has none. */
  static <A> double checkedMax(String name, RealType<A> type, A logits, int row, int from, int to) {
    double max = type.max(logits, from, to);
    if (Double.isFinite(max)) {
      return max;
    }
    for (int i = from; i < to; i++) {
      Number logit = type.get(logits, i);
      if (!(logit.doubleValue() < Double.POSITIVE_INFINITY)) {
        String place = "[" + i + "] (row " + row + ", index " + (i - from) + ")";
        throw Checks.refusal(name + place, "be finite or -Infinity", logit);
      }
    }
    throw new IllegalArgumentException(
        name + "[" + from + ".." + (to - 1) + "] (row " + row + ") must not all be -Infinity");
  }

  private void reset(int rows, int classes) {
    if (maxima.length < rows) {
      maxima = new double[rows];
    }
    if (rows > 0 && shifted.length < classes) { // with no row, nothing bounds the classes
      shifted = new double[classes];
      weights = new double[classes];
      work = new double[classes];
    }
    this.rows = rows;
    this.classes = classes;
    first = 0;
    count = 0;
  }

  /** Reads the next group into {@link #shifted}, and tells whether there is one. */
  <A> boolean next(RealType<A> type, A logits) {
    first += count;
    if (first == rows) {
      return false;
    }
    count = Math.min(Math.max(1, Block.SIZE / classes), rows - first);
    type.read(logits, first * classes, shifted, size());
    run(SHIFTING);
    return true;
  }

  /** Returns the number of rows in all. */
  int rows() {
    return rows;
  }

  /** Returns the number of rows in the group. */
  int count() {
    return count;
  }

  /** Returns the number of elements in the group. */
  int size() {
    return count * classes;
  }

  double max(int r) {
    return maxima[first + r];
  }

  void subtract(int r, double amount) {
    Vectors.subtract(shifted, amount, r * classes, (r + 1) * classes);
  }

  /** Finds the weights of the group, and the sum of each row's. */
  void weigh() {
    run(WEIGHING);
  }

  double sum(int r) {
    return sums[r];
  }

  /** Weighs the group, and returns the log of each row's sum of weights. */
  double[] logSums() {
    weigh();
    System.arraycopy(sums, 0, logSums, 0, count);
    Block.log(logSums, work, count);
    return logSums;
  }

  /** Returns a row's mean of some values, from their products with its weights. */
  double meanOfTerms(double[] terms, int r) {
    return Vectors.sum(terms, r * classes, (r + 1) * classes) / sums[r];
  }

  /** Leaves the group's probabilities in {@link #weights}. */
  void normalize() {
    weigh();
    if (count == 1) {
      Vectors.divide(weights, sums[0], 0, classes);
      return;
    }
    // A short row alone would be divided one element at a time.
    for (int r = 0; r < count; r++) {
      Arrays.fill(work, r * classes, (r + 1) * classes, sums[r]);
    }
    Vectors.divide(weights, work, weights, size());
  }

  /** Leaves the log probability of each row's label in {@link #results}. */
  <K> void scoreLabels(ArrayType<K> type, K labels) {
    double[] logs = logSums();
    type.read(labels, first, results, count);
    for (int r = 0; r < count; r++) {
      int label = (int) results[r];
      results[r] =
          label >= 0 && label < classes
              ? shifted[r * classes + label] - logs[r]
              : Double.NEGATIVE_INFINITY;
    }
  }

  /** Called through one interface, each step is compiled alone, which keeps its loops fast. */
  private void run(List<Consumer<Rows>> steps) {
    for (int i = 0; i < steps.size(); i++) {
      steps.get(i).accept(this);
    }
  }

  private void shift() {
    for (int r = 0; r < count; r++) {
      subtract(r, max(r));
    }
  }

  private void exponentiate() {
    System.arraycopy(shifted, 0, weights, 0, size());
    Block.exp(weights, work, size());
  }

  private void addUp() {
    for (int r = 0; r < count; r++) {
      sums[r] = Vectors.sum(weights, r * classes, (r + 1) * classes);
    }
  }

  <A> void writeResults(ArrayType<A> type, A out) {
    type.write(results, count, out, first);
  }

  <A> void writeElements(double[] values, ArrayType<A> type, A out) {
    type.write(values, size(), out, first * classes);
  }

  @Override
  public void close() {
    POOL.give(this, Math.max(maxima.length, shifted.length));
  }
}
