package dev.variate.random;

import dev.variate.NormalSampler;
import dev.variate.UniformSource;
import dev.variate.internal.FloatZiggurat;
import dev.variate.internal.NormalZiggurat;
import dev.variate.support.Guards;

/** McFarland (2016). Runs of the common case go through {@link Sfc64}'s own loop where they can. */
final class ZigguratSampler implements NormalSampler {
  /** Whole triples, and few enough to be scaled while still cached. */
  private static final int CHUNK = 3 * 1024;

  @Override
  public double sample(UniformSource rng) {
    return rng instanceof Sfc64 fast ? fast.nextNormal() : NormalZiggurat.sample(rng.bits64(), rng);
  }

  @Override
  public void fill(UniformSource rng, double mean, double sd, double[] out, int from, int to) {
    Guards.scaling(mean, sd);
    Guards.range(out.length, from, to);
    for (int start = from, end; start < to; start = end) {
      end = start + Math.min(CHUNK, to - start);
      for (int i = fillCommon(rng, out, start, end);
          i < end;
          i = fillCommon(rng, out, i + 1, end)) {
        out[i] = NormalZiggurat.rare(rng);
      }
      BlockSampler.scale(mean, sd, out, start, end);
    }
  }

  @Override
  public void fill(UniformSource rng, double mean, double sd, float[] out, int from, int to) {
    Guards.scaling(mean, sd);
    Guards.range(out.length, from, to);
    for (int start = from, end; start < to; start = end) {
      end = start + Math.min(CHUNK, to - start);
      int whole = end - (end - start) % 3;
      for (int i = fillCommon(rng, out, start, whole);
          i < whole;
          i = fillCommon(rng, out, i + 3, whole)) {
        FloatZiggurat.replaceRare(rng, out, i, i + 3);
      }
      if (whole < end) {
        FloatZiggurat.commonPart(word(rng), word(rng), out, whole, end);
        FloatZiggurat.replaceRare(rng, out, whole, end);
      }
      if (mean != 0 || sd != 1) {
        scale(mean, sd, out, start, end);
      }
    }
  }

  private static int fillCommon(UniformSource rng, double[] out, int from, int to) {
    if (rng instanceof Sfc64 fast) {
      return fast.fillCommonNormals(out, from, to);
    }
    for (int i = from; i < to; i++) {
      long word = rng.bits64();
      if (!NormalZiggurat.isCommon(word)) {
        return i;
      }
      out[i] = NormalZiggurat.common(word);
    }
    return to;
  }

  private static int fillCommon(UniformSource rng, float[] out, int from, int to) {
    if (rng instanceof Sfc64 fast) {
      return fast.fillCommonNormals(out, from, to);
    }
    int i = from;
    while (i < to && FloatZiggurat.common(rng.bits64(), rng.bits64(), out, i)) {
      i += 3;
    }
    return i;
  }

  private static long word(UniformSource rng) {
    return rng instanceof Sfc64 fast ? fast.bits64() : rng.bits64();
  }

  /** Scales in float, which vectorizes, unless that could overflow on the way. */
  private static void scale(double mean, double sd, float[] z, int from, int to) {
    if (Math.abs(mean) + sd < 0x1p120) {
      float shift = (float) mean;
      float factor = (float) sd;
      for (int i = from; i < to; i++) {
        z[i] = shift + factor * z[i];
      }
    } else {
      for (int i = from; i < to; i++) {
        z[i] = (float) (mean + sd * z[i]);
      }
    }
  }

  @Override
  public String toString() {
    return "ziggurat";
  }
}
