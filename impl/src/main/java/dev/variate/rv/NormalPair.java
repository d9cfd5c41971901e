package dev.variate.rv;

/**
 * The two independent normals of one Box-Muller transform.
 *
 * @param z0 the cosine half
 * @param z1 the sine half
 */
public record NormalPair(double z0, double z1) {
  /** Returns z0, so that Kotlin can write {@code val (z0, z1) = pair}. */
  public double component1() {
    return z0;
  }

  /** Returns z1. */
  public double component2() {
    return z1;
  }
}
