package dev.variate.bench;

import static dev.variate.bench.Sampling.COMMONS_RNG;

import dev.variate.Distribution;
import dev.variate.UniformSource;
import dev.variate.distribution.Normal;
import dev.variate.random.Sfc64;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.DoubleSupplier;
import java.util.stream.Stream;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * Every univariate family into floats, beyond the caches, from a lambda, and built for one draw.
 */
final class VariantSuite implements Suite {
  private static final int HUGE = 1 << 24;

  private final float[] floats = new float[LONG];
  private final double[] doubles = new double[LONG];
  private double[] huge = {};
  private int window;

  @Override
  public List<Comparison> comparisons() {
    return Family.all().stream().flatMap(this::rows).toList();
  }

  private Stream<Comparison> rows(Family family) {
    String name = family.name();
    double[] parameter = {family.parameter()}; // read from memory, so that the JIT cannot fold it
    Distribution ours = family.ours().apply(parameter[0]);
    UniformRandomProvider source = Sampling.peerSource();
    DoubleSupplier peer = family.peer().on(source, parameter[0]);
    SplittableRandom bits = new SplittableRandom(1);
    boolean isNormal =
        ours instanceof Normal; // it has targets of its own, and no other way to them
    Comparison inFloat =
        new Comparison(name + " fill, float", isNormal ? 3 : family.target(), LONG)
            .oursFilling(Sfc64.of(1), rng -> ours.fill(rng, floats))
            .peerFilling(COMMONS_RNG, floats, peer);
    Comparison beyondCaches =
        new Comparison(name + " fill of 2^24", family.target(), HUGE)
            .oursFilling(Sfc64.of(1), rng -> ours.fill(rng, huge()))
            .peerFillingPart(COMMONS_RNG, LONG, () -> fillNextWindow(peer));
    return Stream.of(
        isNormal ? inFloat : inFloat.orBareLoop(LONG),
        isNormal ? beyondCaches : beyondCaches.orBareLoop(HUGE),
        new Comparison(name + " fill from a lambda", 1, LONG)
            .oursFilling(UniformSource.fromLongs(bits::nextLong), rng -> ours.fill(rng, doubles))
            .peerFilling(COMMONS_RNG, doubles, family.peer().on(bits::nextLong, parameter[0])),
        new Comparison(name + " build and draw", 1, 1)
            .ours(Sfc64.of(1), rng -> family.ours().apply(parameter[0]).sampleAsDouble(rng))
            .peer(COMMONS_RNG, () -> family.peer().on(source, parameter[0]).getAsDouble()));
  }

  /** The slower peers would take many seconds over the whole array, so each call does a part. */
  private void fillNextWindow(DoubleSupplier draw) {
    double[] out = huge();
    window = (window + LONG) % HUGE;
    for (int i = window, end = window + LONG; i < end; i++) {
      out[i] = draw.getAsDouble();
    }
  }

  /** Allocates on first use, so that the other rows do not pay for it. */
  private double[] huge() {
    if (huge.length == 0) {
      huge = new double[HUGE];
    }
    return huge;
  }
}
