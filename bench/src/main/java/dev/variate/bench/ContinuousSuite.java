package dev.variate.bench;

import static dev.variate.bench.Sampling.COMMONS_STATISTICS;
import static dev.variate.bench.Sampling.peerSource;

import dev.variate.ContinuousDistribution;
import dev.variate.distribution.Cauchy;
import dev.variate.distribution.Exponential;
import dev.variate.distribution.Gumbel;
import dev.variate.distribution.HalfNormal;
import dev.variate.distribution.Laplace;
import dev.variate.distribution.LogNormal;
import dev.variate.distribution.LogUniform;
import dev.variate.distribution.Logistic;
import dev.variate.distribution.Normal;
import dev.variate.distribution.Pareto;
import dev.variate.distribution.Triangular;
import dev.variate.distribution.TruncatedNormal;
import dev.variate.distribution.Uniform;
import dev.variate.distribution.Weibull;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import org.apache.commons.statistics.distribution.CauchyDistribution;
import org.apache.commons.statistics.distribution.ExponentialDistribution;
import org.apache.commons.statistics.distribution.FoldedNormalDistribution;
import org.apache.commons.statistics.distribution.GumbelDistribution;
import org.apache.commons.statistics.distribution.LaplaceDistribution;
import org.apache.commons.statistics.distribution.LogNormalDistribution;
import org.apache.commons.statistics.distribution.LogUniformDistribution;
import org.apache.commons.statistics.distribution.LogisticDistribution;
import org.apache.commons.statistics.distribution.NormalDistribution;
import org.apache.commons.statistics.distribution.ParetoDistribution;
import org.apache.commons.statistics.distribution.TriangularDistribution;
import org.apache.commons.statistics.distribution.TruncatedNormalDistribution;
import org.apache.commons.statistics.distribution.UniformContinuousDistribution;
import org.apache.commons.statistics.distribution.WeibullDistribution;

/**
 * Each Commons distribution draws with the sampler of Commons RNG that its authors chose for it.
 */
final class ContinuousSuite implements Suite {
  @Override
  public List<Comparison> comparisons() {
    List<Comparison> rows = new ArrayList<>();
    add(rows, "Uniform(1, 5)", Uniform.of(1, 5), UniformContinuousDistribution.of(1, 5));
    add(rows, "Normal(1, 2)", Normal.of(1, 2), NormalDistribution.of(1, 2));
    add(
        rows,
        "Normal cut to [-2, 2]",
        TruncatedNormal.of(0, 1, -2, 2),
        TruncatedNormalDistribution.of(0, 1, -2, 2));
    add(
        rows,
        "Normal cut to [3, 5]",
        TruncatedNormal.of(0, 1, 3, 5),
        TruncatedNormalDistribution.of(0, 1, 3, 5));
    add(rows, "Exponential(mean 2)", Exponential.ofMean(2), ExponentialDistribution.of(2));
    add(rows, "HalfNormal(2)", HalfNormal.of(2), FoldedNormalDistribution.of(0, 2));
    add(rows, "LogNormal(1, 2)", LogNormal.of(1, 2), LogNormalDistribution.of(1, 2));
    add(rows, "Laplace(1, 2)", Laplace.of(1, 2), LaplaceDistribution.of(1, 2));
    add(rows, "Cauchy(1, 2)", Cauchy.of(1, 2), CauchyDistribution.of(1, 2));
    add(rows, "Logistic(1, 2)", Logistic.of(1, 2), LogisticDistribution.of(1, 2));
    add(rows, "Gumbel(1, 2)", Gumbel.of(1, 2), GumbelDistribution.of(1, 2));
    add(rows, "Weibull(1.5, 2)", Weibull.ofShapeScale(1.5, 2), WeibullDistribution.of(1.5, 2));
    add(rows, "Pareto(2, 3)", Pareto.ofScaleShape(2, 3), ParetoDistribution.of(2, 3));
    add(rows, "LogUniform(1, 100)", LogUniform.of(1, 100), LogUniformDistribution.of(1, 100));
    add(rows, "Triangular(1, 2, 5)", Triangular.of(1, 2, 5), TriangularDistribution.of(1, 2, 5));

    Normal normal = Normal.of(1, 2);
    NormalDistribution peer = NormalDistribution.of(1, 2);
    double[] points = Sampling.points(normal);
    double[] levels = Sampling.points(Uniform.of(0, 1));
    rows.add(Sampling.bulk("Normal cdf", 2, points, normal::cdf, peer::cumulativeProbability));
    rows.add(
        Sampling.bulk(
            "Normal quantile", 3, levels, normal::quantile, peer::inverseCumulativeProbability));
    rows.add(single("Normal cdf single", points, normal::cdf, peer::cumulativeProbability));
    rows.add(
        single(
            "Normal quantile single",
            levels,
            normal::quantile,
            peer::inverseCumulativeProbability));
    return rows;
  }

  private static void add(
      List<Comparison> rows,
      String name,
      ContinuousDistribution ours,
      org.apache.commons.statistics.distribution.ContinuousDistribution peer) {
    rows.addAll(Sampling.draws(name, 2, ours, peer.createSampler(peerSource())::sample));
    rows.add(Sampling.logProb(name, 1, ours, peer::logDensity));
  }

  /** Times one call per point, over enough points that their branches cannot be learnt. */
  private static Comparison single(
      String name, double[] points, DoubleUnaryOperator ours, DoubleUnaryOperator peer) {
    return new Comparison(name, 1, points.length)
        .ours(() -> sum(ours, points))
        .peer(COMMONS_STATISTICS, () -> sum(peer, points));
  }

  private static double sum(DoubleUnaryOperator f, double[] points) {
    double sum = 0;
    for (double x : points) {
      sum += f.applyAsDouble(x);
    }
    return sum;
  }
}
