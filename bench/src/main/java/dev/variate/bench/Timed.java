package dev.variate.bench;

import static java.util.Objects.requireNonNull;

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
    WarmUp.untilSteady(call);
  }

  /** Makes the call. */
  @Benchmark
  public double call() {
    return call.getAsDouble();
  }
}
