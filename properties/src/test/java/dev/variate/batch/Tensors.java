package dev.variate.batch;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.variate.UniformSource;
import dev.variate.internal.Floats;
import dev.variate.properties.Laws;
import java.util.Arrays;
import java.util.function.Consumer;
import java.util.function.IntToDoubleFunction;

/** Inputs for the kernels, and assertions on what they write. */
final class Tensors {
  static final double INF = Double.POSITIVE_INFINITY;

  private Tensors() {}

  /** Returns values that floats hold exactly, so that both precisions see the same input. */
  static double[] uniform(UniformSource rng, int n, double low, double high) {
    float[] values = new float[n];
    rng.fillUniform(low, high, values);
    return wide(values);
  }

  /** Returns such values whose logs are uniform. */
  static double[] logUniform(UniformSource rng, int n, double low, double high) {
    double[] logs = uniform(rng, n, Math.log(low), Math.log(high));
    return tabulate(n, i -> (float) Math.exp(logs[i]));
  }

  /** Replaces about one value in eight with one of the edges. */
  static double[] withEdges(UniformSource rng, double[] values, double... edges) {
    return tabulate(
        values.length, i -> rng.below(8) == 0 ? edges[rng.below(edges.length)] : values[i]);
  }

  /** Returns rows of one scale between 0.01 and 1000, with masks half of the time. */
  static double[] logits(UniformSource rng, int rows, int classes) {
    double scale = logUniform(rng, 1, 0.01, 1000)[0];
    double[] plain = uniform(rng, rows * classes, -scale, scale);
    double[] logits = rng.below(2) == 0 ? plain : withEdges(rng, plain, -INF);
    for (int row = 0; row < rows; row++) {
      int open = row * classes + rng.below(classes);
      logits[open] = plain[open];
    }
    return logits;
  }

  static double[] tabulate(int n, IntToDoubleFunction value) {
    double[] values = new double[n];
    Arrays.setAll(values, value);
    return values;
  }

  static double[] row(double[] values, int row, int classes) {
    return Arrays.copyOfRange(values, row * classes, (row + 1) * classes);
  }

  static float[] narrow(double[] values) {
    float[] floats = new float[values.length];
    for (int i = 0; i < values.length; i++) {
      floats[i] = (float) values[i];
    }
    return floats;
  }

  static double[] wide(float[] values) {
    return Floats.widen(values);
  }

  static long[] toLongs(double[] values) {
    return Arrays.stream(values).mapToLong(x -> (long) x).toArray();
  }

  static int[] toInts(double[] values) {
    return Arrays.stream(values).mapToInt(x -> (int) x).toArray();
  }

  static double[] doubles(int n, Consumer<double[]> kernel) {
    double[] out = new double[n];
    kernel.accept(out);
    return out;
  }

  static double[] floats(int n, Consumer<float[]> kernel) {
    float[] out = new float[n];
    kernel.accept(out);
    return wide(out);
  }

  static double[] ints(int n, Consumer<int[]> kernel) {
    int[] out = new int[n];
    kernel.accept(out);
    return Arrays.stream(out).asDoubleStream().toArray();
  }

  static double[] longs(int n, Consumer<long[]> kernel) {
    long[] out = new long[n];
    kernel.accept(out);
    return Arrays.stream(out).asDoubleStream().toArray();
  }

  static void assertAllClose(double[] expected, double[] actual, double tolerance) {
    assertEquals(expected.length, actual.length);
    for (int i = 0; i < expected.length; i++) {
      Laws.assertClose(expected[i], actual[i], tolerance);
    }
  }

  /** Asserts that the doubles are the expected scores, and the floats those doubles rounded. */
  static void assertScores(
      double[] expected, Consumer<double[]> inDouble, Consumer<float[]> inFloat) {
    double[] actual = doubles(expected.length, inDouble);
    assertAllClose(expected, actual, 1e-13);
    assertArrayEquals(wide(narrow(actual)), floats(expected.length, inFloat));
  }
}
