package dev.variate;

import dev.variate.support.Guards;

/**
 * A method of turning any source into normals. It keeps no state, so a method that draws pairs
 * drops the second of the last pair when asked for an odd number. A shorter fill is a prefix of a
 * longer one.
 *
 * <p>A custom method supplies {@link #sample(UniformSource)} alone.
 */
@FunctionalInterface
public interface NormalSampler {
  /** Returns one standard normal. */
  double sample(UniformSource rng);

  /** Returns n standard normals. */
  default double[] sample(UniformSource rng, int n) {
    double[] out = new double[Guards.count(n)];
    fill(rng, out);
    return out;
  }

  /** Fills the array with standard normals. */
  default void fill(UniformSource rng, double[] out) {
    fill(rng, 0, 1, out, 0, out.length);
  }

  /** Fills the elements from index {@code from} up to {@code to} with standard normals. */
  default void fill(UniformSource rng, double[] out, int from, int to) {
    fill(rng, 0, 1, out, from, to);
  }

  /** Fills the array with {@code mean + sd * z}. */
  default void fill(UniformSource rng, double mean, double sd, double[] out) {
    fill(rng, mean, sd, out, 0, out.length);
  }

  /** Fills a range of the array with {@code mean + sd * z}. */
  default void fill(UniformSource rng, double mean, double sd, double[] out, int from, int to) {
    Guards.scaling(mean, sd);
    Guards.range(out.length, from, to);
    for (int i = from; i < to; i++) {
      out[i] = mean + sd * sample(rng);
    }
  }

  /** Fills the array with standard normals. A method may have a stream of its own for floats. */
  default void fill(UniformSource rng, float[] out) {
    fill(rng, 0, 1, out, 0, out.length);
  }

  /** Fills the elements from index {@code from} up to {@code to} with standard normals. */
  default void fill(UniformSource rng, float[] out, int from, int to) {
    fill(rng, 0, 1, out, from, to);
  }

  /** Fills the array with {@code mean + sd * z}. */
  default void fill(UniformSource rng, double mean, double sd, float[] out) {
    fill(rng, mean, sd, out, 0, out.length);
  }

  /** Fills a range of the array with {@code mean + sd * z}. */
  default void fill(UniformSource rng, double mean, double sd, float[] out, int from, int to) {
    Guards.scaling(mean, sd);
    Guards.range(out.length, from, to);
    for (int i = from; i < to; i++) {
      out[i] = (float) (mean + sd * sample(rng));
    }
  }

  /** Returns a view of the source, sharing its state, whose normals come from this method. */
  default NormalSource over(UniformSource rng) {
    return new NormalView(rng, this);
  }
}
