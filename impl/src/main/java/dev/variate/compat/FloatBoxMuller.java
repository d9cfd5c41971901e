package dev.variate.compat;

/**
 * Box-Muller over a block of pairs in float arithmetic, which fits twice the values of the double
 * kernel into a vector and needs half the terms. Each function is a Taylor series cut where its
 * error falls below a float's, and each loop is short enough for C2 to vectorize.
 */
final class FloatBoxMuller {
  private static final int SQRT_HALF_BITS = 0x3f3504f3;
  private static final float LN2 = 0.6931472f;
  private static final float ROUNDER = 0x1.8p23f;
  private static final float PI = (float) Math.PI;
  private static final float PI_REST = (float) (Math.PI - PI);

  /** After {@link #transform}, the cosine half of each pair. */
  final float[] first;

  /** After {@link #transform}, the sine half of each pair. */
  final float[] second;

  private final float[] radii;

  FloatBoxMuller(int pairs) {
    first = new float[pairs];
    second = new float[pairs];
    radii = new float[pairs];
  }

  /** Takes a pair's uniforms, and splits 1 - u1 into a power of 2 and a factor near 1. */
  void set(int pair, float u1, float u2) {
    int bits = Float.floatToRawIntBits(1 - u1);
    int exponent = (bits - SQRT_HALF_BITS) >> 23;
    first[pair] = exponent;
    radii[pair] = Float.intBitsToFloat(bits - (exponent << 23));
    second[pair] = u2;
  }

  /** Turns the first n pairs into normals with the given mean and sd. */
  void transform(int n, float mean, float sd) {
    radii(radii, first, n);
    reduce(second, radii, n, sd);
    cosines(second, radii, first, n, mean);
    sines(second, radii, n, mean);
  }

  private static void radii(float[] factors, float[] exponents, int n) {
    for (int i = 0; i < n; i++) {
      float s = (factors[i] - 1) / (factors[i] + 1);
      float z = s * s;
      float atanh = s + s * z * (1f / 3 + z * (1f / 5 + z * (1f / 7)));
      factors[i] = (float) Math.sqrt(-4 * atanh - 2 * LN2 * exponents[i]);
    }
  }

  /** Takes 0, 1 or 2 half turns off each angle, and negates the radius for 1. */
  private static void reduce(float[] u2, float[] radii, int n, float sd) {
    for (int i = 0; i < n; i++) {
      float halves = (2 * u2[i] + ROUNDER) - ROUNDER;
      u2[i] = 2 * PI * u2[i] - halves * PI - halves * PI_REST;
      radii[i] *= sd * (2 * Math.abs(halves - 1) - 1);
    }
  }

  private static void cosines(float[] angles, float[] radii, float[] out, int n, float mean) {
    for (int i = 0; i < n; i++) {
      float z = angles[i] * angles[i];
      float high = 1f / 40320 + z * (-1f / 3628800 + z * (1f / 479001600));
      out[i] = mean + radii[i] * (1 + z * (-0.5f + z * (1f / 24 + z * (-1f / 720 + z * high))));
    }
  }

  private static void sines(float[] angles, float[] radii, int n, float mean) {
    for (int i = 0; i < n; i++) {
      float x = angles[i];
      float z = x * x;
      float high = -1f / 5040 + z * (1f / 362880 + z * (-1f / 39916800));
      angles[i] = mean + radii[i] * (x + x * z * (-1f / 6 + z * (1f / 120 + z * high)));
    }
  }
}
