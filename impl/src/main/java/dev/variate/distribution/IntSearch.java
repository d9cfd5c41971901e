package dev.variate.distribution;

import java.util.function.IntPredicate;

/** Finds where a condition that stays true from some int on begins. */
final class IntSearch {
  private IntSearch() {}

  /**
   * Returns the least k in [first, last) that passes the test, or else last. Steps double away from
   * the guess and then halve, so the cost is twice the log of the guess's error.
   */
  static int least(IntPredicate test, int first, int last, int guess) {
    long low = first;
    long high = last;
    long probe = Math.max(low, Math.min(high - 1, guess));
    for (long step = 1; low < high; step = Math.min(2 * step, 1L << 32)) {
      if (test.test((int) probe)) {
        high = probe;
        probe = Math.max(high - step, (low + high) >> 1);
      } else {
        low = probe + 1;
        probe = Math.min(probe + step, (low + high) >> 1);
      }
    }
    return (int) low;
  }
}
