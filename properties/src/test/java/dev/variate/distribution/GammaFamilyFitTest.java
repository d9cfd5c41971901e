package dev.variate.distribution;

import static dev.variate.testing.Refusals.assertRefusal;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.variate.properties.Laws;
import dev.variate.random.Sfc64;
import dev.variate.stats.Rows;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import org.apache.commons.numbers.gamma.Digamma;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A fit must make the likelihood's slope 0, and find the parameters that drew the data. */
class GammaFamilyFitTest {
  private static final int DRAWS = 4000;

  /** Several standard errors of every estimate here, as a share of its value. */
  private static final double SAMPLING_ERROR = 0.2;

  @ParameterizedTest
  @ValueSource(doubles = {0.02, 0.5, 3, 200, 1e9, 1e20})
  void gammaAndItsInverseAreFound(double shape) {
    double[] values = Gamma.ofShapeScale(shape, 3).sample(Sfc64.of(1), DRAWS);
    Gamma fit = Gamma.fit(values);
    Laws.assertRelative(shape, fit.getShape(), SAMPLING_ERROR);
    Laws.assertRelative(mean(Arrays.stream(values)), fit.getMean(), 1e-14);
    Laws.assertClose(
        meanLog(Arrays.stream(values)),
        Digamma.value(fit.getShape()) + Math.log(fit.getScale()),
        1e-11);
    InverseGamma inverse = InverseGamma.fit(Arrays.stream(values).map(x -> 1 / x).toArray());
    Laws.assertRelative(fit.getShape(), inverse.getShape(), 1e-7);
    Laws.assertRelative(fit.getRate(), inverse.getScale(), 1e-7);
  }

  @ParameterizedTest
  @CsvSource({"0.02, 5", "0.5, 0.5", "2, 5", "300, 0.6", "2, 1e20", "1e9, 3e9", "1e18, 1e18"})
  void betaIsFound(double alpha, double beta) {
    double[] values = Beta.of(alpha, beta).sample(Sfc64.of(1), DRAWS);
    Beta fit = Beta.fit(values);
    Laws.assertRelative(alpha, fit.getAlpha(), SAMPLING_ERROR);
    Laws.assertRelative(beta, fit.getBeta(), 2 * SAMPLING_ERROR);
    double total = fit.getAlpha() + fit.getBeta();
    assertStationary(Arrays.stream(values), fit.getAlpha(), total);
    assertStationary(Arrays.stream(values).map(x -> 1 - x), fit.getBeta(), total);
  }

  @ParameterizedTest
  @CsvSource({"0.02, 0.03, 0.05", "0.3, 2, 7", "1e9, 0.5, 3e8", "1e15, 2e15, 3e15"})
  void dirichletIsFound(double first, double second, double third) {
    double[] alphas = {first, second, third};
    double[][] rows = Dirichlet.of(alphas).sample(Sfc64.of(1), DRAWS);
    double[] fit = Dirichlet.fit(rows).getAlphas();
    for (int k : new int[] {0, 1, 2}) {
      Laws.assertRelative(alphas[k], fit[k], SAMPLING_ERROR);
      assertStationary(
          Arrays.stream(rows).mapToDouble(row -> row[k]), fit[k], Arrays.stream(fit).sum());
    }
    assertArrayEquals(
        fit,
        Dirichlet.fit(Arrays.stream(rows).flatMapToDouble(Arrays::stream).toArray(), 3)
            .getAlphas());
  }

  @ParameterizedTest
  @ValueSource(doubles = {1, 30, 1e12})
  void vonMisesIsFoundAcrossTheCut(double concentration) {
    double[] draws = VonMises.of(3.1, concentration).sample(Sfc64.of(1), DRAWS);
    double[] angles = Arrays.stream(draws).map(x -> x > 3.1 ? x - 2 * Math.PI : x).toArray();
    VonMises fit = VonMises.fit(angles);
    Laws.assertRelative(concentration, fit.getConcentration(), SAMPLING_ERROR);
    assertEquals(
        0,
        Math.IEEEremainder(fit.getLocation() - 3.1, 2 * Math.PI),
        SAMPLING_ERROR / Math.sqrt(concentration));
    assertEquals(0, mean(Arrays.stream(angles).map(x -> Math.sin(x - fit.getLocation()))), 1e-14);
    assertEquals(
        1 - fit.getCircularVariance(),
        mean(Arrays.stream(angles).map(x -> Math.cos(x - fit.getLocation()))),
        1e-14);
  }

