package dev.variate;

import dev.variate.support.Guards;
import dev.variate.support.Interval;
import java.nio.Buffer;
import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;
import java.util.function.IntConsumer;

/** Fills that pass through the cache a piece at a time. */
final class Chunks {
  private static final int UNIFORMS = 512;

  /** A multiple of every group in which a sampler draws: pairs, triples, PyTorch's sixteens. */
  private static final int GROUP = 48;

  private static final int BUFFERED = 64 * GROUP;

  private Chunks() {}

  static void fillUniform(UniformSource rng, Interval interval, double[] out, int from, int to) {
    Guards.range(out.length, from, to);
    for (int start = from, end; start < to; start = end) {
      end = start + Math.min(UNIFORMS, to - start);
      rng.fillUniform(out, start, end);
      interval.map(out, start, end);
    }
  }

  static void fillUniform(UniformSource rng, Interval interval, float[] out, int from, int to) {
    Guards.range(out.length, from, to);
    float first = interval.firstFloat();
    float last = interval.lastFloat();
    double[] chunk = new double[Math.min(UNIFORMS, to - from)];
    for (int start = from, n; start < to; start += n) {
      n = Math.min(UNIFORMS, to - start);
      rng.fillUniform(chunk, 0, n);
      interval.map(chunk, 0, n);
      for (int i = 0; i < n; i++) {
        float x = (float) chunk[i];
        out[start + i] = x < first ? first : x > last ? last : x;
      }
    }
  }

  static void fill(Distribution distribution, UniformSource rng, DoubleBuffer out) {
    double[] chunk = new double[capacity(distribution, out)];
    inPieces(
        distribution,
        out.remaining(),
        n -> {
          distribution.fill(rng, chunk, 0, n);
          out.put(chunk, 0, n);
        });
  }

  static void fill(Distribution distribution, UniformSource rng, FloatBuffer out) {
    float[] chunk = new float[capacity(distribution, out)];
    inPieces(
        distribution,
        out.remaining(),
        n -> {
          distribution.fill(rng, chunk, 0, n);
          out.put(chunk, 0, n);
        });
  }

  static void fill(
      DiscreteDistribution distribution, UniformSource rng, long[] out, int from, int to) {
    Guards.range(out.length, from, to);
    int[] chunk = new int[Math.min(BUFFERED, to - from)];
    for (int start = from, n; start < to; start += n) {
      n = Math.min(BUFFERED, to - start);
      distribution.fill(rng, chunk, 0, n);
      for (int i = 0; i < n; i++) {
        out[start + i] = chunk[i];
      }
    }
  }

  private static int capacity(Distribution distribution, Buffer out) {
    if (out.isReadOnly()) {
      throw new IllegalArgumentException("out must be writable, was a read-only buffer");
    }
    Guards.wholePoints(out.remaining(), distribution.getDimension());
    return (int) Math.min(out.remaining(), 2 * pieceLength(distribution));
  }

  /** The last piece takes the remainder too, since PyTorch draws a short array another way. */
  private static void inPieces(Distribution distribution, int length, IntConsumer piece) {
    long usual = pieceLength(distribution);
    for (int left = length, n; left > 0; left -= n) {
      n = left < 2 * usual ? left : (int) usual;
      piece.accept(n);
    }
  }

  private static long pieceLength(Distribution distribution) {
    long group = (long) GROUP * distribution.getDimension();
    return Math.max(1, BUFFERED / group) * group;
  }
}
