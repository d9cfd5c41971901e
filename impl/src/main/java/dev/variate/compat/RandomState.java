package dev.variate.compat;

import dev.variate.NormalSampler;
import dev.variate.UniformSource;
import dev.variate.random.NormalSamplers;
import dev.variate.support.Guards;

/** The generator of {@link NumPy#randomState}. */
final class RandomState extends MersenneTwister<RandomState> {
  private static final long serialVersionUID = 1;

  private RandomState(long seed, long sequence) {
    super(seed, sequence);
  }

  static RandomState of(long seed) {
    return new RandomState(seed, ROOT_SEQUENCE);
  }

  @Override
  double uniformOf(int first, int second) {
    return (first >>> 5) * 0x1p-27 + (second >>> 6) * 0x1p-53;
  }

  @Override
  public void fillUniform(float[] out, int from, int to) {
    fillUniform(0, 1, out, from, to);
  }

  @Override
  public long below(long n) {
    return Masked.below(this, n);
  }

  @Override
  public void shuffle(int[] items) {
    Masked.shuffle(this, items);
  }

  @Override
  public double nextNormal() {
    double kept = takeSpare();
    if (!Double.isNaN(kept)) {
      return kept;
    }
    double[] pair = NormalSamplers.polar().sample(this, 2);
    keepSpare(pair[0]);
    return pair[1];
  }

  @Override
  public NormalSampler getNormalSampler() {
    return Normals.SAMPLER;
  }

  @Override
  protected String name() {
    return "RandomState";
  }

  @Override
  protected RandomState create(long seed, long sequence) {
    return new RandomState(seed, sequence);
  }

  /** The polar method with each pair reversed. A RandomState keeps the spare between calls. */
  private enum Normals implements NormalSampler {
    SAMPLER;

    private static final int CHUNK = 4096;

    @Override
    public double sample(UniformSource rng) {
      return rng instanceof RandomState own
          ? own.nextNormal()
          : NormalSamplers.polar().sample(rng, 2)[1];
    }

    @Override
    public void fill(UniformSource rng, double mean, double sd, double[] out, int from, int to) {
      Guards.scaling(mean, sd);
      Guards.range(out.length, from, to);
      int start = from;
      if (from < to && rng instanceof RandomState own) {
        double kept = own.takeSpare();
        if (!Double.isNaN(kept)) {
          out[start++] = mean + sd * kept;
        }
      }
      int end = to - (to - start) % 2;
      NormalSamplers.polar().fill(rng, mean, sd, out, start, end);
      for (int i = start; i < end; i += 2) {
        double first = out[i];
        out[i] = out[i + 1];
        out[i + 1] = first;
      }
      if (end < to) {
        out[end] = mean + sd * sample(rng);
      }
    }

    @Override
    public void fill(UniformSource rng, double mean, double sd, float[] out, int from, int to) {
      Guards.scaling(mean, sd);
      Guards.range(out.length, from, to);
      double[] chunk = new double[Math.min(CHUNK, to - from)];
      for (int start = from, n; start < to; start += n) {
        n = Math.min(CHUNK, to - start);
        fill(rng, mean, sd, chunk, 0, n);
        for (int i = 0; i < n; i++) {
          out[start + i] = (float) chunk[i];
        }
      }
    }
  }
}
