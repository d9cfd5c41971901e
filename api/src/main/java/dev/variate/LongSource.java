package dev.variate;

import java.util.function.LongSupplier;

/** A source that spends one long on each draw, and keeps its top bits. */
record LongSource(LongSupplier bits) implements UniformSource {
  @Override
  public double uniform() {
    return (bits64() >>> 11) * 0x1p-53;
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
