package dev.variate.stats;

import dev.variate.internal.Checks;
import dev.variate.support.Guards;
import org.jspecify.annotations.Nullable;

/**
 * Points of one dimension, given as rows or as a flat row-major array, each with a weight. This is
 * a view: the data and weights are not copied, so they must not change while it is in use.
 */
public final class Rows {
  private final int count;
  private final int dimension;
  private final Reader reader;
  private final double @Nullable [] weights;

  private interface Reader {
    void read(int index, double[] out, int offset);
  }

  private Rows(int count, int dimension, Reader reader, double @Nullable [] weights) {
    this.count = count;
    this.dimension = dimension;
    this.reader = reader;
    this.weights = weights;
  }

  /** Returns a view of one or more rows of equal length. */
  public static Rows of(double[][] rows) {
    Checks.notEmpty("rows", rows.length);
    int dimension = rows[0].length;
    Checks.notEmpty("rows[0]", dimension);
    for (int i = 0; i < rows.length; i++) {
      if (rows[i].length != dimension) {
        throw Checks.refusal("rows[" + i + "]", "have length " + dimension, rows[i].length);
      }
    }
    return new Rows(
        rows.length,
        dimension,
        (i, out, at) -> System.arraycopy(rows[i], 0, out, at, dimension),
        null);
  }

  /** Returns a view of a flat row-major array. */
  public static Rows of(double[] flat, int dimension) {
    return ofFlat(
        flat.length,
        dimension,
        (i, out, at) -> System.arraycopy(flat, i * dimension, out, at, dimension));
  }

  /** Returns a view of a flat row-major array of floats. */
  public static Rows of(float[] flat, int dimension) {
    return ofFlat(
        flat.length,
        dimension,
        (i, out, at) -> {
          for (int j = 0; j < dimension; j++) {
            out[at + j] = flat[i * dimension + j];
          }
        });
  }

  private static Rows ofFlat(int length, int dimension, Reader reader) {
    Checks.atLeast("dimension", dimension, 1);
    return new Rows(Guards.wholePoints(length, dimension), dimension, reader, null);
  }

  /** Returns the same points with these frequency weights: a weight of 2 counts a point twice. */
  public Rows withWeights(double[] weights) {
    Checks.length("weights", weights.length, count);
    return new Rows(count, dimension, reader, Checks.allNonNegative("weights", weights));
  }

  /** Returns the number of points. */
  public int getCount() {
    return count;
  }

  /** Returns the number of elements in one point. */
  public int getDimension() {
    return dimension;
  }

  /** Returns the weight of a point, which is 1 unless weights were given. */
  public double getWeight(int index) {
    checkIndex(index);
    return weights == null ? 1 : weights[index];
  }

  /** Copies a point into the array, starting at {@code out[offset]}. */
  public void copyRow(int index, double[] out, int offset) {
    checkIndex(index);
    Guards.range(out.length, offset, offset + dimension);
    reader.read(index, out, offset);
  }

  private void checkIndex(int index) {
    if (index < 0 || index >= count) {
      throw Checks.refusal("Rows: index", "be in [0, " + count + ")", index);
    }
  }
}
