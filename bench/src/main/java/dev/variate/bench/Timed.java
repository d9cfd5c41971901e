package dev.variate.bench;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.function.DoubleSupplier;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** The one JMH benchmark. Each fork times one side of one comparison. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH sets the fields
public class Timed {
  private static final Duration WINDOW = Duration.ofMillis(100);
  private static final Duration MAX_WARM_UP = Duration.ofSeconds(4);

  /** Which side to time, as {@link #id} names it. */
  @Param("")
  public String id;

  private DoubleSupplier call;

  /** Creates the state. */
  public Timed() {}

  static String id(Suites suite, int comparison, String side) {
    return suite + "/" + comparison + "/" + side;
  }

  /** Builds the side. */
  @Setup
  public void prepare() {
    String[] parts = id.split("/", 3);
    Comparison comparison =
        Suites.valueOf(parts[0]).create().comparisons().get(Integer.parseInt(parts[1]));
    call = requireNonNull(comparison.sides.get(parts[2])).get();
    runUntilCompiled();
  }

  /** On two cores the JIT can lag by a second. It is done when only this thread uses the CPU. */
  private void runUntilCompiled() {
    long deadline = System.nanoTime() + MAX_WARM_UP.toNanos();
    long wall;
    long cpu;
    do {
      long start = System.nanoTime();
      long cpuAtStart = cpuNanos();
      do {
        call();
        wall = System.nanoTime() - start;
      } while (wall < WINDOW.toNanos());
      cpu = cpuNanos() - cpuAtStart;
    } while (cpu > 1.15 * wall && System.nanoTime() < deadline);
  }

  private static long cpuNanos() {
    return ProcessHandle.current().info().totalCpuDuration().orElseThrow().toNanos();
  }

  /** Makes the call. */
  @Benchmark
  public double call() {
    return call.getAsDouble();
  }
}
