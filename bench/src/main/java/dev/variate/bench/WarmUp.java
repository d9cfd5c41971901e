package dev.variate.bench;

import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.function.DoubleSupplier;

/** Repeats a call for as long as a new JVM would still make it look slow, and no longer. */
final class WarmUp {
  private static final Duration WINDOW = Duration.ofMillis(100);
  private static final Duration LIMIT = Duration.ofSeconds(4);
  private static final int COLLECTIONS_TO_TOUCH_THE_HEAP = 8;

  @SuppressWarnings("unused") // keeps the allocation from being optimized away
  private static volatile byte[] garbage = {};

  private WarmUp() {}

  /**
   * The JIT is done when only this thread uses the CPU. A call that allocates also pays for fresh
   * pages until the young generation has been used a few times over.
   */
  static void untilSteady(DoubleSupplier call) {
    long deadline = System.nanoTime() + LIMIT.toNanos();
    boolean steady = false;
    while (!steady && System.nanoTime() < deadline) {
      long cpuAtStart = cpuNanos();
      long freeAtStart = Runtime.getRuntime().freeMemory();
      long start = System.nanoTime();
      long wall;
      do {
        var _ = call.getAsDouble();
        wall = System.nanoTime() - start;
      } while (wall < WINDOW.toNanos());
      steady = cpuNanos() - cpuAtStart < 1.15 * wall;
      if (steady && Math.abs(Runtime.getRuntime().freeMemory() - freeAtStart) > 1 << 20) {
        touchHeap();
      }
    }
  }

  private static void touchHeap() {
    while (collections() < COLLECTIONS_TO_TOUCH_THE_HEAP) {
      garbage = new byte[1 << 18];
    }
  }

  private static long cpuNanos() {
    return ProcessHandle.current().info().totalCpuDuration().orElseThrow().toNanos();
  }

  private static long collections() {
    return ManagementFactory.getGarbageCollectorMXBeans().stream()
        .mapToLong(GarbageCollectorMXBean::getCollectionCount)
        .sum();
  }
}
