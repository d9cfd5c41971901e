package dev.variate.random;

import dev.variate.UniformSource;
import dev.variate.internal.BoxMuller;
import dev.variate.support.Guards;

/** Box and Muller (1958). Each pair takes two uniforms. */
final class BoxMullerSampler extends BlockSampler {
  @Override
  public double sample(UniformSource rng) {
    double radius = BoxMuller.radius(Guards.unit(rng.uniform()));
    return BoxMuller.cosineHalf(radius, BoxMuller.angle(Guards.unit(rng.uniform())));
  }

  @Override
  Kernel scalarKernel() {
    return (rng, z, n) -> {
      rng.fillUniform(z, 0, (n + 1) & ~1);
      for (int i = 0; i < n; i += 2) {
        double radius = BoxMuller.radius(z[i]);
        double angle = BoxMuller.angle(z[i + 1]);
        z[i] = BoxMuller.cosineHalf(radius, angle);
        z[i + 1] = BoxMuller.sineHalf(radius, angle);
      }
    };
  }

  @Override
  Kernel blockKernel(int capacity) {
    BoxMuller block = new BoxMuller(capacity / 2);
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
