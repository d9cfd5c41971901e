package dev.variate.random;

import dev.variate.internal.Block;
import dev.variate.internal.Words;

/**
 * PCG32's uniforms a block at a time. Every state of a block is an affine function of the first, so
 * all but the output's last step, a rotation by a varying count, becomes a loop that vectorizes.
 */
final class PcgBlocks {
  /** With fewer uniforms than this, starting the loops costs more than they save. */
  static final int SHORT = 64;

  private static final long[] EVERY_SECOND = growth(2);
  private static final long[] EVERY_FOURTH = growth(4);
  private static final ThreadLocal<PcgBlocks> SCRATCH = ThreadLocal.withInitial(PcgBlocks::new);

  private final long[] shifted = new long[Block.PADDED];
  private final int[] highs = new int[Block.PADDED];
  private final int[] lows = new int[Block.PADDED];

  private PcgBlocks() {}

  /** Fills a range with the uniforms that follow a state, and returns the state after them. */
  static long fillUniform(long first, long increment, double[] out, int from, int to) {
    PcgBlocks scratch = SCRATCH.get();
    long state = first;
    for (int start = from, n; start < to; start += n) {
      n = Math.min(Block.SIZE, to - start);
      scratch.uniforms(state, increment, EVERY_SECOND, out, start, n);
      state = after(state, increment, EVERY_SECOND[n]);
    }
    return state;
  }

  /** Deals up to a block of pairs of those same uniforms to two arrays. */
  static long deal(long state, long increment, double[] firsts, double[] seconds, int pairs) {
    PcgBlocks scratch = SCRATCH.get();
    scratch.uniforms(state, increment, EVERY_FOURTH, firsts, 0, pairs);
    long next = after(state, increment, EVERY_SECOND[1]);
    scratch.uniforms(next, increment, EVERY_FOURTH, seconds, 0, pairs);
    return after(state, increment, EVERY_FOURTH[pairs]);
  }

  private void uniforms(long state, long increment, long[] growth, double[] out, int from, int n) {
    words(state, increment, growth, highs, n);
    words(Pcg32.step(state, increment), increment, growth, lows, n);
    for (int i = 0; i < n; i++) {
      out[from + i] = Words.uniform(highs[i], lows[i]);
    }
  }

  private void words(long state, long increment, long[] growth, int[] out, int n) {
    for (int i = 0; i < n; i++) {
      shifted[i] = Pcg32.xorShift(after(state, increment, growth[i]));
    }
    for (int i = 0; i < n; i++) {
      out[i] = Pcg32.rotate(shifted[i]);
    }
  }

  private static long after(long state, long increment, long growth) {
    return state + growth * (Pcg32.step(state, increment) - state);
  }

  /** In i strides the state grows by element i times what it grows by in its first step. */
  private static long[] growth(int stride) {
    long[] growth = new long[Block.SIZE + 1];
    for (int i = 0; i < Block.SIZE; i++) {
      growth[i + 1] = growth[i];
      for (int step = 0; step < stride; step++) {
        growth[i + 1] = Pcg32.step(growth[i + 1], 1);
      }
    }
    return growth;
  }
}
