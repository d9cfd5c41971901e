package dev.variate.bench;

import dev.variate.MultivariateDistribution;
import dev.variate.distribution.BoxUniform;
import dev.variate.distribution.ContinuousMixture;
import dev.variate.distribution.DiagonalNormal;
import dev.variate.distribution.GaussianMixture;
import dev.variate.distribution.MultivariateMixture;
import dev.variate.distribution.MultivariateNormal;
import dev.variate.distribution.Normal;
import dev.variate.random.Sfc64;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.CompositeSamplers;
import org.apache.commons.rng.sampling.distribution.GaussianSampler;
import org.apache.commons.rng.sampling.distribution.ZigguratSampler;
import org.apache.commons.rng.sampling.shape.BoxSampler;
import org.apache.commons.statistics.distribution.NormalDistribution;
import org.hipparchus.distribution.multivariate.MixtureMultivariateNormalDistribution;
import org.hipparchus.distribution.multivariate.MultivariateNormalDistribution;
import org.hipparchus.random.RandomGenerator;
import org.hipparchus.random.Well512a;
import org.hipparchus.stat.fitting.MultivariateNormalMixtureExpectationMaximization;
import org.hipparchus.util.Pair;

/** Times are per vector. */
final class MultivariateSuite implements Suite {
  private static final String HIPPARCHUS = "Hipparchus";
  private static final int WIDE = 128;
  private static final double HEADLINE = 5;
  private static final int EM_ITERATIONS = 10;
  private static final double[] PROBS = {0.2, 0.5, 0.3};

  @Override
  public List<Comparison> comparisons() {
    return Stream.of(
            normal(WIDE, HEADLINE), normal(3, 2), diagonal(), box(), mixture(), univariateMixture())
        .flatMap(List::stream)
        .toList();
  }

  private static List<Comparison> normal(int d, double target) {
    String name = "MultivariateNormal " + d;
    MultivariateNormal ours = MultivariateNormal.of(ramp(d, 0), covariance(d));
    MultivariateNormalDistribution peer =
        new MultivariateNormalDistribution(fastSource(), ours.getMean(), ours.getCovariance());
    return concat(
        draws(name, target, ours, HIPPARCHUS, peer::sample),
        scores(name, target, ours, HIPPARCHUS, x -> Math.log(peer.density(x))));
  }

  private static List<Comparison> diagonal() {
    double[] means = ramp(WIDE, 0);
    double[] sds = ramp(WIDE, 1);
    DiagonalNormal ours = DiagonalNormal.of(means, sds);
    ZigguratSampler.NormalizedGaussian normals =
        ZigguratSampler.NormalizedGaussian.of(Sampling.peerSource());
    NormalDistribution[] elements =
        IntStream.range(0, WIDE)
            .mapToObj(i -> NormalDistribution.of(means[i], sds[i]))
            .toArray(NormalDistribution[]::new);
    Supplier<double[]> draw =
        () -> {
          double[] x = new double[WIDE];
          for (int i = 0; i < WIDE; i++) {
            x[i] = means[i] + sds[i] * normals.sample();
          }
          return x;
        };
    ToDoubleFunction<double[]> score =
        x -> {
          double sum = 0;
          for (int i = 0; i < WIDE; i++) {
            sum += elements[i].logDensity(x[i]);
          }
          return sum;
        };
    String name = "DiagonalNormal " + WIDE;
    return concat(
        draws(name, 2, ours, Sampling.COMMONS_RNG, draw),
        scores(name, 2, ours, Sampling.COMMONS_STATISTICS, score));
  }

  private static List<Comparison> box() {
    BoxUniform ours = BoxUniform.of(ramp(8, 0), ramp(8, 1));
    BoxSampler peer = BoxSampler.of(Sampling.peerSource(), ours.getLows(), ours.getHighs());
    return draws("BoxUniform 8", 2, ours, Sampling.COMMONS_RNG, peer::sample);
  }

  private static List<Comparison> mixture() {
    int d = 8;
    MultivariateMixture<MultivariateNormal> ours =
        MultivariateMixture.of(
            PROBS,
            IntStream.range(0, 3)
                .mapToObj(k -> MultivariateNormal.of(ramp(d, k), covariance(d)))
                .toList());
    RandomGenerator source = fastSource();
    MixtureMultivariateNormalDistribution peer =
        new MixtureMultivariateNormalDistribution(
            source,
            IntStream.range(0, 3)
                .mapToObj(
                    k ->
                        Pair.create(
                            PROBS[k],
                            new MultivariateNormalDistribution(source, ramp(d, k), covariance(d))))
                .toList());
    double[][] rows = ours.sample(Sfc64.of(2), 2000);
    GaussianMixture settings =
        GaussianMixture.ofComponents(3)
            .withStarts(1)
            .withTolerance(0)
            .withMaxIterations(EM_ITERATIONS);
    String name = "MultivariateMixture " + d;
    return concat(
        concat(
            draws(name, 2, ours, HIPPARCHUS, peer::sample),
            scores(name, 2, ours, HIPPARCHUS, x -> Math.log(peer.density(x)))),
        List.of(
            new Comparison(
                    "GaussianMixture " + d + " fit, per iteration", 2, rows.length * EM_ITERATIONS)
                .ours(() -> settings.fit(rows, Sfc64.of(1)).getMeanLogLikelihood())
                .peer(HIPPARCHUS, () -> fitByHipparchus(rows))));
  }

