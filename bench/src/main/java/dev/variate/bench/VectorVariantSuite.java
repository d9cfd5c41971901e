package dev.variate.bench;

import dev.variate.MultivariateDistribution;
import dev.variate.UniformSource;
import dev.variate.random.Sfc64;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The rows of {@link VariantSuite} for the multivariate families. Times are per vector. */
final class VectorVariantSuite implements Suite {
  private final float[] floats = new float[LONG];
  private final double[] doubles = new double[LONG];
  private final HugeArray huge = new HugeArray();

  @Override
  public List<Comparison> comparisons() {
    return VectorFamily.all().stream().flatMap(this::rows).toList();
  }

  private Stream<Comparison> rows(VectorFamily family) {
    String name = family.name();
    String peerName = family.peerName();
    MultivariateDistribution ours = family.ours().get();
    int d = ours.getDimension();
    int count = LONG / d;
    SplittableRandom bits = new SplittableRandom(1);
    VectorFamily.Builder builder = family.peer().apply(Sampling.peerSource());
    Supplier<double[]> peer = builder.build();
    Supplier<double[]> peerOnLambda = family.peerOn(bits::nextLong);
    double[][] kept = new double[1][];
    return Stream.of(
        new Comparison(name + " fill, float", family.target(), count)
            .oursFilling(Sfc64.of(1), rng -> ours.fill(rng, floats, 0, count * d))
            .peerFilling(peerName, () -> fillFloats(peer, count))
            .orBareLoop(count * d),
        new Comparison(name + " fill of 2^24", family.target(), HugeArray.LENGTH / d)
            .oursFilling(
                Sfc64.of(1), rng -> ours.fill(rng, huge.values(), 0, HugeArray.LENGTH / d * d))
            .peerFillingPart(peerName, count, () -> fillNextWindow(peer, count * d))
            .orBareLoop(HugeArray.LENGTH),
        new Comparison(name + " fill from a lambda", 1, count)
            .oursFilling(
                UniformSource.fromLongs(bits::nextLong),
                rng -> ours.fill(rng, doubles, 0, count * d))
            .peerFilling(peerName, () -> VectorFamily.fill(peerOnLambda, doubles, 0, count * d)),
        new Comparison(name + " build and draw", 1, 1)
            .oursFilling(Sfc64.of(1), rng -> kept[0] = family.ours().get().sample(rng))
            .peerFilling(peerName, () -> kept[0] = builder.build().get()));
  }

  private void fillFloats(Supplier<double[]> draw, int count) {
    for (int i = 0, at = 0; i < count; i++) {
      for (double x : draw.get()) {
        floats[at++] = (float) x;
      }
    }
  }

  private void fillNextWindow(Supplier<double[]> draw, int length) {
    int from = huge.nextWindow();
    VectorFamily.fill(draw, huge.values(), from, from + length);
  }
}
