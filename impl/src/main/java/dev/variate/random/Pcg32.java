package dev.variate.random;

import dev.variate.NormalSampler;
import dev.variate.internal.Words;
import dev.variate.support.Guards;

/**
 * PCG-XSH-RR 64/32 (O'Neill 2014), with Box-Muller normals: the generator whose numbers the Python,
 * Rust and Go ports share. Its period is 2^64 words of 32 bits.
 */
public final class Pcg32 extends AbstractGenerator<Pcg32> {
  private static final long serialVersionUID = 1;
  private static final long MULTIPLIER = 6364136223846793005L;

  private transient long state;
  private transient long increment;

  private Pcg32(long seed, long seq) {
    super(seed, seq);
    increment = 2 * seq + 1;
    state = step(step(0, increment) + seed, increment);
  }

  /** Returns the generator of a seed, read as unsigned. */
  public static Pcg32 of(long seed) {
    return of(seed, ROOT_SEQUENCE);
  }

  /** Returns {@link #of(long)}. */
  public static Pcg32 of(int seed) {
    return of((long) seed);
  }

  /**
   * Returns the generator of a seed and a sequence number, which is 54 unless given. Two sequences
   * of one seed are not independent: give parallel work a {@link #substream(long)} each.
   */
  public static Pcg32 of(long seed, long seq) {
    return new Pcg32(seed, seq);
  }

  /** Returns {@link #of(long, long)}. */
  public static Pcg32 of(int seed, int seq) {
    return of((long) seed, (long) seq);
  }

  @Override
  public int bits32() {
    long before = state;
    state = step(before, increment);
    return rotate(xorShift(before));
  }

  @Override
  public long bits64() {
    return Words.join(bits32(), bits32());
  }

  @Override
  public double uniform() {
    return Words.uniform(bits32(), bits32());
  }

  @Override
  public void fillUniform(double[] out, int from, int to) {
    Guards.range(out.length, from, to);
    if (to - from >= PcgBlocks.SHORT) {
      state = PcgBlocks.fillUniform(state, increment, out, from, to);
      return;
    }
    for (int i = from; i < to; i++) {
      out[i] = uniform();
    }
  }

  /** Deals up to a block of pairs of the next uniforms to two arrays. */
  void deal(double[] firsts, double[] seconds, int pairs) {
    state = PcgBlocks.deal(state, increment, firsts, seconds, pairs);
  }

  @Override
  public void fillUniform(float[] out, int from, int to) {
    Guards.range(out.length, from, to);
    for (int i = from; i < to; i++) {
      out[i] = Words.floatUniform(bits32());
    }
  }

  /**
   * Skips this many words in logarithmic time (Brown 1994), or goes back if the number is negative,
   * and drops a spare normal. A uniform is two words, and a pair of normals four.
   */
  public void advance(long words) {
    jump(words);
    keepSpare(Double.NaN);
  }

  /** Calls {@link #advance(long)}. */
  public void advance(int words) {
    advance((long) words);
  }

  /** Moves as drawing the words would, which keeps the spare. */
  void jump(long words) {
    long multiplier = MULTIPLIER;
    long addend = increment;
    for (long left = words; left != 0; left >>>= 1) {
      if ((left & 1) != 0) {
        state = state * multiplier + addend;
      }
      addend *= multiplier + 1;
      multiplier *= multiplier;
    }
  }

  @Override
  public NormalSampler getNormalSampler() {
    return NormalSamplers.boxMuller();
  }

  @Override
  protected String name() {
    return "Pcg32";
  }

  @Override
  protected Pcg32 create(long seed, long sequence) {
    return of(seed, sequence);
  }

  @Override
  protected int stateLength() {
    return 2;
  }

  @Override
  protected long[] state() {
    return new long[] {state, increment};
  }

  @Override
  protected void restore(long[] words) {
    if ((words[1] & 1) == 0) {
      throw SavedState.refusal(name(), "must have an odd increment");
    }
    state = words[0];
    increment = words[1];
  }

  static long step(long state, long increment) {
    return state * MULTIPLIER + increment;
  }

  /** Returns the word before its rotation in the low half, and the count in the high half. */
  static long xorShift(long state) {
    return ((state >>> 18) ^ state) >>> 27;
  }

  static int rotate(long shifted) {
    return Integer.rotateRight((int) shifted, (int) (shifted >>> 32));
  }
}
