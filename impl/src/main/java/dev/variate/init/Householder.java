package dev.variate.init;

import java.util.Arrays;

/**
 * The thin Q of a QR decomposition by Householder reflections (Golub and Van Loan, section 5.2).
 * Hipparchus builds the full square Q, which for a tall matrix does not fit in memory.
 *
 * <p>An instance is up to four successive reflections {@code I - v v'}. They are applied in one
 * pass, which keeps four sums in flight and reads each column a quarter as often.
 */
final class Householder {
  private static final int WIDTH = 4;

  /** The first row that these reflections touch. */
  private final int top;

  private final double[][] vectors = new double[WIDTH][];
  private final double[] overlaps = new double[WIDTH * WIDTH];
  private final double[] diagonalSigns = new double[WIDTH];
  private final double[] weights = new double[WIDTH];
  private int count;

  private Householder(int top) {
    this.top = top;
  }

  /**
   * Replaces the columns, no more of them than their length, by the Q whose R has no negative
   * diagonal.
   */
  static void orthonormalize(double[][] columns) {
    Householder[] groups = new Householder[Math.ceilDiv(columns.length, WIDTH)];
    for (int g = 0; g < groups.length; g++) {
      groups[g] = new Householder(g * WIDTH);
      groups[g].eliminate(columns);
    }
    for (int g = groups.length - 1; g >= 0; g--) {
      groups[g].accumulate(columns);
    }
  }

  /** Turns this group's columns into its reflections, and reflects the columns after them. */
  private void eliminate(double[][] columns) {
    // The product with a slot not yet in use is ignored, so any vector can stand in it.
    Arrays.fill(vectors, columns[top]);
    for (int j = top; j < columns.length; j++) {
      if (count > 0) {
        reflect(columns[j], 0, 1);
      }
      if (count < WIDTH) {
        add(columns[j]);
      }
    }
  }

  /**
   * Puts signed unit vectors in this group's columns, and reflects them and the rest in reverse.
   */
  private void accumulate(double[][] columns) {
    for (int r = 0; r < count; r++) {
      columns[top + r] = new double[vectors[r].length];
      columns[top + r][top + r] = diagonalSigns[r];
    }
    for (int j = top; j < columns.length; j++) {
      reflect(columns[j], count - 1, -1);
    }
  }

  /** Overwrites a column with the reflection that clears it below the diagonal. */
  private void add(double[] v) {
    int diagonal = top + count;
    Arrays.fill(v, 0, diagonal, 0);
    double squares = 0;
    for (int i = diagonal; i < v.length; i++) {
      squares += v[i] * v[i];
    }
    // Reflecting away from the diagonal entry avoids cancellation.
    double norm = Math.copySign(Math.sqrt(squares), v[diagonal]);
    v[diagonal] += norm;
    double scale = squares == 0 ? 0 : 1 / Math.sqrt(norm * v[diagonal]);
    for (int i = diagonal; i < v.length; i++) {
      v[i] *= scale;
    }
    diagonalSigns[count] = norm > 0 ? -1 : 1;
    vectors[count] = v;
    project(v);
    for (int r = 0; r < count; r++) {
      overlaps[r * WIDTH + count] = weights[r];
      overlaps[count * WIDTH + r] = weights[r];
    }
    count++;
  }

  /** Applies the reflections to x, from the given one on, in steps of 1 or -1. */
  private void reflect(double[] x, int first, int step) {
    project(x);
    Arrays.fill(weights, count, WIDTH, 0);
    for (int r = first; r >= 0 && r < count; r += step) {
      for (int earlier = first; earlier != r; earlier += step) {
        weights[r] -= overlaps[r * WIDTH + earlier] * weights[earlier];
      }
    }
    subtract(x);
  }

  /** Sets each weight to the product of its vector with x. */
  private void project(double[] x) {
    double[] a = vectors[0];
    double[] b = vectors[1];
    double[] c = vectors[2];
    double[] d = vectors[3];
    double onA = 0;
    double onB = 0;
    double onC = 0;
    double onD = 0;
    for (int i = top; i < x.length; i++) {
      onA += a[i] * x[i];
      onB += b[i] * x[i];
      onC += c[i] * x[i];
      onD += d[i] * x[i];
    }
    weights[0] = onA;
    weights[1] = onB;
    weights[2] = onC;
    weights[3] = onD;
  }

  private void subtract(double[] x) {
    double[] a = vectors[0];
    double[] b = vectors[1];
    double[] c = vectors[2];
    double[] d = vectors[3];
    double ofA = weights[0];
    double ofB = weights[1];
    double ofC = weights[2];
    double ofD = weights[3];
    for (int i = top; i < x.length; i++) {
      x[i] -= (ofA * a[i] + ofB * b[i]) + (ofC * c[i] + ofD * d[i]);
    }
  }
}
