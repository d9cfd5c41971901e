package dev.variate.random;

import dev.variate.UniformSource;
import dev.variate.internal.BoxMuller;

/** Box and Muller (1958). Each pair takes two uniforms. */
final class BoxMullerSampler extends BlockSampler {
  @Override
  public double sample(UniformSource rng) {
    double radius = BoxMuller.radius(uniform(rng));
    return BoxMuller.cosineHalf(radius, BoxMuller.angle(uniform(rng)));
  }

  @Override
  void drawFew(UniformSource rng, double[] z, int from, int to) {
    for (int i = from; i < to; i += 2) {
      double radius = BoxMuller.radius(uniform(rng));
      double angle = BoxMuller.angle(uniform(rng));
      // With an odd count, the last cosine overwrites its sine.
      z[Math.min(i + 1, to - 1)] = BoxMuller.sineHalf(radius, angle);
      z[i] = BoxMuller.cosineHalf(radius, angle);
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
        first[i] = z[2 * i];
        second[i] = z[2 * i + 1];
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
