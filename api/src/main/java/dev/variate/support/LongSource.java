package dev.variate.support;

import dev.variate.UniformSource;
import java.util.function.LongSupplier;

/** A source that spends one long on each draw, and keeps its top bits. */
public record LongSource(LongSupplier bits) implements UniformSource {
  @Override
  public double uniform() {
    return (bits64() >>> 11) * 0x1p-53;
  }

  /** Gives the loop a call of its own, which the JIT inlines whatever other sources are in use. */
  @Override
  public void fillUniform(double[] out, int from, int to) {
    Guards.range(out.length, from, to);
    for (int i = from; i < to; i++) {
      out[i] = uniform();
    }
  }

  @Override
  public int bits32() {
    return (int) (bits64() >>> 32);
  }

  @Override
  public long bits64() {
    return bits.getAsLong();
  }
}
