package dev.variate.random;

import dev.variate.NormalSampler;
import dev.variate.UniformSource;
import dev.variate.internal.FloatZiggurat;
import dev.variate.internal.NormalZiggurat;
import dev.variate.random.kernel.Draws;
import dev.variate.support.Guards;

/** McFarland (2016). On {@link Sfc64}, runs of the common case have a loop with no call in it. */
final class ZigguratSampler implements NormalSampler {
  /** Whole triples, and few enough to be scaled while still cached. */
  private static final int CHUNK = 3 * 1024;

  /** Below this length, single draws are done before a run would have started. */
  private static final int SHORT = 12;

  @Override
  public double sample(UniformSource rng) {
    return Draws.normal(rng);
  }

  @Override
  public void fill(UniformSource rng, double mean, double sd, double[] out, int from, int to) {
    Guards.scaling(mean, sd);
    Guards.range(out.length, from, to);
    if (to - from < SHORT) {
      for (int i = from; i < to; i++) {
        out[i] = mean + sd * sample(rng);
      }
      return;
    }
    for (int start = from, end; start < to; start = end) {
      end = start + Math.min(CHUNK, to - start);
      int i = fillCommon(rng, out, start, end);
      while (i < end) {
        out[i] = NormalZiggurat.rare(rng);
        i = fillCommon(rng, out, i + 1, end);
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
        FloatZiggurat.commonPart(Draws.bits64(rng), Draws.bits64(rng), out, whole, end);
        FloatZiggurat.replaceRare(rng, out, whole, end);
      }
      if (mean != 0 || sd != 1) {
        scale(mean, sd, out, start, end);
      }
    }
  }

  /** Writes the common case up to the first rare one, and returns that index or {@code to}. */
  private static int fillCommon(UniformSource rng, double[] out, int from, int to) {
    if (rng instanceof Sfc64 fast) {
      return fillCommon(fast, out, from, to);
    }
    int i = from;
    for (; i < to; i++) {
      long word = Draws.bits64(rng);
      if (!NormalZiggurat.isCommon(word)) {
        break;
      }
      out[i] = NormalZiggurat.common(word);
    }
    return i;
  }

  private static int fillCommon(Sfc64 rng, double[] out, int from, int to) {
    Sfc64 local = rng.copy();
    int i = from;
    for (; i < to; i++) {
      long word = local.bits64();
      if (!NormalZiggurat.isCommon(word)) {
        break;
      }
      out[i] = NormalZiggurat.common(word);
    }
    rng.moveTo(local);
    return i;
  }

  /** Writes whole triples through the first with a rare case, and returns its index or to. */
  private static int fillCommon(UniformSource rng, float[] out, int from, int to) {
    if (rng instanceof Sfc64 fast) {
      return fillCommon(fast, out, from, to);
    }
    int i = from;
    while (i < to && FloatZiggurat.common(Draws.bits64(rng), Draws.bits64(rng), out, i)) {
      i += 3;
    }
    return i;
  }

  private static int fillCommon(Sfc64 rng, float[] out, int from, int to) {
    Sfc64 local = rng.copy();
    int i = from;
    while (i < to && FloatZiggurat.common(local.bits64(), local.bits64(), out, i)) {
      i += 3;
    }
    rng.moveTo(local);
    return i;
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
