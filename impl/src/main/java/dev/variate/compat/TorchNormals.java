package dev.variate.compat;

import dev.variate.NormalSampler;
import dev.variate.UniformSource;
import dev.variate.internal.BoxMuller;
import dev.variate.internal.DrawsInTensorType;
import dev.variate.support.Guards;

/**
 * PyTorch's Box-Muller. Fewer than 16 values are single draws, in double. More are made from as
 * many uniforms of their own type, in groups of 16 that pair each slot with the one 8 further on.
 * If the last group is incomplete, the last 16 values are drawn again.
 */
enum TorchNormals implements NormalSampler, DrawsInTensorType {
  SAMPLER;

  private static final int GROUP = 16;
  private static final int HALF = GROUP / 2;
  private static final int BLOCK = 1024;

  /** Only PyTorch's own generator has a place for the sine half. */
  @Override
  public double sample(UniformSource rng) {
    if (rng instanceof TorchGenerator own) {
      return own.nextNormal();
    }
    double angle = BoxMuller.angle(Guards.unit(rng.uniform()));
    return BoxMuller.cosineHalf(BoxMuller.radius(Guards.unit(rng.uniform())), angle);
  }

  @Override
  public void fill(UniformSource rng, double mean, double sd, double[] out, int from, int to) {
    if (isShort(mean, sd, out.length, from, to)) {
      NormalSampler.super.fill(rng, mean, sd, out, from, to);
      return;
    }
    BoxMuller pairs = new BoxMuller(Math.min(BLOCK, to - from) / 2);
    inBlocks(
        from,
        to,
        (start, end) -> {
          rng.fillUniform(out, start, end);
          int n = (end - start) / GROUP * HALF;
          for (int i = 0; i < n; i++) {
            pairs.set(i, out[start + slot(i)], out[start + slot(i) + HALF]);
          }
          pairs.transform(n);
          for (int i = 0; i < n; i++) {
            out[start + slot(i)] = mean + sd * pairs.first[i];
            out[start + slot(i) + HALF] = mean + sd * pairs.second[i];
          }
        });
  }

  @Override
  public void fill(UniformSource rng, double mean, double sd, float[] out, int from, int to) {
    if (isShort(mean, sd, out.length, from, to)) {
      NormalSampler.super.fill(rng, mean, sd, out, from, to);
      return;
    }
    FloatBoxMuller pairs = new FloatBoxMuller(Math.min(BLOCK, to - from) / 2);
    inBlocks(
        from,
        to,
        (start, end) -> {
          rng.fillUniform(out, start, end);
          int n = (end - start) / GROUP * HALF;
          for (int i = 0; i < n; i++) {
            pairs.set(i, out[start + slot(i)], out[start + slot(i) + HALF]);
          }
          pairs.transform(n, (float) mean, (float) sd);
          for (int i = 0; i < n; i += HALF) {
            System.arraycopy(pairs.first, i, out, start + 2 * i, HALF);
            System.arraycopy(pairs.second, i, out, start + 2 * i + HALF, HALF);
          }
        });
  }

  private static boolean isShort(double mean, double sd, int length, int from, int to) {
    Guards.scaling(mean, sd);
    Guards.range(length, from, to);
    return to - from < GROUP;
  }

  /** Returns where a pair's first value lies. */
  private static int slot(int pair) {
    return pair + (pair & -HALF);
  }

  private static void inBlocks(int from, int to, Groups groups) {
    for (int start = from, end; start < to; start = end) {
      end = start + Math.min(BLOCK, to - start);
      groups.draw(start, end);
    }
    if ((to - from) % GROUP != 0) {
      groups.draw(to - GROUP, to);
    }
  }

  private interface Groups {
    /** Fills the range with uniforms, and turns each whole group of them into normals. */
    void draw(int start, int end);
  }
}
