package dev.variate.bench;

import static dev.variate.bench.Sampling.COMMONS_RNG;

import dev.variate.UniformSource;
import dev.variate.distribution.Gamma;
import dev.variate.distribution.Normal;
import dev.variate.random.NormalSamplers;
import dev.variate.random.Parallel;
import dev.variate.random.Pcg32;
import dev.variate.random.Philox;
import dev.variate.random.Sfc64;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.ArraySampler;
import org.apache.commons.rng.simple.RandomSource;

/** The generators' own draws, and parallel fills beside one thread of ours. */
final class SourceSuite implements Suite {
  private static final int HUGE = 1 << 22;
  private static final String ONE_THREAD = "one thread";

  @Override
  public List<Comparison> comparisons() {
    Sfc64 sfc = Sfc64.of(1);
    Pcg32 pcg = Pcg32.of(1);
    UniformRandomProvider peer = Sampling.peerSource();
    int[] items = IntStream.range(0, LONG).toArray();
    double[] huge = new double[HUGE];
    Normal normal = Normal.standard();
    Gamma gamma = Gamma.ofShapeRate(2.5, 1);
    return List.of(
        uniforms("Sfc64", sfc, peer),
        uniforms("Pcg32", pcg, RandomSource.PCG_XSH_RR_32.create(1L)),
        uniforms("Philox", Philox.of(1), RandomSource.PHILOX_4X32.create(1L)),
        new Comparison("Sfc64.uniform", 1, 1)
            .ours(sfc::uniform)
            .peer(COMMONS_RNG, peer::nextDouble),
        new Comparison("Sfc64.below(1000)", 1, 1)
            .ours(() -> sfc.below(1000))
            .peer(COMMONS_RNG, () -> peer.nextInt(1000)),
        new Comparison("Sfc64.shuffle", 1, LONG)
            .oursFilling(sfc, rng -> rng.shuffle(items))
            .peerFilling(COMMONS_RNG, () -> ArraySampler.shuffle(peer, items)),
        new Comparison("Parallel.fill of Normal", 1.8, HUGE)
            .oursFilling(() -> Parallel.fill(normal, sfc, huge))
            .peerFilling(ONE_THREAD, () -> normal.fill(sfc, huge)),
        new Comparison("Parallel.fill of Gamma", 1.8, HUGE)
            .oursFilling(() -> Parallel.fill(gamma, sfc, huge))
            .peerFilling(ONE_THREAD, () -> gamma.fill(sfc, huge)),
        new Comparison("Parallel.fillNormal", 1.8, HUGE)
            .oursFilling(() -> Parallel.fillNormal(pcg, huge))
            .peerFilling(ONE_THREAD, () -> NormalSamplers.boxMuller().fill(pcg, huge)));
  }

  /** A uniform fill is a bare loop over the source, so its target is to be no slower. */
  private static Comparison uniforms(
      String name, UniformSource source, UniformRandomProvider peer) {
    double[] out = new double[LONG];
    return new Comparison(name + ".fillUniform", 1, LONG)
        .oursFilling(source, rng -> rng.fillUniform(out))
        .peerFilling(COMMONS_RNG, out, peer::nextDouble);
  }
}
