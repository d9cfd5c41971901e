package dev.variate;

import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;

/**
 * A distribution over points of a fixed dimension. Batches are flat and row-major, as tensors are,
 * and ranges count array elements.
 *
 * <p>A fill equals that many single draws, with two exceptions: a normal method that draws pairs
 * draws whole pairs in each call, and a float fill may have a stream of its own.
 */
public interface Distribution {
  /** Returns the number of elements in one point. */
  int getDimension();

  /** Fills the array with draws. */
  default void fill(UniformSource rng, double[] out) {
    fill(rng, out, 0, out.length);
  }

  /** Fills the elements from index {@code from} up to {@code to} with draws. */
  void fill(UniformSource rng, double[] out, int from, int to);

  /** Fills the array with draws. */
  default void fill(UniformSource rng, float[] out) {
    fill(rng, out, 0, out.length);
  }

  /** Fills the elements from index {@code from} up to {@code to} with draws. */
  void fill(UniformSource rng, float[] out, int from, int to);

  /**
   * Fills the buffer from its position to its limit with what an array of that length would get.
   * The position stays where it was, so the buffer is ready to be read.
   */
  default void fill(UniformSource rng, DoubleBuffer out) {
    Chunks.fill(this, rng, out.duplicate());
  }

  /** Fills a buffer of floats as {@link #fill(UniformSource, DoubleBuffer)} does. */
  default void fill(UniformSource rng, FloatBuffer out) {
    Chunks.fill(this, rng, out.duplicate());
  }

  /**
   * Writes the log density or log mass of each point: -Infinity outside the support, NaN for NaN.
   * {@code out} has one element per point.
   */
  void logProb(double[] points, double[] out);

  /** Scores points as {@link #logProb(double[], double[])} does, in double, and rounds to float. */
  void logProb(float[] points, float[] out);
}
