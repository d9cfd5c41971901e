package dev.variate.bench;

import dev.variate.UnivariateDistribution;
import dev.variate.distribution.Bernoulli;
import dev.variate.distribution.Beta;
import dev.variate.distribution.Binomial;
import dev.variate.distribution.Categorical;
import dev.variate.distribution.Cauchy;
import dev.variate.distribution.ChiSquared;
import dev.variate.distribution.DiscreteUniform;
import dev.variate.distribution.Exponential;
import dev.variate.distribution.FisherSnedecor;
import dev.variate.distribution.Gamma;
import dev.variate.distribution.Geometric;
import dev.variate.distribution.Gumbel;
import dev.variate.distribution.HalfNormal;
import dev.variate.distribution.Hypergeometric;
import dev.variate.distribution.InverseGamma;
import dev.variate.distribution.Laplace;
import dev.variate.distribution.LogNormal;
import dev.variate.distribution.LogUniform;
import dev.variate.distribution.Logistic;
import dev.variate.distribution.NegativeBinomial;
import dev.variate.distribution.Normal;
import dev.variate.distribution.Pareto;
import dev.variate.distribution.Poisson;
import dev.variate.distribution.StudentT;
import dev.variate.distribution.Triangular;
import dev.variate.distribution.TruncatedNormal;
import dev.variate.distribution.Uniform;
import dev.variate.distribution.VonMises;
import dev.variate.distribution.Weibull;
import dev.variate.distribution.Zipf;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.function.DoubleSupplier;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.distribution.AhrensDieterMarsagliaTsangGammaSampler;
import org.apache.commons.rng.sampling.distribution.AliasMethodDiscreteSampler;
import org.apache.commons.rng.sampling.distribution.ChengBetaSampler;
import org.apache.commons.rng.sampling.distribution.ContinuousSampler;
import org.apache.commons.rng.sampling.distribution.GeometricSampler;
import org.apache.commons.rng.sampling.distribution.PoissonSampler;
import org.apache.commons.rng.sampling.distribution.RejectionInversionZipfSampler;
import org.apache.commons.rng.sampling.distribution.TSampler;
import org.apache.commons.statistics.distribution.BinomialDistribution;
import org.apache.commons.statistics.distribution.CauchyDistribution;
import org.apache.commons.statistics.distribution.ContinuousDistribution;
import org.apache.commons.statistics.distribution.DiscreteDistribution;
import org.apache.commons.statistics.distribution.ExponentialDistribution;
import org.apache.commons.statistics.distribution.FoldedNormalDistribution;
import org.apache.commons.statistics.distribution.GumbelDistribution;
import org.apache.commons.statistics.distribution.HypergeometricDistribution;
import org.apache.commons.statistics.distribution.LaplaceDistribution;
import org.apache.commons.statistics.distribution.LogNormalDistribution;
import org.apache.commons.statistics.distribution.LogUniformDistribution;
import org.apache.commons.statistics.distribution.LogisticDistribution;
import org.apache.commons.statistics.distribution.NormalDistribution;
import org.apache.commons.statistics.distribution.ParetoDistribution;
import org.apache.commons.statistics.distribution.PascalDistribution;
import org.apache.commons.statistics.distribution.TriangularDistribution;
import org.apache.commons.statistics.distribution.TruncatedNormalDistribution;
import org.apache.commons.statistics.distribution.UniformContinuousDistribution;
import org.apache.commons.statistics.distribution.UniformDiscreteDistribution;
import org.apache.commons.statistics.distribution.WeibullDistribution;

