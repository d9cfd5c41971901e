package dev.variate.compat;

import dev.variate.NormalSampler;
import dev.variate.internal.Checks;
import dev.variate.internal.Words;
import dev.variate.random.AbstractGenerator;
import dev.variate.support.Guards;
import java.math.BigInteger;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * The generator of {@link NumPy#defaultRng}: PCG XSL-RR 128/64 (O'Neill 2014). {@link #spawn} gives
 * NumPy's children, while substreams and {@link #split} are Variate's own.
 */
public final class NumPyGenerator extends AbstractGenerator<NumPyGenerator> {
  private static final long serialVersionUID = 1;
  private static final long NO_HALF = -1;
  private static final long MAX_CHILDREN = 0xFFFF_FFFFL;
  private static final int OWN_WORDS = 6;

  private transient Pcg64 engine;

  /** The high half of the long whose low half was the last 32-bit draw. */
  private transient long half = NO_HALF;

  private transient long children;
  private transient SeedSequence seeds;

  private NumPyGenerator(long seed, long sequence, SeedSequence seeds) {
    super(seed, sequence);
    this.seeds = seeds;
    engine = Pcg64.seeded(seeds.longs(4));
  }

  static NumPyGenerator of(BigInteger seed) {
    SeedSequence seeds = SeedSequence.of(seed);
    return seed.bitLength() < Long.SIZE
        ? new NumPyGenerator(seed.longValue(), ROOT_SEQUENCE, seeds)
        : namedByHash(seeds);
  }

  private static NumPyGenerator namedByHash(SeedSequence seeds) {
    long[] words = seeds.longs(6);
    return new NumPyGenerator(words[4], words[5], seeds);
  }

  /**
   * Returns {@code rng.spawn(n)}, unmodifiable: the next n children of the seed, whatever has been
   * drawn. A generator has at most 2^32 - 1.
   */
  public List<NumPyGenerator> spawn(int n) {
    if (children + Guards.count(n) > MAX_CHILDREN) {
      throw Checks.refusal("spawn: n", "leave at most 2^32 - 1 children in all", n);
    }
    return Stream.generate(() -> namedByHash(seeds.child((int) children++))).limit(n).toList();
  }

  @Override
  public long bits64() {
    return engine.next();
  }

  /** Returns the low half of a long, and on the next call its high half. */
  @Override
  public int bits32() {
    long word = half;
    if (word < 0) {
      word = bits64();
      half = word >>> 32;
    } else {
      half = NO_HALF;
    }
    return (int) word;
  }

  @Override
  public double uniform() {
    return Words.uniform(bits64());
  }

  @Override
  public void fillUniform(double[] out, int from, int to) {
    Guards.range(out.length, from, to);
    for (int i = from; i < to; i++) {
      out[i] = uniform();
    }
  }

  @Override
  public void fillUniform(float[] out, int from, int to) {
    Guards.range(out.length, from, to);
    int i = from;
    if (half >= 0 && i < to) {
      out[i++] = Words.floatUniform(bits32());
    }
    for (; i < to - 1; i += 2) {
      long word = bits64();
      out[i] = Words.floatUniform((int) word);
      out[i + 1] = Words.floatUniform((int) (word >>> 32));
    }
    if (i < to) {
      out[i] = Words.floatUniform(bits32());
    }
  }

  /** Returns {@code rng.integers(n)}, by Lemire's method (2019). It draws nothing for n = 1. */
  @Override
  public long below(long n) {
    Guards.bound(n);
    return n == 1 ? 0 : n <= 1L << 32 ? scaledWord(n) : scaledLong(n);
  }

  @Override
  public void fillBelow(int n, int[] out, int from, int to) {
    Guards.bound(n);
    Guards.range(out.length, from, to);
    for (int i = from; i < to; ) {
      if (n == 1 || half != NO_HALF || i == to - 1) {
        out[i++] = below(n);
      } else {
        i = fillScaledPairs(n, out, i, to);
      }
    }
  }

  @Override
  public void shuffle(int[] items) {
    Masked.shuffle(this, items);
  }

  /** Returns {@code rng.standard_normal()}. No spare is kept. */
  @Override
  public double nextNormal() {
    return getNormalSampler().sample(this);
  }

  @Override
  public NormalSampler getNormalSampler() {
    return NumPyZiggurat.SAMPLER;
  }

  @Override
  protected String name() {
    return "NumPyGenerator";
  }

  @Override
  protected NumPyGenerator create(long seed, long sequence) {
    return new NumPyGenerator(seed, sequence, new SeedSequence(seed, sequence));
  }

  @Override
  protected int stateLength() {
    return OWN_WORDS + SeedSequence.STATE_LENGTH;
  }

  @Override
  protected long[] state() {
    return Stream.of(engine.state(), new long[] {half, children}, seeds.state())
        .flatMapToLong(LongStream::of)
        .toArray();
  }

  @Override
  protected void restore(long[] words) {
    if ((words[3] & 1) == 0
        || (words[4] != NO_HALF && words[4] >>> 32 != 0)
        || words[5] >>> 32 != 0) {
      throw new IllegalArgumentException(
          name()
              + ": the saved state must have an odd increment, and 32 bits in its kept half and count of children");
    }
    engine = new Pcg64(words[0], words[1], words[2], words[3]);
    half = words[4];
    children = words[5];
    seeds = new SeedSequence(words, OWN_WORDS);
  }

  /** Scales both halves of each word, through the first rejection, and returns the next index. */
  private int fillScaledPairs(long n, int[] out, int from, int to) {
    long leftOver = (1L << 32) % n;
    Pcg64 words = engine;
    int i = from;
    for (; i < to - 1; i += 2) {
      long word = words.next();
      long first = (word & 0xFFFF_FFFFL) * n;
      long second = (word >>> 32) * n;
      if ((first & 0xFFFF_FFFFL) < leftOver) {
        half = word >>> 32;
        return i;
      }
      out[i] = (int) (first >>> 32);
      if ((second & 0xFFFF_FFFFL) < leftOver) {
        return i + 1;
      }
      out[i + 1] = (int) (second >>> 32);
    }
    return i;
  }

  private long scaledWord(long n) {
    for (int rejections = 0; ; rejections = Guards.retry(rejections)) {
      long product = Integer.toUnsignedLong(bits32()) * n;
      if (Words.isUnbiased(product, n)) {
        return product >>> 32;
      }
    }
  }

  private long scaledLong(long n) {
    for (int rejections = 0; ; rejections = Guards.retry(rejections)) {
      long bits = bits64();
      long fraction = bits * n;
      if (fraction < 0 || fraction >= n || fraction >= Long.remainderUnsigned(-n, n)) {
        return Math.unsignedMultiplyHigh(bits, n);
      }
    }
  }
}
