package dev.variate.distribution;

import static dev.variate.properties.Laws.assertClose;
import static dev.variate.properties.Laws.assertRelative;
import static dev.variate.testing.Refusals.assertRefusal;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.variate.ContinuousDistribution;
import dev.variate.UniformSource;
import dev.variate.UnivariateDistribution;
import dev.variate.internal.Stirling;
import dev.variate.random.NormalSamplers;
import dev.variate.random.Sfc64;
import dev.variate.stats.Rows;
import java.util.Arrays;
import org.apache.commons.statistics.distribution.NormalDistribution;
import org.junit.jupiter.api.Test;

/** Values exactly at a bound or a limit, and where a formula changes. */
class EdgeValuesTest {
  private static final double INFINITY = Double.POSITIVE_INFINITY;
  private static final double MAX = Double.MAX_VALUE;

  @Test
  void theSupportIncludesItsEnds() {
    assertClose(Math.log(3), Exponential.ofRate(3).logProb(0), 1e-15);
    assertClose(0, Triangular.of(1, 1, 3).logProb(1), 1e-15);
    assertClose(0, Triangular.of(1, 3, 3).logProb(3), 1e-15);
    assertClose(-Math.log(2 * Math.PI), VonMises.of(0, 0).logProb(-Math.PI), 1e-14);
    assertClose(-Math.log(2 * Math.PI), VonMises.of(0, 0).logProb(Math.PI), 1e-14);
    NormalDistribution uncut = NormalDistribution.of(0, 1);
    for (double end : new double[] {-1, 2}) {
      double expected = uncut.logDensity(end) - Math.log(uncut.probability(-1, 2));
      assertClose(expected, TruncatedNormal.of(0, 1, -1, 2).logProb(end), 1e-14);
    }
    ContinuousDistribution moved = Exponential.ofRate(1).plus(0.1).times(-3);
    assertClose(-Math.log(3), moved.logProb(moved.getUpperBound()), 1e-15);
    ContinuousDistribution cut = Beta.of(1, 3).times(2).plus(1);
    assertClose(Math.log(1.5), cut.logProb(1), 1e-14);
  }

  @Test
  void certainOutcomesAreTheWholeSupport() {
    assertSupport(1, 1, Bernoulli.of(1));
    assertSupport(0, 0, Bernoulli.of(0));
    assertSupport(7, 7, Binomial.of(7, 1));
    assertSupport(0, 0, NegativeBinomial.of(0, 0.5));
    assertEquals(1, Categorical.of(0, 0.5, 0.5).getLowerBound());
    DiscreteMixture dice =
        DiscreteMixture.of(
            new double[] {0.5, 0.5},
            DiscreteUniform.ofClosed(2, 4),
            DiscreteUniform.ofClosed(3, 9));
    assertSupport(2, 9, dice);
  }

  @Test
  void aMomentEndsAtItsThreshold() {
    assertEquals(Double.NaN, StudentT.of(1).getVariance());
    assertEquals(INFINITY, StudentT.of(2).getVariance());
    assertEquals(INFINITY, Pareto.ofScaleShape(1, 2).getVariance());
    assertEquals(INFINITY, InverseGamma.ofShapeScale(2, 1).getVariance());
    assertEquals(INFINITY, FisherSnedecor.of(3, 4).getVariance());
  }

  @Test
  void statedLimitsAreAccepted() {
    assertEquals(MAX, Normal.of(0, MAX).getStandardDeviation());
    assertEquals(
        MAX, DiagonalNormal.of(new double[1], new double[] {MAX}).getStandardDeviation()[0]);
    assertArrayEquals(new double[] {0, 1}, Categorical.ofWeights(0, MAX).getProbs());
    assertEquals(Double.MIN_NORMAL, LogUniform.of(Double.MIN_NORMAL, 1).getLow());
    assertRefusal("p", () -> NegativeBinomial.of(1, 0));
    assertRefusal("values[0]", () -> Beta.fit(new double[] {0, 0.5}));
    assertRefusal("values[0]", () -> Beta.fit(new double[] {1, 0.5}));
    assertRefusal("values[0]", () -> InverseGamma.fit(new double[] {Double.MIN_VALUE, 1}));
    assertRefusal("variance", () -> NegativeBinomial.fit(new int[] {0, 2}));
  }

  @Test
  void divergencesAtTheEdgeOfContainment() {
    DiscreteUniform six = DiscreteUniform.ofClosed(1, 6);
    assertClose(Math.log(2), Information.kl(six, DiscreteUniform.ofClosed(1, 12)), 1e-15);
    assertClose(Math.log(2), Information.kl(six, DiscreteUniform.ofClosed(-5, 6)), 1e-15);
    assertEquals(
        INFINITY, Information.kl(Multinomial.of(3, 0.5, 0.5), Multinomial.of(4, 0.5, 0.5)));
    assertEquals(INFINITY, Information.kl(Logistic.of(MAX, MAX), Logistic.of(0, 1)));
    assertEquals(INFINITY, Information.kl(Logistic.of(MAX, 1), Logistic.of(0, 1e-10)));
    assertEquals(0, Information.kl(Binomial.of(0, 0.5), Binomial.of(0, 0)));
  }

