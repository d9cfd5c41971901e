package dev.variate.init;

import dev.variate.Distribution;
import dev.variate.UniformSource;
import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;

/** An initializer whose weights are independent draws from one distribution. */
interface Elementwise extends WeightInitializer {
  Distribution distributionFor(Shape shape);

  @Override
  default void fill(UniformSource rng, long[] shape, float[] out) {
    distributionFor(Shape.filling(shape, out.length)).fill(rng, out);
  }

  @Override
  default void fill(UniformSource rng, long[] shape, double[] out) {
    distributionFor(Shape.filling(shape, out.length)).fill(rng, out);
  }

  @Override
  default void fill(UniformSource rng, long[] shape, FloatBuffer out) {
    distributionFor(Shape.filling(shape, out)).fill(rng, out);
  }

  @Override
  default void fill(UniformSource rng, long[] shape, DoubleBuffer out) {
    distributionFor(Shape.filling(shape, out)).fill(rng, out);
  }
}
