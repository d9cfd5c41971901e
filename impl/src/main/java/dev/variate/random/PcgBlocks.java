package dev.variate.random;

import dev.variate.internal.Words;

/**
 * PCG32's uniforms a block at a time. Every state of a block is an affine function of the first, so
 * all but the output's last step, a rotation by a varying count, becomes a loop that vectorizes.
 */
final class PcgBlocks {
  /** With fewer uniforms than this, starting the loops costs more than they save. */
  static final int SHORT = 64;

  private static final int WORDS = 512;

  // After i steps the state is STATE_FACTORS[i] * state + INCREMENT_FACTORS[i] * increment.
  private static final long[] STATE_FACTORS = new long[WORDS + 1];
  private static final long[] INCREMENT_FACTORS = new long[WORDS + 1];

  private static final ThreadLocal<long[]> SCRATCH = ThreadLocal.withInitial(() -> new long[WORDS]);

  static {
    STATE_FACTORS[0] = 1;
    for (int i = 0; i < WORDS; i++) {
      STATE_FACTORS[i + 1] = Pcg32.step(STATE_FACTORS[i], 0);
      INCREMENT_FACTORS[i + 1] = Pcg32.step(INCREMENT_FACTORS[i], 1);
    }
  }

  private PcgBlocks() {}

  /** Fills a range with the uniforms that follow a state, and returns the state after them. */
  static long fillUniform(long first, long increment, double[] out, int from, int to) {
    long[] doubled = SCRATCH.get();
    long state = first;
    for (int start = from, n; start < to; start += n) {
      n = Math.min(WORDS / 2, to - start);
      xorShiftAll(state, increment, doubled, 2 * n);
      rotateAll(doubled, out, start, n);
      state = after(2 * n, state, increment);
    }
    return state;
  }

  /**
   * A word written twice over is rotated by a shift. The six bits that no uniform needs hold the
   * count, where a shift reads it.
   */
  private static void xorShiftAll(long state, long increment, long[] doubled, int words) {
    for (int i = 0; i < words; i++) {
      long shifted = Pcg32.xorShift(after(i, state, increment));
      doubled[i] = (shifted << 32) | (shifted & 0xFFFF_FFC0L) | (-(shifted >>> 32) & 31);
    }
  }

  private static void rotateAll(long[] doubled, double[] out, int start, int n) {
    for (int i = 0; i < n; i++) {
      out[start + i] = Words.uniformInBulk(rotated(doubled[2 * i]), rotated(doubled[2 * i + 1]));
    }
  }

  private static long rotated(long doubled) {
    return doubled << (int) doubled;
  }

  private static long after(int steps, long state, long increment) {
    return STATE_FACTORS[steps] * state + INCREMENT_FACTORS[steps] * increment;
  }
}
