package dev.variate.random;

import dev.variate.UniformSource;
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
    BoxMuller block = new BoxMuller(BLOCK / 2);
    return (rng, z, n) -> {
      int pairs = (n + 1) / 2;
      double[] first = block.first;
      double[] second = block.second;
      rng.fillUniform(z, 0, 2 * pairs);
      for (int i = 0; i < pairs; i++) {
        block.set(i, z[2 * i], z[2 * i + 1]);
      }
      block.transform(pairs);
      for (int i = 0; i < pairs; i++) {
        z[2 * i] = first[i];
        z[2 * i + 1] = second[i];
      }
    };
  }

  @Override
  public String toString() {
    return "boxMuller";
  }
}
