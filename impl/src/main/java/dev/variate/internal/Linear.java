package dev.variate.internal;

import java.util.Arrays;
import org.apache.commons.numbers.core.Sum;

/**
 * Sums of products. Each adds its terms from the left in groups of four, and then adds the group to
 * the total, so that one sum gives the same bits alone as it does among many.
 */
public final class Linear {
  private Linear() {}

  /** The entries of a matrix. */
  public interface Entry {
    /** Returns one entry. */
    double at(int row, int column);
  }

  /** Returns the sum of {@code a[j] * x[offset + j]} over j below the count. */
  public static double dot(double[] a, double[] x, int offset, int count) {
    return dot(a, x, offset, 0, count);
  }

  /** Returns that sum over j from the start up to the count. */
  public static double dot(double[] a, double[] x, int offset, int start, int count) {
    double sum = 0;
    int j = start;
    for (; j < count - 3; j += 4) {
      int k = offset + j;
      sum += a[j] * x[k] + a[j + 1] * x[k + 1] + a[j + 2] * x[k + 2] + a[j + 3] * x[k + 3];
    }
    if (j == count) {
      return sum;
    }
    double rest = a[j] * x[offset + j];
    if (j + 1 < count) {
      rest += a[j + 1] * x[offset + j + 1];
    }
    if (j + 2 < count) {
      rest += a[j + 2] * x[offset + j + 2];
    }
    return sum + rest;
  }

  /** Adds the sum of {@code a[j] * vectors[j][k]} over j below the count to each {@code y[k]}. */
  public static void addCombination(
      double[] a, double[][] vectors, int count, double[] y, int length) {
    int j = 0;
    for (; j < count - 3; j += 4) {
      addFour(
          a[j],
          vectors[j],
          a[j + 1],
          vectors[j + 1],
          a[j + 2],
          vectors[j + 2],
          a[j + 3],
          vectors[j + 3],
          y,
          length);
    }
    switch (count - j) {
      case 1 -> addScaled(a[j], vectors[j], y, length);
      case 2 ->
          addFour(
              a[j], vectors[j], a[j + 1], vectors[j + 1], 0, vectors[j], 0, vectors[j], y, length);
      case 3 ->
          addFour(
              a[j],
              vectors[j],
              a[j + 1],
              vectors[j + 1],
              a[j + 2],
              vectors[j + 2],
              0,
              vectors[j],
              y,
              length);
      default -> {}
    }
  }

  /** Adds {@code a * x[k]} to each {@code y[k]}. */
  public static void addScaled(double a, double[] x, double[] y, int length) {
    for (int k = 0; k < length; k++) {
      y[k] += a * x[k];
    }
  }

  /** Returns v'Mv for a symmetric M, of which it reads the lower triangle. */
  public static double quadraticForm(double[][] matrix, double[] v) {
    double sum = 0;
    for (int i = 0; i < v.length; i++) {
      sum += v[i] * (2 * dot(matrix[i], v, 0, i) + matrix[i][i] * v[i]);
    }
    return sum;
  }

  /** Returns the log of the product of positive values, with the same bits everywhere. */
  public static double sumOfLogs(double[] values) {
    return Arrays.stream(values)
        .map(Portable::log)
        .collect(Sum::create, Sum::add, Sum::add)
        .getAsDouble();
  }

  /** Returns the symmetric matrix with the given lower triangle. */
  public static double[][] symmetric(int size, Entry lower) {
    double[][] matrix = new double[size][size];
    for (int i = 0; i < size; i++) {
      for (int j = 0; j <= i; j++) {
        matrix[i][j] = lower.at(i, j);
        matrix[j][i] = matrix[i][j];
      }
    }
    return matrix;
  }

  /** Adds {@code a * p[k] + b * q[k] + c * r[k] + d * s[k]} to each {@code y[k]}. */
  public static void addFour(
      double a,
      double[] p,
      double b,
      double[] q,
      double c,
      double[] r,
      double d,
      double[] s,
      double[] y,
      int length) {
    for (int k = 0; k < length; k++) {
      y[k] += a * p[k] + b * q[k] + c * r[k] + d * s[k];
    }
  }
}
