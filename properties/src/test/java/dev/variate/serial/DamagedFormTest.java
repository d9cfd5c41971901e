package dev.variate.serial;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaModifier;
import dev.variate.Distribution;
import dev.variate.Generator;
import dev.variate.MultivariateDistribution;
import dev.variate.UnivariateDistribution;
import dev.variate.batch.TokenSampler;
import dev.variate.compat.Jax;
import dev.variate.compat.JaxKey;
import dev.variate.compat.NumPy;
import dev.variate.compat.Torch;
import dev.variate.distribution.Bernoulli;
import dev.variate.distribution.Beta;
import dev.variate.distribution.Binomial;
import dev.variate.distribution.BoxUniform;
import dev.variate.distribution.Categorical;
import dev.variate.distribution.Cauchy;
import dev.variate.distribution.ChiSquared;
import dev.variate.distribution.ContinuousMixture;
import dev.variate.distribution.DiagonalNormal;
import dev.variate.distribution.Dirichlet;
import dev.variate.distribution.DiscreteMixture;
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
import dev.variate.distribution.Multinomial;
import dev.variate.distribution.MultivariateMixture;
import dev.variate.distribution.MultivariateNormal;
import dev.variate.distribution.NegativeBinomial;
import dev.variate.distribution.Normal;
import dev.variate.distribution.OneHotCategorical;
import dev.variate.distribution.Pareto;
import dev.variate.distribution.Poisson;
import dev.variate.distribution.StudentT;
import dev.variate.distribution.Triangular;
import dev.variate.distribution.TruncatedNormal;
import dev.variate.distribution.Uniform;
import dev.variate.distribution.VonMises;
import dev.variate.distribution.Weibull;
import dev.variate.distribution.Zipf;
import dev.variate.init.Initializers;
import dev.variate.init.WeightInitializer;
import dev.variate.random.Pcg32;
import dev.variate.random.Philox;
import dev.variate.random.Sfc64;
import dev.variate.rv.JointTable;
import dev.variate.rv.ProbabilityTable;
import dev.variate.stats.Covariance;
import dev.variate.stats.Histogram;
import dev.variate.stats.Moments;
import dev.variate.stats.PrincipalAxes;
import dev.variate.testing.Product;
import dev.variate.testing.Serial;
import java.io.IOException;
import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Whatever can be read from a damaged serial form keeps the invariants of its class. */
class DamagedFormTest {
  private static final double[] PROBS = {0.25, 0.75};
  private static final double[] PAIR = {1, 2};
  private static final double[][] MATRIX = {{2, 1}, {1, 3}};

  static Stream<Object> values() {
    return Stream.of(
        Uniform.of(1, 2),
        Normal.of(1, 2),
        TruncatedNormal.of(1, 2, 0, 3),
        Exponential.ofRate(2),
        LogNormal.of(1, 2),
        HalfNormal.of(2),
        Laplace.of(1, 2),
        Cauchy.of(1, 2),
        Logistic.of(1, 2),
        Gumbel.of(1, 2),
        Gumbel.of(1, 2).times(-3),
        Weibull.ofShapeScale(2, 3),
        Pareto.ofScaleShape(2, 3),
        LogUniform.of(1, 2),
        Triangular.of(1, 2, 4),
        Gamma.ofShapeRate(2, 3),
        Beta.of(2, 3),
        ChiSquared.of(3),
        InverseGamma.ofShapeScale(3, 2),
        StudentT.of(3),
        FisherSnedecor.of(3, 5),
        VonMises.of(1, 2),
        Bernoulli.of(0.3),
        Bernoulli.ofLogit(2),
        Binomial.of(5, 0.3),
        Categorical.of(PROBS),
        Categorical.ofLogits(1, 2),
        Poisson.of(3),
        Geometric.of(0.3),
        NegativeBinomial.of(2, 0.3),
        Hypergeometric.of(9, 4, 3),
        Zipf.of(9, 2),
        DiscreteUniform.ofClosed(1, 6),
        OneHotCategorical.of(PROBS),
        Multinomial.of(5, PROBS),
        Dirichlet.of(2, 3),
        MultivariateNormal.of(PAIR, MATRIX),
        MultivariateNormal.ofCholesky(PAIR, new double[][] {{2, 0}, {1, 3}}),
        DiagonalNormal.of(PAIR, PAIR),
        BoxUniform.of(PROBS, PAIR),
        ContinuousMixture.of(PROBS, Normal.of(1, 2), Beta.of(2, 3)),
        DiscreteMixture.of(PROBS, Poisson.of(1), Poisson.of(4)),
        MultivariateMixture.of(PROBS, Dirichlet.of(2, 3), Dirichlet.of(4, 2)),
        ProbabilityTable.of(PAIR, PROBS),
        JointTable.ofCounts(PAIR, PAIR, MATRIX),
        Moments.of(PAIR),
        new Moments(),
        Covariance.of(MATRIX),
        new Covariance(2),
        Histogram.ofEdges(Double.NEGATIVE_INFINITY, 1.5, 3).addAll(PAIR),
        PrincipalAxes.of(MATRIX),
        Initializers.normal(2),
        Initializers.xavierNormal(2),
        Initializers.orthogonal(2),
        TokenSampler.ofTemperature(0.7).withTopK(2).withTopP(0.9).withMinP(0.1),
        Pcg32.of(1),
        Sfc64.of(1),
        Philox.of(1),
        NumPy.defaultRng(1),
        NumPy.randomState(1),
        Torch.manualSeed(1),
        Jax.key(1));
  }

