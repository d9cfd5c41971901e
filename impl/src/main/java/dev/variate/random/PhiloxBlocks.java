package dev.variate.random;

import dev.variate.internal.Words;

/**
 * Philox's rounds, which vectorize across blocks. Each pair of words is kept in a long, the first
 * one high, which a round's product already is.
 */
final class PhiloxBlocks {
  static final int ROUNDS = 10;

  /** With fewer uniforms than this, starting the loops costs more than they save. */
  static final int SHORT = 32;

  private static final int BLOCKS = 512;

  private static final ThreadLocal<long[][]> SCRATCH =
      ThreadLocal.withInitial(() -> new long[2][BLOCKS]);

  private PhiloxBlocks() {}

  /** Returns a number's words as a pair, the low one first. */
  static long pair(long number) {
    return Long.rotateLeft(number, 32);
  }

  static long nextFirst(long first, long second, long key, int round) {
    return (0xCD9E8D57L * (second >>> 32)) ^ ((first ^ (key + round * 0x9E3779B9L)) << 32);
  }

  static long nextSecond(long first, long second, long key, int round) {
    return (0xD2511F53L * (first >>> 32)) ^ ((second ^ ((key >>> 32) + round * 0xBB67AE85L)) << 32);
  }

  /** Writes two uniforms for each of some blocks, the first of which starts at the position. */
  static void fillUniform(
      long key, long stream, long position, double[] out, int from, int blocks) {
    long[][] scratch = SCRATCH.get();
    long[] firsts = scratch[0];
    long[] seconds = scratch[1];
    for (int done = 0, n; done < blocks; done += n) {
      n = Math.min(BLOCKS, blocks - done);
      for (int i = 0; i < n; i++) {
        firsts[i] = pair((position + 4L * (done + i)) >>> 2);
        seconds[i] = pair(stream);
      }
      for (int round = 0; round < ROUNDS; round++) {
        mix(firsts, seconds, key, round, n);
      }
      write(firsts, seconds, out, from + 2 * done, n);
    }
  }

  private static void mix(long[] firsts, long[] seconds, long key, int round, int n) {
    for (int i = 0; i < n; i++) {
      long first = firsts[i];
      long second = seconds[i];
      firsts[i] = nextFirst(first, second, key, round);
      seconds[i] = nextSecond(first, second, key, round);
    }
  }

  private static void write(long[] firsts, long[] seconds, double[] out, int from, int n) {
    for (int i = 0; i < n; i++) {
      out[from + 2 * i] = Words.uniform(firsts[i]);
      out[from + 2 * i + 1] = Words.uniform(seconds[i]);
    }
  }
}
