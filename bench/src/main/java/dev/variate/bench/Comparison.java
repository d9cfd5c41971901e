package dev.variate.bench;

import static java.util.Objects.requireNonNull;

import dev.variate.UniformSource;
import dev.variate.random.Pcg32;
import dev.variate.random.Philox;
import dev.variate.random.Sfc64;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;

/** One piece of work, as Variate does it and as its peers do: a row of the table of ratios. */
final class Comparison {
  static final String OURS = "Variate";
  static final String BARE_LOOP = "bare loop";

  /** Enough for the JIT to have profiled each kind of source at every call on the way. */
  private static final long NANOS_PER_ROUND = 2_000_000;

  private static final int ROUNDS = 8;

  /** A single draw costs no more than the harness around it, so a timed call makes this many. */
  private static final int SINGLES = 64;

  final String name;
  final double target;
  private final int values;
  private int repeats = 1;
  private final Map<String, Integer> parts = new HashMap<>();
  final Map<String, Supplier<DoubleSupplier>> sides = new LinkedHashMap<>();

  /**
   * Starts a comparison.
   *
   * @param target how many times faster than the fastest peer Variate should be
   * @param values how many values one call handles; times are reported per value
   */
  Comparison(String name, double target, int values) {
    this.name = name;
    this.target = target;
    this.values = values;
  }

  /** Sets our side to a call that draws nothing and returns a result. */
  Comparison ours(DoubleSupplier call) {
    return peer(OURS, call);
  }

  /** Sets our side to a draw from rng, timed after other kinds of source have passed through it. */
  Comparison ours(UniformSource rng, ToDoubleFunction<UniformSource> call) {
    repeats = values == 1 ? SINGLES : 1;
    sides.put(
        OURS,
        () -> {
          passOtherSources(call);
          double[] out = new double[repeats];
          return () -> {
            for (int i = 0; i < out.length; i++) {
              out[i] = call.applyAsDouble(rng);
            }
            return out[0];
          };
        });
    return this;
  }

  /** Returns how many values one timed call of a side handles. */
  int valuesPerCall(String side) {
    return parts.getOrDefault(side, values * repeats);
  }

  /** Sets our side to a call that draws nothing and writes an array. */
  Comparison oursFilling(Runnable call) {
    return peerFilling(OURS, call);
  }

  /** Sets our side to a fill from rng, timed after other kinds of source have passed through it. */
  Comparison oursFilling(UniformSource rng, Consumer<UniformSource> call) {
    return ours(
        rng,
        source -> {
          call.accept(source);
          return 0;
        });
  }

  /** Adds a peer that returns a result. */
  Comparison peer(String peer, DoubleSupplier call) {
    sides.put(peer, () -> repeats == 1 ? call : repeated(call, repeats));
    return this;
  }

  /**
   * Lets a fill that costs little more than its source meet the target another way: by coming
   * within 25% of a bare loop that draws one uniform per element.
   */
  Comparison orBareLoop(int elements) {
    sides.put(
        BARE_LOOP,
        () -> {
          double[] out = new double[elements];
          Sfc64 rng = Sfc64.of(1);
          return () -> fill(out, rng::uniform)[0];
        });
    return this;
  }

  /** Runs some work before a peer already added is timed. */
  Comparison before(String peer, Runnable work) {
    Supplier<DoubleSupplier> side = requireNonNull(sides.get(peer));
    sides.put(
        peer,
        () -> {
          work.run();
          return side.get();
        });
    return this;
  }

  /** Adds a peer that writes an array. */
  Comparison peerFilling(String peer, Runnable call) {
    return peer(
        peer,
        () -> {
          call.run();
          return 0;
        });
  }

  /** Adds a peer whose call writes only some of the values. */
  Comparison peerFillingPart(String peer, int part, Runnable call) {
    parts.put(peer, part);
    return peerFilling(peer, call);
  }

  /** Adds a peer that fills the array one draw at a time. */
  Comparison peerFilling(String peer, double[] out, DoubleSupplier draw) {
    return peerFilling(peer, () -> fill(out, draw));
  }

  /** Adds a peer that fills the array one draw at a time, and casts each. */
  Comparison peerFilling(String peer, float[] out, DoubleSupplier draw) {
    return peerFilling(
        peer,
        () -> {
          for (int i = 0; i < out.length; i++) {
            out[i] = (float) draw.getAsDouble();
          }
        });
  }

  /** Fills the array one draw at a time, and returns it. */
  static double[] fill(double[] out, DoubleSupplier draw) {
    for (int i = 0; i < out.length; i++) {
      out[i] = draw.getAsDouble();
    }
    return out;
  }

  private static DoubleSupplier repeated(DoubleSupplier call, int n) {
    double[] out = new double[n];
    return () -> fill(out, call)[0];
  }

  private static void passOtherSources(ToDoubleFunction<UniformSource> call) {
    List<UniformSource> sources =
        List.of(Pcg32.of(1), Philox.of(1), new SplittableRandom(1)::nextDouble, Sfc64.of(1));
    long deadline = System.nanoTime() + 100 * NANOS_PER_ROUND; // one round is enough of a slow call
    for (int round = 0; round < ROUNDS && System.nanoTime() < deadline; round++) {
      for (UniformSource source : sources) {
        long end = System.nanoTime() + NANOS_PER_ROUND;
        do {
          var _ = call.applyAsDouble(source);
        } while (System.nanoTime() < end);
      }
    }
  }
}
