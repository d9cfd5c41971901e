package dev.variate.random;

import dev.variate.UniformSource;
import dev.variate.internal.Block;
import dev.variate.internal.Portable;
import dev.variate.random.kernel.Draws;
import dev.variate.support.Guards;

/** Marsaglia and Bray (1964). Each try at a pair takes two uniforms, and pi / 4 of them succeed. */
final class PolarSampler extends BlockSampler {
  @Override
  public double sample(UniformSource rng) {
    for (int rejections = 0; ; rejections = Guards.retry(rejections)) {
      double x = coordinate(Draws.uniform(rng));
      double square = squaredLength(x, coordinate(Draws.uniform(rng)));
      if (accepted(square) == 1) {
        return x * factor(square, Portable.log(square));
      }
    }
  }

  @Override
  void drawFew(UniformSource rng, double[] z, int from, int to) {
    for (int i = from, rejections = 0; i < to; ) {
      double x = coordinate(Draws.uniform(rng));
      double y = coordinate(Draws.uniform(rng));
      double square = squaredLength(x, y);
      if (accepted(square) == 1) {
        double factor = factor(square, Portable.log(square));
        z[Math.min(i + 1, to - 1)] = y * factor;
        z[i] = x * factor;
        i += 2;
      } else {
        rejections = Guards.retry(rejections);
      }
    }
  }

  @Override
  Kernel newKernel() {
    double[] squares = new double[BLOCK / 2];
    Block block = new Block(BLOCK / 2);
    return (rng, z, n, out, from) -> {
      int pairs = (n + 1) / 2;
      double[] factors = block.values;
      drawPoints(rng, z, 2 * pairs);
      for (int i = 0; i < pairs; i++) {
        squares[i] = squaredLength(z[2 * i], z[2 * i + 1]);
      }
      System.arraycopy(squares, 0, factors, 0, pairs);
      block.log(pairs);
      for (int i = 0; i < pairs; i++) {
        factors[i] = factor(squares[i], factors[i]);
      }
      for (int i = 0; i < pairs; i++) {
        z[2 * i] *= factors[i];
        z[2 * i + 1] *= factors[i];
      }
      System.arraycopy(z, 0, out, from, n);
    };
  }

  /** Fills z with points of the disc. A round tries once per missing point, so none overdraws. */
  private static void drawPoints(UniformSource rng, double[] z, int length) {
    for (int kept = 0, rounds = 0; kept < length; rounds = Guards.retry(rounds)) {
      rng.fillUniform(z, kept, length);
      for (int i = kept; i < length; i += 2) {
        double x = coordinate(z[i]);
        double y = coordinate(z[i + 1]);
        z[kept] = x;
        z[kept + 1] = y;
        kept += 2 * accepted(squaredLength(x, y));
      }
    }
  }

  private static double coordinate(double u) {
    return 2 * u - 1;
  }

  private static double squaredLength(double x, double y) {
    return x * x + y * y;
  }

  /** Returns 1 if 0 < square < 1, else 0, from a sign bit: a branch would often be mispredicted. */
  private static int accepted(double square) {
    return (int) (Double.doubleToRawLongBits(square * square - square) >>> 63);
  }

  private static double factor(double square, double logOfSquare) {
    return Math.sqrt(-2 * logOfSquare / square);
  }

  @Override
  public String toString() {
    return "polar";
  }
}
