package dev.variate.random;

import dev.variate.UniformSource;
import dev.variate.internal.Block;
import dev.variate.internal.BoxMuller;
import dev.variate.random.kernel.Draws;

/** Box and Muller (1958). Each pair takes two uniforms. */
final class BoxMullerSampler extends BlockSampler {
  @Override
  public double sample(UniformSource rng) {
    double radius = BoxMuller.radius(Draws.uniform(rng));
    return BoxMuller.cosineHalf(radius, BoxMuller.angle(Draws.uniform(rng)));
  }

  @Override
  void drawFew(UniformSource rng, double[] z, int from, int to) {
    int whole = to - (to - from) % 2;
    rng.fillUniform(z, from, whole);
    for (int i = from; i < whole; i += 2) {
      double radius = BoxMuller.radius(z[i]);
      double angle = BoxMuller.angle(z[i + 1]);
      z[i] = BoxMuller.cosineHalf(radius, angle);
      z[i + 1] = BoxMuller.sineHalf(radius, angle);
    }
    if (whole < to) {
      z[whole] = sample(rng);
    }
  }

  @Override
  Kernel newKernel() {
    BoxMuller block = new BoxMuller(Block.PADDED);
    return (rng, z, n, out, from) -> {
      int pairs = (n + 1) / 2;
      if (rng instanceof Pcg32 pcg) {
        pcg.deal(block.first, block.second, pairs);
      } else {
        rng.fillUniform(z, 0, 2 * pairs);
        deal(z, block, pairs);
      }
      block.transform(pairs);
      out[from + n - 1] = block.first[pairs - 1]; // stays only if n is odd
      interleave(block.first, block.second, n / 2, out, from);
    };
  }

  private static void deal(double[] uniforms, BoxMuller block, int pairs) {
    for (int i = 0; i < pairs; i++) {
      block.set(i, uniforms[2 * i], uniforms[2 * i + 1]);
    }
  }

  private static void interleave(
      double[] first, double[] second, int pairs, double[] out, int from) {
    for (int i = 0; i < pairs; i++) {
      out[from + 2 * i] = first[i];
      out[from + 2 * i + 1] = second[i];
    }
  }

  @Override
  public String toString() {
    return "boxMuller";
  }
}
