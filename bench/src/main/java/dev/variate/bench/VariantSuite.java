package dev.variate.bench;

import static dev.variate.bench.Sampling.COMMONS_RNG;

import dev.variate.Distribution;
import dev.variate.UniformSource;
import dev.variate.distribution.Exponential;
import dev.variate.distribution.Gamma;
import dev.variate.distribution.Normal;
import dev.variate.distribution.Poisson;
import dev.variate.distribution.Uniform;
import dev.variate.random.Sfc64;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.DoubleSupplier;
import java.util.function.Function;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.distribution.AhrensDieterMarsagliaTsangGammaSampler;
import org.apache.commons.rng.sampling.distribution.ContinuousUniformSampler;
import org.apache.commons.rng.sampling.distribution.PoissonSampler;
import org.apache.commons.rng.sampling.distribution.ZigguratSampler;

/**
 * One family of each kind of sampler: into floats, into an array beyond the caches, from a lambda.
 */
final class VariantSuite implements Suite {
  private static final int HUGE = 1 << 24;

  private final List<Comparison> rows = new ArrayList<>();
  private double[] huge = {};

  @Override
  public List<Comparison> comparisons() {
    add("Uniform", 2, Uniform.of(1, 5), rng -> ContinuousUniformSampler.of(rng, 1, 5)::sample);
    add("Normal", 2, Normal.standard(), rng -> ZigguratSampler.NormalizedGaussian.of(rng)::sample);
    add(
        "Exponential",
        2,
        Exponential.ofMean(2),
        rng -> ZigguratSampler.Exponential.of(rng, 2)::sample);
    add(
        "Gamma(2.5)",
        2,
        Gamma.ofShapeScale(2.5, 1),
        rng -> AhrensDieterMarsagliaTsangGammaSampler.of(rng, 2.5, 1)::sample);
    add("Poisson(30)", 5, Poisson.of(30), rng -> PoissonSampler.of(rng, 30)::sample);
    return rows;
  }

  private void add(
      String name,
      double target,
      Distribution ours,
      Function<UniformRandomProvider, DoubleSupplier> peerOn) {
    DoubleSupplier peer = peerOn.apply(Sampling.peerSource());
    float[] floats = new float[LONG];
    boolean isNormal = ours instanceof Normal; // it has a target of its own, and no other way to it
    Comparison inFloat =
        new Comparison(name + " fill, float", isNormal ? 3 : target, LONG)
            .oursFilling(Sfc64.of(1), rng -> ours.fill(rng, floats))
            .peerFilling(COMMONS_RNG, floats, peer);
    rows.add(isNormal ? inFloat : inFloat.orBareLoop(LONG));
    rows.add(
        new Comparison(name + " fill of 2^24", target, HUGE)
            .oursFilling(Sfc64.of(1), rng -> ours.fill(rng, huge()))
            .peerFilling(COMMONS_RNG, () -> Comparison.fill(huge(), peer)));
    double[] doubles = new double[LONG];
    SplittableRandom bits = new SplittableRandom(1);
    rows.add(
        new Comparison(name + " fill from a lambda", 1, LONG)
            .oursFilling(UniformSource.fromLongs(bits::nextLong), rng -> ours.fill(rng, doubles))
            .peerFilling(COMMONS_RNG, doubles, peerOn.apply(bits::nextLong)));
  }

  /** Allocates on first use, so that the other rows do not pay for it. */
  private double[] huge() {
    if (huge.length == 0) {
      huge = new double[HUGE];
    }
    return huge;
  }
}