  @Test
  void everySerializableClassHasAValue() {
    List<String> covered = values().map(value -> value.getClass().getName()).toList();
    assertEquals(
        List.of(),
        Product.CLASSES.stream()
            .filter(type -> type.isAssignableTo(Serializable.class) && !type.isEnum())
            .filter(type -> type.getModifiers().contains(JavaModifier.PUBLIC))
            .filter(
                type -> !type.getModifiers().contains(JavaModifier.ABSTRACT) && !type.isInterface())
            .map(JavaClass::getName)
            .filter(name -> !covered.contains(name))
            .toList());
  }

  @ParameterizedTest
  @MethodSource("values")
  void damageIsRefusedOrLeavesAValidObject(Object value)
      throws IOException, ClassNotFoundException {
    assertEquals(value.toString(), Serial.copy(value).toString());
    for (Object survivor : Damage.survivors(value)) {
      assertFalse(
          survivor.toString().contains("NaN")
              && !(value instanceof Moments || value instanceof Covariance),
          survivor::toString);
      assertTrue(isValid(survivor), survivor::toString);
    }
  }

  @Test
  void accumulatorsThatMetOddValuesCanBeRead() throws IOException, ClassNotFoundException {
    for (double odd :
        new double[] {Double.NaN, Double.POSITIVE_INFINITY, Double.MAX_VALUE, 1e-200}) {
      double[][] rows = {{odd, 1e100, 3}, {-odd, 2, 3}, {0, 5, 3}};
      Covariance covariance = Covariance.of(rows);
      assertEquals(covariance.toString(), Serial.copy(covariance).toString());
    }
  }

  private static boolean isValid(Object value) {
    return switch (value) {
      case Distribution distribution -> drawsAndScores(distribution);
      case Moments moments -> {
        Moments more = moments.add(1, 2);
        yield more.getCount() > 0
            && more.getTotalWeight() >= 2
            && (more.getPopulationVariance() >= 0 || !Double.isFinite(more.getMean()));
      }
      case Covariance covariance -> isCovariance(covariance.add(PAIR));
      case Histogram histogram -> isHistogram(histogram);
      case PrincipalAxes axes ->
          axes.project(PAIR, 2).length == 2
              && Arrays.stream(axes.getCenter()).allMatch(Double::isFinite)
              && axes.getVariances()[0] >= axes.getVariances()[1]
              && axes.getVariances()[1] >= 0
              && Arrays.stream(axes.getDirections())
                  .allMatch(v -> Math.abs(Math.hypot(v[0], v[1]) - 1) < 1e-6);
      case WeightInitializer initializer ->
          hasNoNaN(initializer.sampleDoubles(Sfc64.of(1), 2, 3))
              && !value.toString().contains("gain=-");
      case TokenSampler sampler ->
          sampler.sample(Sfc64.of(1), new double[] {Double.NEGATIVE_INFINITY, 1}) == 1
              && !value.toString().contains("=-");
      case Generator rng ->
          DoubleStream.generate(rng::uniform)
                  .limit(9)
                  .filter(u -> u >= 0 && u < 1)
                  .distinct()
                  .count()
              == 9;
      default -> ((JaxKey) value).uniform(1)[0] < 1;
    };
  }

  private static boolean drawsAndScores(Distribution distribution) {
    double[] draws = new double[4 * distribution.getDimension()];
    double[] scores = new double[4];
    distribution.fill(Sfc64.of(1), draws);
    distribution.logProb(draws, scores);
    if (!hasNoNaN(draws) || !hasNoNaN(scores)) {
      return false;
    }
    if (distribution instanceof UnivariateDistribution d) {
      return !(d.getStandardDeviation() < 0)
          && Arrays.stream(draws)
              .allMatch(x ->
                  x >= d.getLowerBound()
                      && x <= d.getUpperBound()
                      && d.cdf(x) >= 0
                      && d.sf(x) >= 0);
    }
    double[] variances = ((MultivariateDistribution) distribution).getVariance();
    return variances.length == distribution.getDimension()
        && Arrays.stream(variances).allMatch(variance -> variance >= 0);
  }

  private static boolean isCovariance(Covariance covariance) {
    double[][] matrix = covariance.getPopulationCovariance();
    return covariance.getCount() > 0
        && !(matrix[0][0] < 0 || matrix[1][1] < 0)
        && !(Math.abs(matrix[0][1])
            > 1.01 * Math.sqrt(matrix[0][0]) * Math.sqrt(matrix[1][1]) + 1e-100);
  }

  private static boolean isHistogram(Histogram histogram) {
    double[] edges = histogram.getEdges();
    return edges.length == histogram.getCounts().length + 1
        && IntStream.range(1, edges.length).allMatch(i -> edges[i] > edges[i - 1])
        && Arrays.stream(histogram.getCounts()).allMatch(count -> count >= 0)
        && histogram.getCountBelow() >= 0
        && histogram.getCountAbove() >= 0;
  }

  private static boolean hasNoNaN(double[] values) {
    return Arrays.stream(values).noneMatch(Double::isNaN);
  }
}
