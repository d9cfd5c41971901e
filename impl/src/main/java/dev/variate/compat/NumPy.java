package dev.variate.compat;

import dev.variate.Generator;
import dev.variate.internal.Checks;
import java.math.BigInteger;

/**
 * NumPy's two generators. Their uniforms, integers, permutations and shuffles are NumPy's exactly.
 * Their normals agree to 1e-13 in double and 4e-6 in float, and leave the stream in step. Families
 * other than the uniform and the normal draw with Variate's algorithms, so they do not match.
 */
public final class NumPy {
  private NumPy() {}

  /** Returns {@code numpy.random.default_rng(seed)}. The seed must not be negative. */
  public static NumPyGenerator defaultRng(long seed) {
    return defaultRng(BigInteger.valueOf(seed));
  }

  /** Returns {@link #defaultRng(long)}. */
  public static NumPyGenerator defaultRng(int seed) {
    return defaultRng((long) seed);
  }

  /** Returns {@link #defaultRng(long)} for a seed of any size, such as a logged 128-bit entropy. */
  public static NumPyGenerator defaultRng(BigInteger seed) {
    if (seed.signum() < 0) {
      throw Checks.refusal("NumPy.defaultRng: seed", "not be negative", seed);
    }
    return NumPyGenerator.of(seed);
  }

  /**
   * Returns {@code numpy.random.RandomState(seed)}, which is also the global generator after {@code
   * numpy.random.seed(seed)}. It has no floats of its own, so a float fill rounds its doubles.
   *
   * @param seed from 0 to 2^32 - 1
   */
  public static Generator randomState(long seed) {
    if (seed >>> Integer.SIZE != 0) {
      throw Checks.refusal("NumPy.randomState: seed", "be between 0 and 2^32 - 1", seed);
    }
    return RandomState.of(seed);
  }

  /** Returns {@link #randomState(long)}. */
  public static Generator randomState(int seed) {
    return randomState((long) seed);
  }
}