  @Test
  void weightsCountAsRepeatsAndZeroIgnores() {
    double[] repeated = {0.1, 0.1, 0.1, 0.4, 0.7, 0.7};
    double[] values = {0.1, -5, 0.4, 0.7};
    double[] weights = {1.5, 0, 0.5, 1};
    assertEquals(0, Information.kl(Gamma.fit(repeated), Gamma.fit(values, weights)), 1e-13);
    assertEquals(
        0, Information.kl(InverseGamma.fit(repeated), InverseGamma.fit(values, weights)), 1e-13);
    assertEquals(0, VonMises.fit(repeated).circularKl(VonMises.fit(values, weights)), 1e-13);
    Beta beta = Beta.fit(repeated);
    assertEquals(0, Information.kl(beta, Beta.fit(values, weights)), 1e-13);
    double[][] rows = {{0.1, 0.9}, {0, 7}, {0.4, 0.6}, {0.7, 0.3}};
    assertArrayEquals(
        new double[] {beta.getAlpha(), beta.getBeta()},
        Dirichlet.fit(Rows.of(rows).withWeights(weights)).getAlphas(),
        1e-12);
  }

  @Test
  void dataWithoutAnEstimateIsRefusedWithTheCause() {
    double[] equal = {0.3, 0.3, 0.3};
    for (Function<double[], ?> fit :
        List.<Function<double[], ?>>of(Gamma::fit, InverseGamma::fit, Beta::fit, VonMises::fit)) {
      assertRefusal("must vary", () -> fit.apply(equal));
      assertRefusal("must not be empty", () -> fit.apply(new double[0]));
      assertRefusal("values[1] must be finite", () -> fit.apply(new double[] {0.5, Double.NaN}));
    }
    assertRefusal("values[1] must be positive", () -> Gamma.fit(new double[] {1, 0}));
    assertRefusal("values[0] must be positive", () -> InverseGamma.fit(new double[] {-1, 2}));
    assertRefusal("values[1] must lie strictly between", () -> Beta.fit(new double[] {0.5, 1}));
    assertRefusal("must vary", () -> Gamma.fit(new double[] {1, 2}, new double[] {1, 0}));
    assertRefusal("weights must have length 3", () -> Beta.fit(equal, new double[2]));
    assertRefusal("rows must vary", () -> Dirichlet.fit(new double[][] {{0.2, 0.8}, {0.2, 0.8}}));
    assertRefusal("row 1 must sum to 1", () -> Dirichlet.fit(new double[][] {{0.2, 0.8}, {2, 8}}));
    assertRefusal(
        "column 0: values[1] must be positive",
        () -> Dirichlet.fit(new double[][] {{0.2, 0.8}, {0, 1}}));
    assertRefusal("multiple of the dimension", () -> Dirichlet.fit(equal, 2));
    assertRefusal("must not be empty", () -> Dirichlet.fit(new double[0], 2));
    assertRefusal("1e150", () -> Beta.fit(new double[] {1e-200, 2e-200}));
    assertRefusal("1e150", () -> VonMises.fit(new double[] {1e-200, 2e-200}));
  }

  private static void assertStationary(DoubleStream column, double shape, double total) {
    Laws.assertClose(meanLog(column), Digamma.value(shape) - Digamma.value(total), 1e-11);
  }

  private static double meanLog(DoubleStream values) {
    return mean(values.map(Math::log));
  }

  private static double mean(DoubleStream values) {
    return values.average().orElseThrow();
  }
}