  /** Hipparchus cannot stop at a count without failing, so each call is made to take one step. */
  private static double fitByHipparchus(double[][] rows) {
    MultivariateNormalMixtureExpectationMaximization em =
        new MultivariateNormalMixtureExpectationMaximization(rows);
    MixtureMultivariateNormalDistribution model =
        MultivariateNormalMixtureExpectationMaximization.estimate(rows, 3);
    for (int i = 0; i < EM_ITERATIONS; i++) {
      em.fit(model, 10, 1e300);
      model = em.getFittedModel();
    }
    return em.getLogLikelihood();
  }

  private static List<Comparison> univariateMixture() {
    UniformRandomProvider source = Sampling.peerSource();
    var builder = CompositeSamplers.newContinuousSamplerBuilder();
    List<Normal> components = new ArrayList<>();
    NormalDistribution[] peers = new NormalDistribution[PROBS.length];
    for (int k = 0; k < PROBS.length; k++) {
      components.add(Normal.of(2 * k, 1 + k));
      peers[k] = NormalDistribution.of(2 * k, 1 + k);
      builder.add(
          GaussianSampler.of(ZigguratSampler.NormalizedGaussian.of(source), 2 * k, 1 + k),
          PROBS[k]);
    }
    ContinuousMixture ours = ContinuousMixture.of(PROBS, components);
    return concat(
        Sampling.draws("ContinuousMixture", 2, ours, builder.build(source)::sample),
        List.of(
            Sampling.logProb(
                "ContinuousMixture",
                2,
                ours,
                x ->
                    Math.log(
                        PROBS[0] * peers[0].density(x)
                            + PROBS[1] * peers[1].density(x)
                            + PROBS[2] * peers[2].density(x)))));
  }

  private static List<Comparison> draws(
      String name,
      double target,
      MultivariateDistribution ours,
      String peer,
      Supplier<double[]> draw) {
    int d = ours.getDimension();
    int count = LONG / d;
    double[] out = new double[count * d];
    double[][] kept = new double[1][];
    return List.of(
        new Comparison(name + " fill", target, count)
            .orBareLoop(out.length)
            .oursFilling(Sfc64.of(1), rng -> ours.fill(rng, out))
            .peerFilling(
                peer,
                () -> {
                  for (int i = 0; i < count; i++) {
                    System.arraycopy(draw.get(), 0, out, i * d, d);
                  }
                }),
        new Comparison(name + " single", singleTarget(target), 1)
            .oursFilling(Sfc64.of(1), rng -> kept[0] = ours.sample(rng))
            .peerFilling(peer, () -> kept[0] = draw.get()));
  }

  private static List<Comparison> scores(
      String name,
      double target,
      MultivariateDistribution ours,
      String peer,
      ToDoubleFunction<double[]> score) {
    double[][] rows = ours.sample(Sfc64.of(2), 512);
    double[] flat = Arrays.stream(rows).flatMapToDouble(Arrays::stream).toArray();
    double[] out = new double[rows.length];
    return List.of(
        new Comparison(name + " logProb", target, rows.length)
            .oursFilling(() -> ours.logProb(flat, out))
            .peerFilling(peer, () -> Arrays.setAll(out, i -> score.applyAsDouble(rows[i]))),
        new Comparison(name + " logProb single", singleTarget(target), 1)
            .ours(() -> ours.logProb(rows[0]))
            .peer(peer, () -> score.applyAsDouble(rows[0])));
  }

  /** Gives Hipparchus the ziggurat and generator of Commons RNG, which beat any of its own. */
  private static RandomGenerator fastSource() {
    UniformRandomProvider source = Sampling.peerSource();
    ZigguratSampler.NormalizedGaussian normals = ZigguratSampler.NormalizedGaussian.of(source);
    return new Well512a(1) {
      private static final long serialVersionUID = 1;

      @Override
      public double nextGaussian() {
        return normals.sample();
      }

      @Override
      public double nextDouble() {
        return source.nextDouble();
      }
    };
  }

  /** A single call must never be slower, and must meet the headline target where that applies. */
  private static double singleTarget(double target) {
    return target == HEADLINE ? HEADLINE : 1;
  }

  private static double[] ramp(int d, double start) {
    return IntStream.range(0, d).mapToDouble(i -> start + (double) i / d).toArray();
  }

  private static double[][] covariance(int d) {
    return IntStream.range(0, d)
        .mapToObj(
            i -> IntStream.range(0, d).mapToDouble(j -> 1.0 / (1 + Math.abs(i - j))).toArray())
        .toArray(double[][]::new);
  }

  private static List<Comparison> concat(List<Comparison> first, List<Comparison> second) {
    return Stream.concat(first.stream(), second.stream()).toList();
  }
}