  /** The values are from mpmath. Dividing by these scales rounds, which the tail magnifies. */
  @Test
  void farTailsKeepWhatStandardizingLoses() {
    assertRelative(1.357247607324501e-289, Gumbel.of(0.1, 0.3).cdf(-1.85), 1e-13);
    assertRelative(6.932729755518931e-302, Weibull.ofShapeScale(2, 0.3).sf(7.9), 1e-13);
    assertRelative(3.0477471322405884e-245, Weibull.ofShapeScale(1e6, 0.3).sf(0.3000019), 2e-13);
  }

  @Test
  void scoresSurviveOverflowAndUnderflow() {
    double logDistance = Math.log(1e308) + Math.log(2.5);
    assertClose(
        Math.log(3 / Math.PI) - 2 * logDistance, Cauchy.of(-1e308, 3).logProb(1.5e308), 1e-14);
    assertClose(Math.log(10) - 1600, Binomial.ofLogit(5, -800).logProb(2), 1e-14);
    assertClose(Math.log(10) - 2400, Binomial.ofLogit(5, 800).logProb(2), 1e-14);
  }

  @Test
  void spreadsThatAreTinyBesideTheMean() {
    // For a large shape k the sd is pi / (k sqrt 6) of the scale.
    assertRelative(
        Math.PI / Math.sqrt(6) * 1e-12,
        Weibull.ofShapeScale(1e12, 1).getStandardDeviation(),
        1e-11);
    // A flat density's mean is the middle of its interval.
    assertRelative(1e-9, TruncatedNormal.of(0, 1, -1e-9, 3e-9).getMean(), 1e-12);
    double[] variances = Dirichlet.of(1e20, 1, 3).getVariance();
    assertRelative(4e-40, variances[0], 1e-14);
    assertRelative(1e-40, variances[1], 1e-14);
    assertRelative(2.0 * 8 / (100 * 11), Dirichlet.of(2, 7, 1).getVariance()[0], 1e-14);
    assertRelative(7.0 * 3 / (100 * 11), Dirichlet.of(2, 7, 1).getVariance()[1], 1e-14);
  }

  /** The values are from mpmath. */
  @Test
  void trigammaGap() {
    assertRelative(0.9901621213528313, Stirling.trigammaGap(0.01), 1e-14);
    assertRelative(0.5301072064362367, Stirling.trigammaGap(5.5), 1e-14);
    assertRelative(0.5083291740812479, Stirling.trigammaGap(20), 1e-14);
  }

  @Test
  void cauchyDrawsAreTheQuantilesOfTheirUniforms() {
    Cauchy cauchy = Cauchy.of(0, 1);
    Sfc64 rng = Sfc64.of(0);
    for (int i = 0; i < 20_000; i++) {
      double u = Math.scalb(Math.floor(Math.scalb(rng.uniform(), 52 - i % 53)), -53);
      double p = u + 0x1p-54;
      double expected =
          p < 0.25 ? -1 / StrictMath.tan(Math.PI * p) : StrictMath.tan(Math.PI * (p - 0.5));
      assertRelative(expected, cauchy.sample(() -> u), 2e-15);
      assertEquals(-cauchy.sample(() -> u), cauchy.sample(() -> Math.nextDown(1.0) - u));
    }
  }

  @Test
  void aTruncatedDrawStaysInBoundsThatScalingWouldRoundPast() {
    UniformSource stuck = UniformSource.fromLongs(() -> 1L << 62);
    double z = NormalSamplers.ziggurat().sample(stuck);
    TruncatedNormal cut = TruncatedNormal.of(-z, 1, 1e-300, INFINITY);
    assertEquals(1e-300, cut.sample(stuck));
    assertTrue(Arrays.stream(cut.sample(stuck, 100)).allMatch(x -> x == 1e-300));
  }

  @Test
  void aBoxIsFittedAndFilledAtAnySize() {
    BoxUniform widened = BoxUniform.fit(Rows.of(new double[][] {{-5, -9}, {-4, -1}}), 3);
    assertArrayEquals(new double[] {-7.5, -9}, widened.getLows(), 1e-14);
    assertArrayEquals(new double[] {-1.5, -1}, widened.getHighs(), 1e-14);
    double[] out = new double[4];
    BoxUniform.of(new double[] {-MAX, 0}, new double[] {MAX, 1}).fill(() -> 0.75, out);
    assertArrayEquals(new double[] {MAX / 2, 0.75, MAX / 2, 0.75}, out, Math.ulp(MAX));
    assertEquals(0.75, out[3]);
  }

  @Test
  void aMultivariateNormalNamesWhatDoesNotFit() {
    MultivariateNormal normal =
        MultivariateNormal.of(new double[3], new double[][] {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}});
    assertRefusal("x must have length 3", () -> normal.mahalanobisDistance(1, 2, 3, 4));
    assertRefusal("values must have length 1", () -> normal.conditional(new int[1], new double[2]));
    assertRefusal(
        "indices must be distinct", () -> normal.conditional(new int[] {0, 0}, new double[2]));
    assertRefusal("indices must not be empty", normal::marginal);
    assertRefusal("map must not be empty", () -> normal.linearMap(new double[0][]));
    assertRefusal(
        "length", () -> MultivariateNormal.ofCholesky(new double[2], new double[][] {{1}, {0, 1}}));
  }

  private static void assertSupport(double low, double high, UnivariateDistribution distribution) {
    assertEquals(low, distribution.getLowerBound());
    assertEquals(high, distribution.getUpperBound());
  }
}
