package dev.variate.compat;

import java.math.BigInteger;

/**
 * NumPy's SeedSequence, after O'Neill's seed_seq_fe: a pool of four words that hashes a seed.
 *
 * <p>NumPy rehashes a child's seed and whole path of indices. Each index is only mixed into the
 * parent's finished pool, so the pool and the hash's running constant are enough to keep.
 */
final class SeedSequence {
  /** The length of {@link #state}. */
  static final int STATE_LENGTH = 5;

  private static final int POOL = 4;
  private static final int INPUT_START = 0x43b0d7e5;
  private static final int INPUT_MULTIPLIER = 0x931e8875;
  private static final int OUTPUT_START = 0x8b51f9dd;
  private static final int OUTPUT_MULTIPLIER = 0x58f38ded;

  private final int[] pool = new int[POOL];
  private int constant = INPUT_START;

  /** Hashes the four words of {@code low + 2^64 high}, both unsigned. */
  SeedSequence(long low, long high) {
    for (int i = 0; i < POOL; i++) {
      pool[i] = hashInput((int) ((i < 2 ? low : high) >>> (32 * (i & 1))));
    }
    for (int source = 0; source < POOL; source++) {
      for (int target = 0; target < POOL; target++) {
        if (target != source) {
          mix(target, pool[source]);
        }
      }
    }
  }

  /** Continues from the {@link #state} that starts at the given index. */
  SeedSequence(long[] state, int from) {
    for (int i = 0; i < POOL; i++) {
      pool[i] = (int) state[from + i];
    }
    constant = (int) state[from + POOL];
  }

  static SeedSequence of(BigInteger seed) {
    SeedSequence sequence = new SeedSequence(seed.longValue(), seed.shiftRight(64).longValue());
    for (int bit = POOL * Integer.SIZE; bit < seed.bitLength(); bit += Integer.SIZE) {
      sequence.absorb(seed.shiftRight(bit).intValue());
    }
    return sequence;
  }

  SeedSequence child(int index) {
    SeedSequence child = new SeedSequence(state(), 0);
    child.absorb(index);
    return child;
  }

  /** Returns {@code generate_state(n)}. */
  int[] words(int n) {
    int[] words = new int[n];
    for (int i = 0, running = OUTPUT_START; i < n; i++, running *= OUTPUT_MULTIPLIER) {
      words[i] = hash(pool[i % POOL], running, OUTPUT_MULTIPLIER);
    }
    return words;
  }

  /** Returns {@code generate_state(n, numpy.uint64)}. */
  long[] longs(int n) {
    int[] words = words(2 * n);
    long[] longs = new long[n];
    for (int i = 0; i < n; i++) {
      longs[i] = (long) words[2 * i + 1] << 32 | Integer.toUnsignedLong(words[2 * i]);
    }
    return longs;
  }

  long[] state() {
    long[] state = new long[STATE_LENGTH];
    for (int i = 0; i < STATE_LENGTH; i++) {
      state[i] = Integer.toUnsignedLong(i < POOL ? pool[i] : constant);
    }
    return state;
  }

  private void absorb(int word) {
    for (int target = 0; target < POOL; target++) {
      mix(target, word);
    }
  }

  private void mix(int target, int word) {
    pool[target] = fold(0xca01f9dd * pool[target] - 0x4973f715 * hashInput(word));
  }

  private int hashInput(int word) {
    int hash = hash(word, constant, INPUT_MULTIPLIER);
    constant *= INPUT_MULTIPLIER;
    return hash;
  }

  private static int hash(int word, int running, int multiplier) {
    return fold((word ^ running) * running * multiplier);
  }

  private static int fold(int word) {
    return word ^ (word >>> 16);
  }
}
