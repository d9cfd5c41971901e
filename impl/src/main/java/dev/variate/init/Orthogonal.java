package dev.variate.init;

import static java.util.Objects.requireNonNull;

import dev.variate.NormalSampler;
import dev.variate.UniformSource;
import dev.variate.internal.Checks;
import dev.variate.internal.DrawsInTensorType;
import dev.variate.internal.Floats;
import dev.variate.random.NormalSamplers;
import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;

/**
 * The Q of a matrix of normals. With R's diagonal made positive it is Haar-distributed (Mezzadri
 * 2007).
 */
record Orthogonal(double gain, Layout layout) implements WeightInitializer {
  Orthogonal {
    requireNonNull(layout, "layout");
    Checks.positive("Initializers: gain", gain);
  }

  @Override
  public WeightInitializer withLayout(Layout layout) {
    return new Orthogonal(gain, layout);
  }

  @Override
  public void fill(UniformSource rng, long[] shape, float[] out) {
    fill(rng, shape, FloatBuffer.wrap(out));
  }

  @Override
  public void fill(UniformSource rng, long[] shape, double[] out) {
    fill(rng, shape, DoubleBuffer.wrap(out));
  }

  @Override
  public void fill(UniformSource rng, long[] shape, FloatBuffer out) {
    if (gain > Float.MAX_VALUE) {
      throw Checks.refusal("Initializers: gain", "be in the float range for float weights", gain);
    }
    boolean fromFloats = NormalSamplers.of(rng) instanceof DrawsInTensorType;
    Matrix matrix = draw(rng, Shape.filling(shape, out), fromFloats);
    for (int row = 0, at = out.position(); row < matrix.rows; row++) {
      for (int column = 0; column < matrix.columns; column++) {
        out.put(at++, (float) (gain * matrix.get(row, column)));
      }
    }
  }

  @Override
  public void fill(UniformSource rng, long[] shape, DoubleBuffer out) {
    Matrix matrix = draw(rng, Shape.filling(shape, out), false);
    for (int row = 0, at = out.position(); row < matrix.rows; row++) {
      for (int column = 0; column < matrix.columns; column++) {
        out.put(at++, gain * matrix.get(row, column));
      }
    }
  }

  private Matrix draw(UniformSource rng, Shape shape, boolean fromFloats) {
    int columns = shape.columns(layout);
    Matrix matrix = new Matrix(normals(rng, shape.size(), fromFloats), columns);
    Householder.orthonormalize(matrix.vectors);
    return matrix;
  }

  private static double[] normals(UniformSource rng, int n, boolean fromFloats) {
    NormalSampler sampler = NormalSamplers.of(rng);
    if (!fromFloats) {
      return sampler.sample(rng, n);
    }
    float[] floats = new float[n];
    sampler.fill(rng, floats);
    return Floats.widen(floats);
  }

  /** A matrix held as its rows if it is wide, and otherwise as its columns. */
  private static final class Matrix {
    private static final int TILE = 16;

    final int rows;
    final int columns;
    final double[][] vectors;

    Matrix(double[] rowMajor, int columns) {
      this.rows = rowMajor.length / columns;
      this.columns = columns;
      vectors = new double[Math.min(rows, columns)][];
      int between = rows < columns ? columns : 1;
      int along = rows < columns ? 1 : columns;
      for (int k = 0; k < vectors.length; k++) {
        vectors[k] = new double[Math.max(rows, columns)];
      }
      // Tiles keep a tall matrix's rows in the cache while each column is picked from them.
      for (int start = 0, end; start < vectors[0].length; start = end) {
        end = start + Math.min(TILE, vectors[0].length - start);
        for (int k = 0; k < vectors.length; k++) {
          for (int i = start; i < end; i++) {
            vectors[k][i] = rowMajor[k * between + i * along];
          }
        }
      }
    }

    double get(int row, int column) {
      return rows < columns ? vectors[row][column] : vectors[column][row];
    }
  }
}
