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
 * The univariate families into floats, beyond the caches, from a lambda, and built for one draw.
 */
final class VariantSuite implements Suite {
  private final float[] floats = new float[LONG];
  private final double[] doubles = new double[LONG];
  private final HugeArray huge = new HugeArray();

  @Override
  public List<Comparison> comparisons() {
    return Stream.concat(
            Family.all().stream().flatMap(f -> Stream.concat(fills(f), Stream.of(oneDraw(f)))),
            fills(Family.categorical()))
        .toList();
  }

  private Stream<Comparison> fills(Family family) {
    String name = family.name();
    Distribution ours = family.ours().apply(family.parameter());
    DoubleSupplier peer = family.peer().on(Sampling.peerSource(), family.parameter());
    SplittableRandom bits = new SplittableRandom(1);
    boolean isNormal =
        ours instanceof Normal; // it has targets of its own, and no other way to them
    Comparison inFloat =
        new Comparison(name + " fill, float", isNormal ? 3 : family.target(), LONG)
            .oursFilling(Sfc64.of(1), rng -> ours.fill(rng, floats))
            .peerFilling(COMMONS_RNG, floats, peer);
    Comparison beyondCaches =
        new Comparison(name + " fill of 2^24", family.target(), HugeArray.LENGTH)
            .oursFilling(Sfc64.of(1), rng -> ours.fill(rng, huge.values()))
            .peerFillingPart(COMMONS_RNG, LONG, () -> fillNextWindow(peer));
    return Stream.of(
        isNormal ? inFloat : inFloat.orBareLoop(LONG),
        isNormal ? beyondCaches : beyondCaches.orBareLoop(HugeArray.LENGTH),
        new Comparison(name + " fill from a lambda", 1, LONG)
            .oursFilling(UniformSource.fromLongs(bits::nextLong), rng -> ours.fill(rng, doubles))
            .peerFilling(
                COMMONS_RNG, doubles, family.peer().on(bits::nextLong, family.parameter())));
  }

  private static Comparison oneDraw(Family family) {
    double[] parameter = {family.parameter()}; // read from memory, so that the JIT cannot fold it
    UniformRandomProvider source = Sampling.peerSource();
    return new Comparison(family.name() + " build and draw", 1, 1)
        .ours(Sfc64.of(1), rng -> family.ours().apply(parameter[0]).sampleAsDouble(rng))
        .peer(COMMONS_RNG, () -> family.peer().on(source, parameter[0]).getAsDouble());
  }

  private void fillNextWindow(DoubleSupplier draw) {
    double[] out = huge.values();
    for (int i = huge.nextWindow(), end = i + LONG; i < end; i++) {
      out[i] = draw.getAsDouble();
    }
  }
}
