package dev.variate.internal;

import java.util.ArrayDeque;
import java.util.function.Supplier;

/**
 * The idle scratch of each thread. What is in use is out of the pool, so a source may itself call a
 * kernel.
 */
public final class Pool<T> {
  /** Scratch with longer arrays is not kept, so that one huge call does not pin its memory. */
  private static final int MAX_KEPT = 1 << 20;

  private final ThreadLocal<ArrayDeque<T>> idle = ThreadLocal.withInitial(ArrayDeque::new);
  private final Supplier<T> factory;

  /** Creates a pool that makes scratch when a thread has none idle. */
  public Pool(Supplier<T> factory) {
    this.factory = factory;
  }

  /** Lends scratch, whose contents are whatever its last user left. */
  public T take() {
    T scratch = idle.get().poll();
    return scratch == null ? factory.get() : scratch;
  }

  /** Takes scratch back. */
  public void give(T scratch, int longestArray) {
    if (longestArray <= MAX_KEPT) {
      idle.get().push(scratch);
    }
  }
}
