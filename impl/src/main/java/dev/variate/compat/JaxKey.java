package dev.variate.compat;

import dev.variate.internal.Checks;
import dev.variate.internal.Portable;
import dev.variate.support.Guards;
import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A key of {@code jax.random}: an immutable value that gives the same numbers each time it is
 * asked. Arrays are float32, flat and row-major. Keys and uniforms are JAX's exactly, and normals
 * agree to 4e-6.
 */
public final class JaxKey implements Serializable {
  private static final long serialVersionUID = 1;

  // Giles (2011), "Approximating the erfinv function", highest power first. JAX uses this fit,
  // whose error would show against an exact inverse.
  private static final double[] CENTRE = {
    2.81022636e-08,
    3.43273939e-07,
    -3.5233877e-06,
    -4.39150654e-06,
    0.00021858087,
    -0.00125372503,
    -0.00417768164,
    0.246640727,
    1.50140941
  };
  private static final double[] TAIL = {
    -0.000200214257,
    0.000100950558,
    0.00134934322,
    -0.00367342844,
    0.00573950773,
    -0.0076224613,
    0.00943887047,
    1.00167406,
    2.83297682
  };

  private final int first;
  private final int second;

  JaxKey(int first, int second) {
    this.first = first;
    this.second = second;
  }

  /** Returns the two unsigned words of {@code jax.random.key_data(key)}. */
  public long[] getData() {
    return new long[] {Integer.toUnsignedLong(first), Integer.toUnsignedLong(second)};
  }

  /** Returns the two keys of {@code jax.random.split(key)}. */
  public List<JaxKey> split() {
    return split(2);
  }

  /** Returns {@code jax.random.split(key, n)}, unmodifiable. */
  public List<JaxKey> split(int n) {
    return IntStream.range(0, Guards.count(n)).mapToObj(this::foldIn).toList();
  }

  /** Returns {@code jax.random.fold_in(key, data)}, for data from 0 to 2^32 - 1. */
  public JaxKey foldIn(long data) {
    if (data >>> Integer.SIZE != 0) {
      throw Checks.refusal("foldIn: data", "be between 0 and 2^32 - 1", data);
    }
    long hash = Threefry.hash(first, second, (int) data);
    return new JaxKey((int) (hash >>> 32), (int) hash);
  }

  /** Returns {@link #foldIn(long)}. */
  public JaxKey foldIn(int data) {
    return foldIn((long) data);
  }

  /** Returns {@code jax.random.uniform(key, (n,))}: 23 random bits each, in [0, 1). */
  public float[] uniform(int n) {
    float[] out = new float[Guards.count(n)];
    for (int i = 0; i < n; i++) {
      long hash = Threefry.hash(first, second, i);
      out[i] = ((int) (hash ^ (hash >>> 32)) >>> 9) * 0x1p-23f;
    }
    return out;
  }

  /** Returns {@code jax.random.normal(key, (n,))}, which never passes 5.42 in size. */
  public float[] normal(int n) {
    float[] out = uniform(n);
    for (int i = 0; i < n; i++) {
      out[i] = (float) (Math.sqrt(2) * inverseErf(2 * out[i] + Math.nextUp(-1f)));
    }
    return out;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof JaxKey key && first == key.first && second == key.second;
  }

  @Override
  public int hashCode() {
    return 31 * first + second;
  }

  @Override
  public String toString() {
    return "JaxKey" + Arrays.toString(getData());
  }

  private static double inverseErf(float x) {
    float square = x * x; // JAX rounds here, which moves the tails by up to 90 ulp
    double w = -Portable.log1p(-square);
    return x * (w < 5 ? polynomial(CENTRE, w - 2.5) : polynomial(TAIL, Math.sqrt(w) - 3));
  }

  private static double polynomial(double[] coefficients, double x) {
    double sum = 0;
    for (double coefficient : coefficients) {
      sum = sum * x + coefficient;
    }
    return sum;
  }
}
