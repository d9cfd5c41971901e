package dev.variate.batch;

import java.util.ArrayDeque;
import java.util.function.Supplier;

/**
 * The idle scratch of each thread. What is in use is out of the pool, so a source may itself call a
 * kernel.
 */
final class Pool<T> {
  /** Scratch with longer arrays is not kept, so that one huge call does not pin its memory. */
  private static final int MAX_KEPT = 1 << 20;

  private final ThreadLocal<ArrayDeque<T>> idle = ThreadLocal.withInitial(ArrayDeque::new);
  private final Supplier<T> factory;

  Pool(Supplier<T> factory) {
    this.factory = factory;
  }

  T take() {
    T scratch = idle.get().poll();
    return scratch == null ? factory.get() : scratch;
  }

  void give(T scratch, int longestArray) {
    if (longestArray <= MAX_KEPT) {
      idle.get().push(scratch);
    }
  }
}
