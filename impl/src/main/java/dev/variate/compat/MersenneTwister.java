package dev.variate.compat;

import dev.variate.random.AbstractGenerator;
import dev.variate.support.Guards;
import java.util.Arrays;

/**
 * MT19937 (Matsumoto and Nishimura 1998), which NumPy's RandomState and PyTorch seed alike and then
 * read in their own ways.
 */
public abstract class MersenneTwister<G extends MersenneTwister<G>> extends AbstractGenerator<G> {
  private static final long serialVersionUID = 1;
  private static final int WORDS = 624;

  /** Each new word depends on the one made this many steps earlier. */
  private static final int LAG = 227;

  private transient int[] state;
  private transient int[] tempered = new int[WORDS];
  private transient int[] successors = new int[WORDS];
  private transient int next = WORDS;

  /** A branch is seeded with 128 bits, since 32-bit seeds would collide among a few thousand. */
  MersenneTwister(long seed, long sequence) {
    super(seed, sequence);
    state =
        sequence == ROOT_SEQUENCE
            ? expand((int) seed)
            : new SeedSequence(seed, sequence).words(WORDS);
  }

  @Override
  public final int bits32() {
    int at = next;
    if (at == WORDS) {
      twist();
      at = 0;
    }
    next = at + 1;
    return tempered[at];
  }

  @Override
  public final double uniform() {
    return uniformOf(bits32(), bits32());
  }

  @Override
  public final void fillUniform(double[] out, int from, int to) {
    Guards.range(out.length, from, to);
    for (int start = from; start < to; ) {
      out[start++] = uniform(); // this one may reach across a twist
      int[] words = tempered;
      int at = next;
      int n = Math.min(to - start, (WORDS - at) / 2);
      for (int i = 0; i < n; i++) {
        out[start + i] = uniformOf(words[at + 2 * i], words[at + 2 * i + 1]);
      }
      next = at + 2 * n;
      start += n;
    }
  }

  /** Returns the uniform of two successive words. */
  abstract double uniformOf(int first, int second);

  /** Writes the low 24 bits of a word each, as values in [0, 1). */
  final void fillLowBits(float[] out, int from, int to) {
    for (int start = from, n; start < to; start += n) {
      if (next == WORDS) {
        twist();
      }
      int[] words = tempered;
      int at = next;
      n = Math.min(to - start, WORDS - at);
      for (int i = 0; i < n; i++) {
        out[start + i] = (words[at + i] & 0xFF_FFFF) * 0x1p-24f;
      }
      next = at + n;
    }
  }

  @Override
  protected final int stateLength() {
    return WORDS + 1;
  }

  @Override
  protected final long[] state() {
    long[] words = new long[WORDS + 1];
    Arrays.setAll(words, i -> i < WORDS ? Integer.toUnsignedLong(state[i]) : next);
    return words;
  }

  @Override
  protected final void restore(long[] words) {
    // Only the top bit of the first word reaches later ones.
    boolean stuck = words[0] >>> 31 == 0 && Arrays.stream(words, 1, WORDS).allMatch(w -> w == 0);
    if (stuck || words[WORDS] > WORDS || Arrays.stream(words).anyMatch(w -> w >>> 32 != 0)) {
      throw new IllegalArgumentException(
          name()
              + ": the saved state must hold 624 words of 32 bits, not all 0, and a position up to 624");
    }
    state = Arrays.stream(words, 0, WORDS).mapToInt(word -> (int) word).toArray();
    tempered = new int[WORDS];
    successors = new int[WORDS];
    next = (int) words[WORDS];
    temper(state, tempered);
  }

  private static int[] expand(int seed) {
    int[] words = new int[WORDS];
    words[0] = seed;
    for (int i = 1; i < WORDS; i++) {
      words[i] = 1812433253 * (words[i - 1] ^ (words[i - 1] >>> 30)) + i;
    }
    return words;
  }

  /** The copies line each word up with its two inputs, which lets C2 vectorize the recurrence. */
  private void twist() {
    int[] lagged = tempered;
    System.arraycopy(state, 1, successors, 0, WORDS - 1);
    for (int from = 0; from < WORDS; from += LAG) {
      int to = Math.min(from + LAG, WORDS);
      System.arraycopy(state, Math.floorMod(from - LAG, WORDS), lagged, from, to - from);
      successors[WORDS - 1] = state[0];
      recur(state, successors, lagged, from, to);
    }
    temper(state, tempered);
    next = 0;
  }

  private static void recur(int[] words, int[] successors, int[] lagged, int from, int to) {
    for (int i = from; i < to; i++) {
      int joined = (words[i] & 0x8000_0000) | (successors[i] & 0x7FFF_FFFF);
      words[i] = lagged[i] ^ (joined >>> 1) ^ (joined << 31 >> 31 & 0x9908B0DF);
    }
  }

  private static void temper(int[] words, int[] out) {
    for (int i = 0; i < words.length; i++) {
      int word = words[i];
      word ^= word >>> 11;
      word ^= (word << 7) & 0x9D2C5680;
      word ^= (word << 15) & 0xEFC60000;
      out[i] = word ^ (word >>> 18);
    }
  }
}
