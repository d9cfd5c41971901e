package dev.variate.bench;

import static dev.variate.bench.Sampling.COMMONS_RNG;

import dev.variate.MultivariateDistribution;
import dev.variate.distribution.BoxUniform;
import dev.variate.distribution.DiagonalNormal;
import dev.variate.distribution.Dirichlet;
import dev.variate.distribution.Multinomial;
import dev.variate.distribution.MultivariateMixture;
import dev.variate.distribution.MultivariateNormal;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.distribution.AliasMethodDiscreteSampler;
import org.apache.commons.rng.sampling.distribution.DirichletSampler;
import org.apache.commons.rng.sampling.distribution.DiscreteSampler;
import org.apache.commons.rng.sampling.distribution.ZigguratSampler;
import org.apache.commons.rng.sampling.shape.BoxSampler;
import org.hipparchus.distribution.multivariate.MixtureMultivariateNormalDistribution;
import org.hipparchus.distribution.multivariate.MultivariateNormalDistribution;
import org.hipparchus.random.RandomGenerator;
import org.hipparchus.random.Well512a;
import org.hipparchus.util.Pair;

/** How Variate and its peer build a multivariate family from parameters that are at hand. */
record VectorFamily(
    String name,
    double target,
    Supplier<MultivariateDistribution> ours,
    String peerName,
    Function<UniformRandomProvider, Builder> peer) {
  static final String HIPPARCHUS = "Hipparchus";
  static final int WIDE = 128;
  static final int NARROW = 8;
  static final double HEADLINE = 5;
  static final double[] MIXING = {0.2, 0.5, 0.3};

  /** Builds the peer's sampler on a source that is already set up. */
  interface Builder {
    Supplier<double[]> build();
  }

  static List<VectorFamily> all() {
    return List.of(
        normal(WIDE), normal(3), diagonal(), box(), mixture(), dirichlet(), multinomial());
  }

  static VectorFamily normal(int d) {
    double[] mean = ramp(d, 0);
    double[][] covariance = covariance(d);
    return new VectorFamily(
        "MultivariateNormal " + d,
        d == WIDE ? HEADLINE : 2,
        () -> MultivariateNormal.of(mean, covariance),
        HIPPARCHUS,
        rng -> {
          RandomGenerator source = forHipparchus(rng);
          return () -> new MultivariateNormalDistribution(source, mean, covariance)::sample;
        });
  }

  static VectorFamily diagonal() {
    double[] means = ramp(WIDE, 0);
    double[] sds = ramp(WIDE, 1);
    return new VectorFamily(
        "DiagonalNormal " + WIDE,
        2,
        () -> DiagonalNormal.of(means, sds),
        COMMONS_RNG,
        rng ->
            () -> {
              var normals = ZigguratSampler.NormalizedGaussian.of(rng);
              return () -> {
                double[] x = new double[WIDE];
                for (int i = 0; i < WIDE; i++) {
                  x[i] = means[i] + sds[i] * normals.sample();
                }
                return x;
              };
            });
  }

  static VectorFamily box() {
    double[] lows = ramp(NARROW, 0);
    double[] highs = ramp(NARROW, 1);
    return new VectorFamily(
        "BoxUniform " + NARROW,
        2,
        () -> BoxUniform.of(lows, highs),
        COMMONS_RNG,
        rng -> () -> BoxSampler.of(rng, lows, highs)::sample);
  }

  static VectorFamily mixture() {
    List<double[]> means = mixtureMeans();
    double[][] covariance = covariance(NARROW);
    return new VectorFamily(
        "MultivariateMixture " + NARROW,
        2,
        () ->
            MultivariateMixture.of(
                MIXING, means.stream().map(m -> MultivariateNormal.of(m, covariance)).toList()),
        HIPPARCHUS,
        rng -> {
          RandomGenerator source = forHipparchus(rng);
          return () -> peerMixture(source, means, covariance)::sample;
        });
  }

  static List<double[]> mixtureMeans() {
    return IntStream.range(0, MIXING.length).mapToObj(k -> ramp(NARROW, k)).toList();
  }

  static MixtureMultivariateNormalDistribution peerMixture(
      RandomGenerator source, List<double[]> means, double[][] covariance) {
    return new MixtureMultivariateNormalDistribution(
        source,
        IntStream.range(0, MIXING.length)
            .mapToObj(k ->
                Pair.create(
                    MIXING[k],
                    new MultivariateNormalDistribution(source, means.get(k), covariance)))
            .toList());
  }

  private static VectorFamily dirichlet() {
    double[] alphas = ramp(NARROW, 1.5);
    return new VectorFamily(
        "Dirichlet " + NARROW,
        2,
        () -> Dirichlet.of(alphas),
        COMMONS_RNG,
        rng -> () -> DirichletSampler.of(rng, alphas)::sample);
  }

  /** Commons has no multinomial distribution, so its side tallies draws of a class. */
  private static VectorFamily multinomial() {
    int trials = 100;
    double[] weights = ramp(NARROW, 1);
    double total = Arrays.stream(weights).sum();
    double[] probs = Arrays.stream(weights).map(weight -> weight / total).toArray();
    return new VectorFamily(
        "Multinomial(" + trials + ", " + NARROW + ")",
        2,
        () -> Multinomial.of(trials, probs),
        COMMONS_RNG,
        rng ->
            () -> {
              DiscreteSampler classes = AliasMethodDiscreteSampler.of(rng, probs);
              return () -> {
                double[] counts = new double[NARROW];
                for (int i = 0; i < trials; i++) {
                  counts[classes.sample()]++;
                }
                return counts;
              };
            });
  }

  Supplier<double[]> peerOn(UniformRandomProvider rng) {
    return peer.apply(rng).build();
  }

  /** Lays the peer's draws end to end over a range. */
  static void fill(Supplier<double[]> draw, double[] out, int from, int to) {
    for (int at = from; at < to; ) {
      double[] x = draw.get();
      System.arraycopy(x, 0, out, at, x.length);
      at += x.length;
    }
  }

  /** Gives Hipparchus the ziggurat and generator of Commons RNG, which beat any of its own. */
  static RandomGenerator forHipparchus(UniformRandomProvider source) {
    ZigguratSampler.NormalizedGaussian normals = ZigguratSampler.NormalizedGaussian.of(source);
    return new Well512a(1) {
      static final long serialVersionUID = 1;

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

  static double[] ramp(int d, double start) {
    return IntStream.range(0, d).mapToDouble(i -> start + (double) i / d).toArray();
  }

  static double[][] covariance(int d) {
    return IntStream.range(0, d)
        .mapToObj(
            i -> IntStream.range(0, d).mapToDouble(j -> 1.0 / (1 + Math.abs(i - j))).toArray())
        .toArray(double[][]::new);
  }
}