/** How Variate and its peer build a univariate family from one parameter, and a value for that. */
record Family(
    String name,
    double target,
    double parameter,
    DoubleFunction<UnivariateDistribution> ours,
    Peer peer) {

  /** Builds the peer's sampler. */
  interface Peer {
    DoubleSupplier on(UniformRandomProvider rng, double parameter);
  }

  static List<Family> all() {
    return List.of(
        new Family(
            "Uniform(1, 5)",
            2,
            5,
            x -> Uniform.of(1, x),
            continuous(x -> UniformContinuousDistribution.of(1, x))),
        new Family(
            "Normal(1, 2)",
            2,
            2,
            x -> Normal.of(1, x),
            continuous(x -> NormalDistribution.of(1, x))),
        new Family(
            "Normal cut to [-2, 2]",
            2,
            2,
            x -> TruncatedNormal.of(0, 1, -x, x),
            continuous(x -> TruncatedNormalDistribution.of(0, 1, -x, x))),
        new Family(
            "Exponential(mean 2)",
            2,
            2,
            Exponential::ofMean,
            continuous(ExponentialDistribution::of)),
        new Family(
            "HalfNormal(2)",
            2,
            2,
            HalfNormal::of,
            continuous(x -> FoldedNormalDistribution.of(0, x))),
        new Family(
            "LogNormal(1, 2)",
            2,
            2,
            x -> LogNormal.of(1, x),
            continuous(x -> LogNormalDistribution.of(1, x))),
        new Family(
            "Laplace(1, 2)",
            2,
            2,
            x -> Laplace.of(1, x),
            continuous(x -> LaplaceDistribution.of(1, x))),
        new Family(
            "Cauchy(1, 2)",
            2,
            2,
            x -> Cauchy.of(1, x),
            continuous(x -> CauchyDistribution.of(1, x))),
        new Family(
            "Logistic(1, 2)",
            2,
            2,
            x -> Logistic.of(1, x),
            continuous(x -> LogisticDistribution.of(1, x))),
        new Family(
            "Gumbel(1, 2)",
            2,
            2,
            x -> Gumbel.of(1, x),
            continuous(x -> GumbelDistribution.of(1, x))),
        new Family(
            "Weibull(1.5, 2)",
            2,
            1.5,
            x -> Weibull.ofShapeScale(x, 2),
            continuous(x -> WeibullDistribution.of(x, 2))),
        new Family(
            "Pareto(2, 3)",
            2,
            3,
            x -> Pareto.ofScaleShape(2, x),
            continuous(x -> ParetoDistribution.of(2, x))),
        new Family(
            "LogUniform(1, 100)",
            2,
            100,
            x -> LogUniform.of(1, x),
            continuous(x -> LogUniformDistribution.of(1, x))),
        new Family(
            "Triangular(1, 2, 5)",
            2,
            2,
            x -> Triangular.of(1, x, 5),
            continuous(x -> TriangularDistribution.of(1, x, 5))),
        new Family(
            "Gamma(2.5)",
            2,
            2.5,
            x -> Gamma.ofShapeScale(x, 1),
            (rng, x) -> gamma(rng, x, 1)::sample),
        new Family(
            "ChiSquared(10)", 2, 10, ChiSquared::of, (rng, x) -> gamma(rng, x / 2, 2)::sample),
        new Family(
            "InverseGamma(2.5)",
            2,
            2.5,
            x -> InverseGamma.ofShapeScale(x, 1),
            (rng, x) -> ratio(() -> 1, gamma(rng, x, 1))),
        new Family(
            "Beta(2, 5)",
            5,
            2,
            x -> Beta.of(x, 5),
            (rng, x) -> ChengBetaSampler.of(rng, x, 5)::sample),
        new Family("StudentT(5)", 2, 5, StudentT::of, (rng, x) -> TSampler.of(rng, x)::sample),
        new Family(
            "FisherSnedecor(5, 10)",
            2,
            5,
            x -> FisherSnedecor.of(x, 10),
            (rng, x) -> ratio(gamma(rng, x / 2, 2 / x), gamma(rng, 5, 0.2))),
        new Family("VonMises(4)", 2, 4, x -> VonMises.of(0, x), GammaSuite::bestFisher),
        new Family(
            "Bernoulli(0.3)",
            2,
            0.3,
            Bernoulli::of,
            (rng, x) -> () -> rng.nextDouble() < x ? 1 : 0),
        new Family(
            "Binomial(100, 0.3)",
            50,
            0.3,
            x -> Binomial.of(100, x),
            discrete(x -> BinomialDistribution.of(100, x))),
        new Family(
            "Poisson(30)", 5, 30, Poisson::of, (rng, x) -> PoissonSampler.of(rng, x)::sample),
        new Family(
            "Geometric(0.3)",
            2,
            0.3,
            Geometric::of,
            (rng, x) -> GeometricSampler.of(rng, x)::sample),
        new Family(
            "NegativeBinomial(5, 0.4)",
            2,
            0.4,
            x -> NegativeBinomial.of(5, x),
            discrete(x -> PascalDistribution.of(5, x))),
        new Family(
            "Hypergeometric(500, 50, 100)",
            2,
            50,
            x -> Hypergeometric.of(500, (int) x, 100),
            discrete(x -> HypergeometricDistribution.of(500, (int) x, 100))),
        new Family(
            "Zipf(50000, 1.1)",
            2,
            1.1,
            x -> Zipf.of(50_000, x),
            (rng, x) -> RejectionInversionZipfSampler.of(rng, 50_000, x)::sample),
        new Family(
            "DiscreteUniform(1, 1000)",
            2,
            1000,
            x -> DiscreteUniform.ofClosed(1, (int) x),
            discrete(x -> UniformDiscreteDistribution.of(1, (int) x))));
  }

  /** Stands apart, since the peer that draws fastest is not the one that builds fastest. */
  static Family categorical() {
    Categorical ours = DiscreteSuite.categorical(1000);
    return new Family(
        "Categorical(1000)",
        2,
        0,
        x -> ours,
        (rng, x) -> AliasMethodDiscreteSampler.of(rng, ours.getProbs())::sample);
  }

  private static Peer continuous(DoubleFunction<ContinuousDistribution> family) {
    return (rng, x) -> family.apply(x).createSampler(rng)::sample;
  }

  private static Peer discrete(DoubleFunction<DiscreteDistribution> family) {
    return (rng, x) -> family.apply(x).createSampler(rng)::sample;
  }

  private static ContinuousSampler gamma(UniformRandomProvider rng, double shape, double scale) {
    return AhrensDieterMarsagliaTsangGammaSampler.of(rng, shape, scale);
  }

  private static DoubleSupplier ratio(ContinuousSampler above, ContinuousSampler below) {
    return () -> above.sample() / below.sample();
  }
}
