package dev.variate.random;

import dev.variate.NormalSampler;
import dev.variate.internal.NormalZiggurat;
import dev.variate.internal.Words;
import dev.variate.support.Guards;
import dev.variate.support.Interval;

/**
 * Doty-Humphrey's Small Fast Chaotic generator (from PractRand), with ziggurat normals: the fastest
 * source here. Its counter guarantees a period of at least 2^64 words of 64 bits. It cannot jump.
 */
public final class Sfc64 extends AbstractGenerator<Sfc64> {
  private static final long serialVersionUID = 1;
  private static final int WARM_UP = 12;

  /** From this length on, scaling in a second, vectorized pass is the faster way. */
  private static final int LONG = 128;

  private transient long a;
  private transient long b;
  private transient long c;
  private transient long counter;

  private Sfc64(long seed, long sequence) {
    super(seed, sequence);
    a = SplitMix.output(seed, 1);
    b = SplitMix.output(a + sequence, 1);
    c = SplitMix.output(b, 1);
    counter = 1;
    for (int i = 0; i < WARM_UP; i++) {
      bits64();
    }
  }

  private Sfc64(Sfc64 original) {
    super(0, 0);
    moveTo(original);
  }

  /** Returns the generator of a seed. The seed is hashed, so neighbouring seeds are unrelated. */
  public static Sfc64 of(long seed) {
    return new Sfc64(seed, ROOT_SEQUENCE);
  }

  /** Returns {@link #of(long)}. */
  public static Sfc64 of(int seed) {
    return of((long) seed);
  }

  @Override
  public Sfc64 copy() {
    return new Sfc64(this);
  }

  /**
   * Takes on another generator's whole state, as restoring its saved state would. A tight loop runs
   * fastest on a local {@link #copy}, which the JIT keeps in registers, and then moves to that.
   */
  public void moveTo(Sfc64 other) {
    // No call here: one that the JIT declined to inline would put the copy on the heap.
    seed = other.seed;
    sequence = other.sequence;
    spare = other.spare;
    a = other.a;
    b = other.b;
    c = other.c;
    counter = other.counter;
  }

  @Override
  public long bits64() {
    long word = a + b + counter++;
    a = b ^ (b >>> 11);
    b = c + (c << 3);
    c = Long.rotateLeft(c, 24) + word;
    return word;
  }

  @Override
  public int bits32() {
    return (int) (bits64() >>> 32);
  }

  @Override
  public double uniform() {
    return Words.uniform(bits64());
  }

  @Override
  public int below(int n) {
    Guards.bound(n);
    return (int) scaleWord(n);
  }

  @Override
  public long below(long n) {
    return n > 0 && n <= 1L << 32 ? scaleWord(n) : super.below(n);
  }

  @Override
  public void fillBelow(int n, int[] out, int from, int to) {
    Guards.bound(n);
    Guards.range(out.length, from, to);
    Sfc64 local = copy();
    for (int i = from; i < to; i++) {
      out[i] = (int) local.scaleWord(n);
    }
    moveTo(local);
  }

  @Override
  public void shuffle(int[] items) {
    Sfc64 local = copy();
    for (int i = items.length - 1; i > 0; i--) {
      int j = (int) local.scaleWord(i + 1);
      int moved = items[j];
      items[j] = items[i];
      items[i] = moved;
    }
    moveTo(local);
  }

  @Override
  public void fillUniform(double[] out, int from, int to) {
    Guards.range(out.length, from, to);
    Sfc64 local = copy();
    for (int i = from; i < to; i++) {
      out[i] = Words.uniform(local.bits64());
    }
    moveTo(local);
  }

  /** Takes two floats from each word, the high half first. An odd count drops the last low half. */
  @Override
  public void fillUniform(float[] out, int from, int to) {
    Guards.range(out.length, from, to);
    Sfc64 local = copy();
    int i = from;
    for (; i < to - 1; i += 2) {
      long word = local.bits64();
      out[i] = Words.floatUniform((int) (word >>> 32));
      out[i + 1] = Words.floatUniform((int) word);
    }
    moveTo(local);
    if (i < to) {
      out[i] = Words.floatUniform(bits32());
    }
  }

  @Override
  public void fillUniform(double low, double high, double[] out, int from, int to) {
    if (to - from >= LONG) {
      super.fillUniform(low, high, out, from, to);
      return;
    }
    Interval interval = new Interval(low, high);
    Guards.range(out.length, from, to);
    Sfc64 local = copy();
    for (int i = from; i < to; i++) {
      out[i] = interval.at(Words.uniform(local.bits64()));
    }
    moveTo(local);
  }

  /** Scales the float uniforms in float, unless the width of the interval overflows there. */
  @Override
  public void fillUniform(double low, double high, float[] out, int from, int to) {
    Interval interval = new Interval(low, high);
    float first = interval.firstFloat();
    float last = interval.lastFloat();
    float width = (float) high - first;
    if (Float.isInfinite(width)) {
      super.fillUniform(low, high, out, from, to);
      return;
    }
    fillUniform(out, from, to);
    for (int i = from; i < to; i++) {
      out[i] = Math.min(first + width * out[i], last);
    }
  }

  /** Returns one ziggurat normal. No spare is kept. */
  @Override
  public double nextNormal() {
    return NormalZiggurat.sample(bits64(), this);
  }

  @Override
  public NormalSampler getNormalSampler() {
    return NormalSamplers.ziggurat();
  }

  @Override
  protected String name() {
    return "Sfc64";
  }

  @Override
  protected Sfc64 create(long seed, long sequence) {
    return new Sfc64(seed, sequence);
  }

  @Override
  protected int stateLength() {
    return 4;
  }

  @Override
  protected long[] state() {
    return new long[] {a, b, c, counter};
  }

  @Override
  protected void restore(long[] words) {
    a = words[0];
    b = words[1];
    c = words[2];
    counter = words[3];
  }

  /** Draws below n, up to 2^32. */
  private long scaleWord(long n) {
    while (true) {
      long product = (bits64() >>> 32) * n;
      if (Words.isUnbiased(product, n)) {
        return product >>> 32;
      }
    }
  }
}
