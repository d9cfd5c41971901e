package dev.variate.compat;

import dev.variate.NormalSampler;
import dev.variate.UniformSource;
import dev.variate.internal.Portable;
import dev.variate.internal.Words;
import dev.variate.support.Guards;

/**
 * NumPy's ziggurat of 256 layers (Marsaglia and Tsang 2000). A try takes 64 bits for a double and
 * 32 for a float: the layer in the lowest 8, then the sign, then the magnitude.
 *
 * <p>The tables come from their definition. Those for floats equal NumPy's. Those for doubles are
 * within 4e-14 of NumPy's, so about one draw in 1e15 is decided the other way.
 */
enum NumPyZiggurat implements NormalSampler {
  SAMPLER;

  private static final int LAYERS = 256;
  private static final double TAIL_START = 3.654152885361009;
  private static final double LAYER_AREA = 0.004928673233974655;

  /** The value of one unit of magnitude. Layer 0 is the base with the tail, and layer 1 the top. */
  private static final double[] STEPS = new double[LAYERS];

  /** A magnitude below this lies under the layer above, and so under the curve. */
  private static final long[] LIMITS = new long[LAYERS];

  private static final double[] HEIGHTS = new double[LAYERS];
  private static final float[] FLOAT_STEPS = new float[LAYERS];
  private static final int[] FLOAT_LIMITS = new int[LAYERS];

  static {
    double[] widths = new double[LAYERS];
    widths[0] = LAYER_AREA / density(TAIL_START);
    widths[LAYERS - 1] = TAIL_START;
    for (int i = LAYERS - 2; i > 0; i--) {
      double below = widths[i + 1];
      widths[i] = Math.sqrt(-2 * StrictMath.log(LAYER_AREA / below + density(below)));
    }
    for (int i = 0; i < LAYERS; i++) {
      double covered = (i == 0 ? TAIL_START : i == 1 ? 0 : widths[i - 1]) / widths[i];
      STEPS[i] = widths[i] * 0x1p-52;
      LIMITS[i] = (long) (covered * 0x1p52);
      HEIGHTS[i] = i == 0 ? 1 : density(widths[i]);
      FLOAT_STEPS[i] = (float) (widths[i] * 0x1p-23);
      FLOAT_LIMITS[i] = (int) Math.round(covered * 0x1p23);
    }
  }

  @Override
  public double sample(UniformSource rng) {
    for (int rejections = 0; ; rejections = Guards.retry(rejections)) {
      long bits = rng.bits64();
      int layer = (int) bits & 0xFF;
      long magnitude = bits << 3 >>> 12;
      double x = magnitude * sign((int) bits) * STEPS[layer];
      if (magnitude < LIMITS[layer] || (layer > 0 && inWedge(rng, layer, x))) {
        return x;
      }
      if (layer == 0) {
        return sign((int) magnitude) * tail(rng);
      }
    }
  }

  /** Scales in float, as {@code mean + sd * rng.standard_normal(n, numpy.float32)} does. */
  @Override
  public void fill(UniformSource rng, double mean, double sd, float[] out, int from, int to) {
    Guards.scaling(mean, sd);
    Guards.range(out.length, from, to);
    for (int i = from; i < to; i++) {
      out[i] = (float) mean + (float) sd * sampleFloat(rng);
    }
  }

  private static float sampleFloat(UniformSource rng) {
    for (int rejections = 0; ; rejections = Guards.retry(rejections)) {
      int bits = rng.bits32();
      int layer = bits & 0xFF;
      int magnitude = bits >>> 9;
      float x = magnitude * sign(bits) * FLOAT_STEPS[layer];
      if (magnitude < FLOAT_LIMITS[layer] || (layer > 0 && inFloatWedge(rng, layer, x))) {
        return x;
      }
      if (layer == 0) {
        return sign(magnitude) * floatTail(rng);
      }
    }
  }

  /** Returns -1 if bit 8 is set, else 1. */
  private static int sign(int bits) {
    return bits << 23 >> 31 | 1;
  }

  private static boolean inWedge(UniformSource rng, int layer, double x) {
    double rise = HEIGHTS[layer - 1] - HEIGHTS[layer];
    return rise * Guards.unit(rng.uniform()) + HEIGHTS[layer] < Portable.exp(-0.5 * x * x);
  }

  private static boolean inFloatWedge(UniformSource rng, int layer, float x) {
    float floor = (float) HEIGHTS[layer];
    float rise = (float) HEIGHTS[layer - 1] - floor;
    return rise * Words.floatUniform(rng.bits32()) + floor < Portable.exp(-0.5 * x * x);
  }

  private static double tail(UniformSource rng) {
    for (int rejections = 0; ; rejections = Guards.retry(rejections)) {
      double excess = 1 / TAIL_START * exponential(Guards.unit(rng.uniform()));
      if (2 * exponential(Guards.unit(rng.uniform())) > excess * excess) {
        return TAIL_START + excess;
      }
    }
  }

  private static float floatTail(UniformSource rng) {
    for (int rejections = 0; ; rejections = Guards.retry(rejections)) {
      float excess = (float) (1 / TAIL_START) * floatExponential(rng);
      if (2 * floatExponential(rng) > excess * excess) {
        return (float) TAIL_START + excess;
      }
    }
  }

  private static float floatExponential(UniformSource rng) {
    return (float) exponential(Words.floatUniform(rng.bits32()));
  }

  private static double exponential(double u) {
    return -Portable.log(1 - u);
  }

  private static double density(double x) {
    return StrictMath.exp(-0.5 * x * x);
  }
}
