package dev.variate.bench;

import static dev.variate.bench.Sampling.COMMONS_RNG;

import dev.variate.NormalSampler;
import dev.variate.UniformSource;
import dev.variate.random.NormalSamplers;
import dev.variate.random.Pcg32;
import dev.variate.random.Philox;
import dev.variate.random.Sfc64;
import dev.variate.rv.RandomVariables;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.DoubleSupplier;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.apache.commons.rng.sampling.distribution.BoxMullerNormalizedGaussianSampler;
import org.apache.commons.rng.sampling.distribution.InverseTransformContinuousSampler;
import org.apache.commons.rng.sampling.distribution.MarsagliaNormalizedGaussianSampler;
import org.apache.commons.rng.sampling.distribution.ZigguratSampler;
import org.apache.commons.rng.simple.RandomSource;
import org.apache.commons.statistics.distribution.NormalDistribution;

/** Each normal method beside the same method in its peers. */
final class NormalSuite implements Suite {
  @Override
  public List<Comparison> comparisons() {
    List<Comparison> rows = new ArrayList<>();
    for (int n : new int[] {LONG, 1000, SHORT, 2}) {
      rows.add(boxMuller(n, n == LONG ? 4 : 1));
    }
    rows.add(boxMullerFill());
    for (int n : new int[] {LONG, SHORT}) {
      rows.add(ziggurat("ziggurat on Sfc64", Sfc64.of(1), n, n == LONG ? 2 : 1));
      rows.add(zigguratFloats("ziggurat on Sfc64", n, n == LONG ? 3 : 1));
      rows.add(fill("polar", NormalSamplers.polar(), n, polarPeer()));
      rows.add(fill("inverse cdf", NormalSamplers.inverseCdf(), n, inversePeer()));
    }
    rows.add(
        amongOtherSources(ziggurat("ziggurat, other sources on both sides", Sfc64.of(1), LONG, 2)));
    rows.add(amongOtherSources(zigguratFloats("ziggurat, other sources on both sides", LONG, 3)));
    rows.add(
        ziggurat("ziggurat on a lambda", UniformSource.fromJdk(new SplittableRandom(1)), LONG, 1));
    rows.add(zigguratSingle("ziggurat"));
    rows.add(amongOtherSources(zigguratSingle("ziggurat, other sources on both sides,")));
    rows.add(single("polar", NormalSamplers.polar(), polarPeer()));
    rows.add(single("inverse cdf", NormalSamplers.inverseCdf(), inversePeer()));
    Pcg32 pcg = Pcg32.of(1);
    rows.add(
        new Comparison("Pcg32.nextNormal", 1, 1)
            .ours(pcg::nextNormal)
            .peer(COMMONS_RNG, boxMullerPeer()));
    return rows;
  }

  /** Both sides allocate their result, as {@code normal} does. */
  private static Comparison boxMuller(int n, double target) {
    DoubleSupplier peer = boxMullerPeer();
    double[][] kept = new double[1][];
    return new Comparison("Box-Muller normal(Pcg32, " + n + ")", target, n)
        .oursFilling(Pcg32.of(1), rng -> kept[0] = RandomVariables.normal(rng, n))
        .peerFilling(COMMONS_RNG, () -> kept[0] = Comparison.fill(new double[n], peer));
  }

  private static Comparison boxMullerFill() {
    double[] out = new double[LONG];
    return new Comparison("Box-Muller on Pcg32, " + LONG + " doubles", 4, LONG)
        .oursFilling(Pcg32.of(1), rng -> NormalSamplers.boxMuller().fill(rng, out))
        .peerFilling(COMMONS_RNG, out, boxMullerPeer());
  }

  private static Comparison ziggurat(String name, UniformSource source, int n, double target) {
    double[] out = new double[n];
    return new Comparison(name + ", " + n + " doubles", target, n)
        .oursFilling(source, rng -> NormalSamplers.ziggurat().fill(rng, out))
        .peerFilling(COMMONS_RNG, out, zigguratPeer())
        .peerFilling("JDK", out, jdkPeer());
  }

  private static Comparison zigguratFloats(String name, int n, double target) {
    float[] out = new float[n];
    return new Comparison(name + ", " + n + " floats", target, n)
        .oursFilling(Sfc64.of(1), rng -> NormalSamplers.ziggurat().fill(rng, out))
        .peerFilling(COMMONS_RNG, out, zigguratPeer())
        .peerFilling("JDK", out, jdkPeer());
  }

  private static Comparison fill(String name, NormalSampler ours, int n, DoubleSupplier peer) {
    double[] out = new double[n];
    return new Comparison(name + " on Sfc64, " + n + " doubles", n == LONG ? 2 : 1, n)
        .oursFilling(Sfc64.of(1), rng -> ours.fill(rng, out))
        .peerFilling(COMMONS_RNG, out, peer);
  }

  private static Comparison zigguratSingle(String name) {
    return single(name, NormalSamplers.ziggurat(), zigguratPeer()).peer("JDK", jdkPeer());
  }

  private static Comparison single(String name, NormalSampler ours, DoubleSupplier peer) {
    return new Comparison(name + " on Sfc64, single", 1, 1)
        .ours(Sfc64.of(1), ours::sample)
        .peer(COMMONS_RNG, peer);
  }

  /** Elsewhere only our side meets several kinds of source. Here the peers' samplers do too. */
  private static Comparison amongOtherSources(Comparison comparison) {
    return comparison
        .before(
            COMMONS_RNG,
            () ->
                drawInTurn(
                    Stream.of(
                            RandomSource.PCG_XSH_RR_32,
                            RandomSource.PHILOX_4X32,
                            RandomSource.SFC_64,
                            RandomSource.SPLIT_MIX_64)
                        .map(kind ->
                            ZigguratSampler.NormalizedGaussian.of(kind.create(1L))::sample)))
        .before(
            "JDK",
            () ->
                drawInTurn(
                    Stream.<RandomGenerator>of(
                            Pcg32.of(1)::bits64,
                            Philox.of(1)::bits64,
                            Sfc64.of(1)::bits64,
                            new SplittableRandom(1))
                        .map(generator -> generator::nextGaussian)));
  }

  private static void drawInTurn(Stream<DoubleSupplier> samplers) {
    List<DoubleSupplier> all = samplers.toList();
    for (int i = 0; i < LONG; i++) {
      for (DoubleSupplier sampler : all) {
        var _ = sampler.getAsDouble();
      }
    }
  }

  private static DoubleSupplier boxMullerPeer() {
    return new BoxMullerNormalizedGaussianSampler(RandomSource.PCG_XSH_RR_32.create(1L))::sample;
  }

  private static DoubleSupplier zigguratPeer() {
    return ZigguratSampler.NormalizedGaussian.of(Sampling.peerSource())::sample;
  }

  private static DoubleSupplier jdkPeer() {
    RandomGenerator jdk = new SplittableRandom(1);
    return jdk::nextGaussian;
  }

  private static DoubleSupplier polarPeer() {
    return new MarsagliaNormalizedGaussianSampler(Sampling.peerSource())::sample;
  }

  private static DoubleSupplier inversePeer() {
    NormalDistribution normal = NormalDistribution.of(0, 1);
    return InverseTransformContinuousSampler.of(
            Sampling.peerSource(), normal::inverseCumulativeProbability)
        ::sample;
  }
}
