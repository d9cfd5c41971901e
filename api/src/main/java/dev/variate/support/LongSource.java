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
  public void fillUniform(double low, double high, double[] out, int from, int to) {
    Interval interval = new Interval(low, high);
    Guards.range(out.length, from, to);
    for (int i = from; i < to; i++) {
      out[i] = interval.at(uniform());
    }
  }

  /** Takes each remainder by two multiplications (Lemire, Kaser and Kurz 2019). */
  @Override
  public void fillBelow(int n, int[] out, int from, int to) {
    Guards.bound(n);
    Guards.range(out.length, from, to);
    long leastKept = (1L << 32) % n;
    long reciprocal = Long.MAX_VALUE / n + 1; // in 63 bits, rounded up
    for (int i = from; i < to; i++) {
      long word = bits64() >>> 32;
      long fraction = (word * reciprocal) & Long.MAX_VALUE;
      out[i] = word < leastKept ? below(n) : (int) Math.multiplyHigh(fraction, 2L * n);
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
