package dev.variate.compat;

/** JAX's default keys: Threefry in partitionable mode, as since JAX 0.5, with 64-bit types off. */
public final class Jax {
  private Jax() {}

  /** Returns {@code jax.random.key(seed)}, which uses the seed's low 32 bits. */
  public static JaxKey key(long seed) {
    return key((int) seed);
  }

  /** Returns {@link #key(long)}. */
  public static JaxKey key(int seed) {
    return new JaxKey(0, seed);
  }
}
