package dev.variate.init;

import dev.variate.UniformSource;
import java.io.Serializable;
import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;

/**
 * A rule for the starting weights of a tensor, which it writes flat and row-major. Those of {@link
 * Initializers} are immutable values.
 *
 * <p>A shape has at least one dimension, all positive, and at most 2^31 - 9 elements. An
 * initializer that tells inputs from outputs needs two dimensions. An array, or what remains of a
 * buffer, must hold exactly the shape's elements.
 */
public interface WeightInitializer extends Serializable {
  /** Returns this initializer for shapes in the given layout. */
  WeightInitializer withLayout(Layout layout);

  /** Returns new weights. */
  default float[] sample(UniformSource rng, int... shape) {
    return sample(rng, Shape.widen(shape));
  }

  /** Returns new weights. */
  default float[] sample(UniformSource rng, long[] shape) {
    float[] out = new float[new Shape(shape).size()];
    fill(rng, shape, out);
    return out;
  }

  /** Returns new weights in double. */
  default double[] sampleDoubles(UniformSource rng, int... shape) {
    return sampleDoubles(rng, Shape.widen(shape));
  }

  /** Returns new weights in double. */
  default double[] sampleDoubles(UniformSource rng, long[] shape) {
    double[] out = new double[new Shape(shape).size()];
    fill(rng, shape, out);
    return out;
  }

  /** Fills the array with weights. */
  void fill(UniformSource rng, long[] shape, float[] out);

  /** Fills the array with weights. */
  void fill(UniformSource rng, long[] shape, double[] out);

  /**
   * Fills the buffer from its position to its limit with what an array would get. The position
   * stays where it was, so the buffer is ready to be read.
   */
  void fill(UniformSource rng, long[] shape, FloatBuffer out);

  /** Fills a buffer of doubles as {@link #fill(UniformSource, long[], FloatBuffer)} does. */
  void fill(UniformSource rng, long[] shape, DoubleBuffer out);

  /** Fills the array with weights. */
  default void fill(UniformSource rng, int[] shape, float[] out) {
    fill(rng, Shape.widen(shape), out);
  }

  /** Fills the array with weights. */
  default void fill(UniformSource rng, int[] shape, double[] out) {
    fill(rng, Shape.widen(shape), out);
  }

  /** Fills the buffer as {@link #fill(UniformSource, long[], FloatBuffer)} does. */
  default void fill(UniformSource rng, int[] shape, FloatBuffer out) {
    fill(rng, Shape.widen(shape), out);
  }

  /** Fills the buffer as {@link #fill(UniformSource, long[], FloatBuffer)} does. */
  default void fill(UniformSource rng, int[] shape, DoubleBuffer out) {
    fill(rng, Shape.widen(shape), out);
  }
}
