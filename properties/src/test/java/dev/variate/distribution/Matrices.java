package dev.variate.distribution;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.variate.random.NormalSamplers;
import dev.variate.random.Sfc64;
import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;

/** Plain matrix arithmetic and assertions for the tests of distributions over vectors. */
final class Matrices {
  private Matrices() {}

  static double[] vector(double... elements) {
    return elements;
  }

  static double[] map(double[] vector, DoubleUnaryOperator f) {
    return Arrays.stream(vector).map(f).toArray();
  }

  static double[][] map(double[][] matrix, DoubleUnaryOperator f) {
    return Arrays.stream(matrix).map(row -> map(row, f)).toArray(double[][]::new);
  }

  static double[][] random(long seed, int rows, int columns) {
    Sfc64 rng = Sfc64.of(seed);
    return IntStream.range(0, rows)
        .mapToObj(i -> NormalSamplers.ziggurat().sample(rng, columns))
        .toArray(double[][]::new);
  }

  static double[] times(double[][] matrix, double[] vector) {
    return Arrays.stream(matrix)
        .mapToDouble(
            row -> IntStream.range(0, row.length).mapToDouble(j -> row[j] * vector[j]).sum())
        .toArray();
  }

  /** Returns AA'. */
  static double[][] gram(double[][] a) {
    return Arrays.stream(a).map(row -> times(a, row)).toArray(double[][]::new);
  }

  /** Compares each entry on the scale of its own row and column. */
  static void assertCovariance(double[][] expected, double[][] actual, double tolerance) {
    assertEquals(expected.length, actual.length);
    for (int i = 0; i < expected.length; i++) {
      for (int j = 0; j < expected.length; j++) {
        double scale = Math.sqrt(expected[i][i]) * Math.sqrt(expected[j][j]);
        assertEquals(expected[i][j], actual[i][j], tolerance * scale, "at " + i + ", " + j);
      }
    }
  }
}
