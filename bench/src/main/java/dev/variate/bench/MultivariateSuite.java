package dev.variate.bench;

import static dev.variate.bench.VectorFamily.HEADLINE;
import static dev.variate.bench.VectorFamily.HIPPARCHUS;
import static dev.variate.bench.VectorFamily.MIXING;
import static dev.variate.bench.VectorFamily.NARROW;
import static dev.variate.bench.VectorFamily.WIDE;
import static dev.variate.bench.VectorFamily.covariance;
import static dev.variate.bench.VectorFamily.ramp;

import dev.variate.MultivariateDistribution;
import dev.variate.distribution.ContinuousMixture;
import dev.variate.distribution.GaussianMixture;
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
import org.apache.commons.statistics.distribution.NormalDistribution;
import org.hipparchus.distribution.multivariate.MixtureMultivariateNormalDistribution;
import org.hipparchus.distribution.multivariate.MultivariateNormalDistribution;
import org.hipparchus.random.Well512a;
import org.hipparchus.stat.fitting.MultivariateNormalMixtureExpectationMaximization;

/** Times are per vector. */
final class MultivariateSuite implements Suite {
  private static final int EM_ITERATIONS = 10;

  @Override
  public List<Comparison> comparisons() {
    return Stream.of(
            normal(WIDE),
            normal(3),
            diagonal(),
            draws(VectorFamily.box()),
            mixture(),
            univariateMixture())
        .flatMap(List::stream)
        .toList();
  }

  private static List<Comparison> normal(int d) {
    VectorFamily family = VectorFamily.normal(d);
    MultivariateNormalDistribution peer =
        new MultivariateNormalDistribution(ramp(d, 0), covariance(d));
    return concat(draws(family), scores(family, HIPPARCHUS, x -> Math.log(peer.density(x))));
  }

  private static List<Comparison> diagonal() {
    VectorFamily family = VectorFamily.diagonal();
    double[] means = ramp(WIDE, 0);
    double[] sds = ramp(WIDE, 1);
    NormalDistribution[] elements =
        IntStream.range(0, WIDE)
            .mapToObj(i -> NormalDistribution.of(means[i], sds[i]))
            .toArray(NormalDistribution[]::new);
    ToDoubleFunction<double[]> score =
        x -> {
          double sum = 0;
          for (int i = 0; i < WIDE; i++) {
            sum += elements[i].logDensity(x[i]);
          }
          return sum;
        };
    return concat(draws(family), scores(family, Sampling.COMMONS_STATISTICS, score));
  }

  private static List<Comparison> mixture() {
    VectorFamily family = VectorFamily.mixture();
    MixtureMultivariateNormalDistribution peer =
        VectorFamily.peerMixture(new Well512a(1), VectorFamily.mixtureMeans(), covariance(NARROW));
    double[][] rows = family.ours().get().sample(Sfc64.of(2), 2000);
    GaussianMixture settings =
        GaussianMixture.ofComponents(3)
            .withStarts(1)
            .withTolerance(0)
            .withMaxIterations(EM_ITERATIONS);
    return concat(
        concat(draws(family), scores(family, HIPPARCHUS, x -> Math.log(peer.density(x)))),
        List.of(
            new Comparison(
                    "GaussianMixture " + NARROW + " fit, per iteration",
                    2,
                    rows.length * EM_ITERATIONS)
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
    NormalDistribution[] peers = new NormalDistribution[MIXING.length];
    for (int k = 0; k < MIXING.length; k++) {
      components.add(Normal.of(2 * k, 1 + k));
      peers[k] = NormalDistribution.of(2 * k, 1 + k);
      builder.add(
          GaussianSampler.of(ZigguratSampler.NormalizedGaussian.of(source), 2 * k, 1 + k),
          MIXING[k]);
    }
    ContinuousMixture ours = ContinuousMixture.of(MIXING, components);
    return concat(
        Sampling.draws("ContinuousMixture", 2, ours, builder.build(source)::sample),
        List.of(
            Sampling.logProb(
                "ContinuousMixture",
                2,
                ours,
                x ->
                    Math.log(
                        MIXING[0] * peers[0].density(x)
                            + MIXING[1] * peers[1].density(x)
                            + MIXING[2] * peers[2].density(x)))));
  }

  private static List<Comparison> draws(VectorFamily family) {
    String name = family.name();
    double target = family.target();
    MultivariateDistribution ours = family.ours().get();
    String peer = family.peerName();
    Supplier<double[]> draw = family.peerOn(Sampling.peerSource());
    int d = ours.getDimension();
    int count = LONG / d;
    double[] out = new double[count * d];
    double[][] kept = new double[1][];
    return List.of(
        new Comparison(name + " fill", target, count)
            .orBareLoop(out.length)
            .oursFilling(Sfc64.of(1), rng -> ours.fill(rng, out))
            .peerFilling(peer, () -> VectorFamily.fill(draw, out, 0, out.length)),
        new Comparison(name + " single", singleTarget(target), 1)
            .oursFilling(Sfc64.of(1), rng -> kept[0] = ours.sample(rng))
            .peerFilling(peer, () -> kept[0] = draw.get()));
  }

  private static List<Comparison> scores(
      VectorFamily family, String peer, ToDoubleFunction<double[]> score) {
    String name = family.name();
    double target = family.target();
    MultivariateDistribution ours = family.ours().get();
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

  /** A single call must never be slower, and must meet the headline target where that applies. */
  private static double singleTarget(double target) {
    return target == HEADLINE ? HEADLINE : 1;
  }

  private static List<Comparison> concat(List<Comparison> first, List<Comparison> second) {
    return Stream.concat(first.stream(), second.stream()).toList();
  }
}
