package dev.variate.random;

import dev.variate.internal.BoxMuller;

/**
 * PCG32's uniforms a block at a time. Every state of a block is an affine function of the first, so
 * all but the output's last step, a rotation by a varying count, becomes a loop that vectorizes.
 */
final class PcgBlocks {
  /** With fewer uniforms than this, starting the loops costs more than they save. */
  static final int SHORT = 64;

  private static final int WORDS = 512;

  /** In i steps the state grows by GROWTH[i] times what it grows by in the first. */
  private static final long[] GROWTH = new long[WORDS + 1];

  private static final ThreadLocal<long[]> SCRATCH = ThreadLocal.withInitial(() -> new long[WORDS]);

  static {
    for (int i = 0; i < WORDS; i++) {
      GROWTH[i + 1] = Pcg32.step(GROWTH[i], 1);
    }
  }

  private PcgBlocks() {}

  /** Fills a range with the uniforms that follow a state, and returns the state after them. */
  static long fillUniform(long first, long increment, double[] out, int from, int to) {
    long[] words = SCRATCH.get();
    long state = first;
    for (int start = from, n; start < to; start += n) {
      n = Math.min(WORDS / 2, to - start);
      state = prepare(state, increment, words, 2 * n);
      write(words, out, start, n);
    }
    return state;
  }

  /** Sets the first pairs of a block from those same uniforms, which saves a pass over them. */
  static long deal(long first, long increment, BoxMuller block, int pairs) {
    long[] words = SCRATCH.get();
    long state = first;
    for (int start = 0, n; start < pairs; start += n) {
      n = Math.min(WORDS / 4, pairs - start);
      state = prepare(state, increment, words, 4 * n);
      write(words, block, start, n);
    }
    return state;
  }

  /** Prepares n words for {@link #topBits}, and returns the state after them. */
  private static long prepare(long state, long increment, long[] words, int n) {
    long firstStep = Pcg32.step(state, increment) - state;
    for (int i = 0; i < n; i++) {
      words[i] = Pcg32.xorShift(state + GROWTH[i] * firstStep);
    }
    // A word written twice over is rotated by a shift. Its lowest bits, which no uniform needs,
    // make room for the count, where a shift reads it.
    for (int i = 0; i < n; i++) {
      long word = words[i];
      words[i] = (word << 33) | ((word & 0xFFFF_FFE0L) << 1) | ((word >>> 32) + 6);
    }
    return state + GROWTH[n] * firstStep;
  }

  private static void write(long[] words, double[] out, int start, int n) {
    for (int i = 0; i < n; i++) {
      out[start + i] = uniform(words[2 * i], words[2 * i + 1]);
    }
  }

  private static void write(long[] words, BoxMuller block, int start, int n) {
    for (int i = 0; i < n; i++) {
      double u1 = uniform(words[4 * i], words[4 * i + 1]);
      block.set(start + i, u1, uniform(words[4 * i + 2], words[4 * i + 3]));
    }
  }

  /** Joins the top 27 bits of one word and the top 26 of the next. */
  private static double uniform(long first, long second) {
    return ((topBits(first) & 0x7FF_FFFF) << 27 | (topBits(second) & 0x7FF_FFFE)) * 0x1p-54;
  }

  /** Brings the rotated word's top 27 bits to the bottom. */
  private static long topBits(long doubled) {
    return doubled >>> (int) doubled;
  }
}
