package dev.variate;

import dev.variate.support.Guards;
import java.util.Random;

/** A source seen as a {@link Random}. It is serializable when the source is. */
final class RandomView extends Random {
  private static final long serialVersionUID = 1;

  @SuppressWarnings("serial")
  private final UniformSource source;

  private final boolean constructed;

  RandomView(UniformSource source) {
    super(0);
    this.source = source;
    constructed = true;
  }

  @Override
  public synchronized void setSeed(long seed) {
    if (constructed) { // Random's constructor calls this method
      throw new UnsupportedOperationException("a view has no seed; create a new generator");
    }
  }

  @Override
  protected int next(int bits) {
    return source.bits32() >>> (32 - bits);
  }

  @Override
  public int nextInt(int bound) {
    return source.below(bound);
  }

  @Override
  public long nextLong() {
    return source.bits64();
  }

  @Override
  public long nextLong(long bound) {
    return source.below(bound);
  }

  @Override
  public double nextDouble() {
    return Guards.unit(source.uniform());
  }

  @Override
  public synchronized double nextGaussian() {
    if (source instanceof Generator generator) {
      return generator.nextNormal();
    }
    return source instanceof NormalSource normals
        ? normals.getNormalSampler().sample(source)
        : super.nextGaussian();
  }
}
