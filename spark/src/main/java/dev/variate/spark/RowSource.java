package dev.variate.spark;

import dev.variate.NormalSampler;
import dev.variate.NormalSource;
import dev.variate.random.NormalSamplers;

/**
 * The source behind one row of {@link VariateFunctions#draw}, with ziggurat normals. It needs no
 * Spark, so a service can recompute any row's value.
 *
 * <p>It is SplitMix64 (Steele, Lea and Flood 2014), which starts in a fraction of the time that a
 * generator's substream takes. The column's key is the first output for the seed, and the row's
 * seed is output number {@code id} for that key.
 */
public final class RowSource implements NormalSource {
  private static final long GOLDEN_GAMMA = 0x9E3779B97F4A7C15L;

  private long state;

  RowSource(long key, long id) {
    state = mix(key + id * GOLDEN_GAMMA);
  }

  /** Returns the source of the row with this id, in a column with this seed. */
  public static RowSource of(long seed, long id) {
    return new RowSource(key(seed), id);
  }

  static long key(long seed) {
    return mix(seed + GOLDEN_GAMMA);
  }

  @Override
  public long bits64() {
    state += GOLDEN_GAMMA;
    return mix(state);
  }

  @Override
  public double uniform() {
    return (bits64() >>> 11) * 0x1p-53;
  }

  @Override
  public NormalSampler getNormalSampler() {
    return NormalSamplers.ziggurat();
  }

  private static long mix(long word) {
    long z = (word ^ (word >>> 30)) * 0xBF58476D1CE4E5B9L;
    z = (z ^ (z >>> 27)) * 0x94D049BB133111EBL;
    return z ^ (z >>> 31);
  }
}
