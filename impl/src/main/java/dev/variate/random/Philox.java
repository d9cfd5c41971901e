package dev.variate.random;

import dev.variate.NormalSampler;
import dev.variate.internal.Words;
import dev.variate.support.Guards;

/**
 * Philox4x32-10 (Salmon, Moraes, Dror and Shaw 2011), with Box-Muller normals. Each block of four
 * words is a keyed hash of its number, so any position of any substream is reached in constant
 * time. A stream has 2^64 words of 32 bits.
 */
public final class Philox extends AbstractGenerator<Philox> {
  private static final long serialVersionUID = 1;

  private transient long key;
  private transient long stream;
  private transient long position;
  // The block that holds the position, unless the position starts one; the first word is highest.
  private transient long firstHalf;
  private transient long secondHalf;

  private Philox(long seed, long sequence) {
    super(seed, sequence);
    key = seed;
    stream = sequence - ROOT_SEQUENCE;
  }

  /** Returns the generator whose key is the seed, with its counter at 0. */
  public static Philox of(long seed) {
    return new Philox(seed, ROOT_SEQUENCE);
  }

  /** Returns {@link #of(long)}. */
  public static Philox of(int seed) {
    return of((long) seed);
  }

  /** Returns how many words precede the next, as an unsigned number. */
  public long getPosition() {
    return position;
  }

  /**
   * Moves to a word, in constant time, and drops a spare normal. A uniform is two words, and a pair
   * of normals four.
   */
  public void setPosition(long position) {
    this.position = position;
    hashBlock();
    keepSpare(Double.NaN);
  }

  /** Skips this many words in constant time, or goes back, and drops a spare normal. */
  public void advance(long words) {
    setPosition(position + words);
  }

  /** Calls {@link #advance(long)}. */
  public void advance(int words) {
    advance((long) words);
  }

  @Override
  public int bits32() {
    int lane = (int) position & 3;
    if (lane == 0) {
      hashBlock();
    }
    position++;
    return (int) ((lane < 2 ? firstHalf : secondHalf) >>> (32 * (~lane & 1)));
  }

  @Override
  public long bits64() {
    if ((position & 1) != 0) {
      return Words.join(bits32(), bits32());
    }
    boolean startsBlock = (position & 2) == 0;
    if (startsBlock) {
      hashBlock();
    }
    position += 2;
    return startsBlock ? firstHalf : secondHalf;
  }

  @Override
  public double uniform() {
    return Words.uniform(bits64());
  }

  @Override
  public void fillUniform(double[] out, int from, int to) {
    Guards.range(out.length, from, to);
    int i = from;
    if (to - from >= PhiloxBlocks.SHORT && (position & 1) == 0) {
      if ((position & 2) != 0) {
        out[i++] = uniform();
      }
      int blocks = (to - i) / 2;
      PhiloxBlocks.fillUniform(key, stream, position, out, i, blocks);
      position += 4L * blocks;
      i += 2 * blocks;
    }
    for (; i < to; i++) {
      out[i] = uniform();
    }
  }

  @Override
  public NormalSampler getNormalSampler() {
    return NormalSamplers.boxMuller();
  }

  @Override
  protected String name() {
    return "Philox";
  }

  @Override
  protected Philox create(long seed, long sequence) {
    return new Philox(seed, sequence);
  }

  @Override
  protected int stateLength() {
    return 3;
  }

  @Override
  protected long[] state() {
    return new long[] {key, stream, position};
  }

  @Override
  protected void restore(long[] words) {
    key = words[0];
    stream = words[1];
    setPosition(words[2]);
  }

  private void hashBlock() {
    long first = PhiloxBlocks.pair(position >>> 2);
    long second = PhiloxBlocks.pair(stream);
    for (int round = 0; round < PhiloxBlocks.ROUNDS; round++) {
      long before = first;
      first = PhiloxBlocks.nextFirst(before, second, key, round);
      second = PhiloxBlocks.nextSecond(before, second, key, round);
    }
    firstHalf = first;
    secondHalf = second;
  }
}
