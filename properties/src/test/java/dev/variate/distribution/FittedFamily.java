package dev.variate.distribution;

import static dev.variate.properties.Laws.assertRelative;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.variate.ContinuousDistribution;
import dev.variate.properties.Laws;
import java.util.Arrays;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** The laws of a maximum-likelihood fit. */
abstract class FittedFamily<D extends AbstractContinuousDistribution> extends ContinuousFamily<D> {
  abstract D fit(double[] values);

  abstract D fit(double[] values, double[] weights);

  @Property(seed = Laws.SEED, tries = 5)
  void noNearbyParametersAreLikelier(@ForAll long seed) {
    for (double[] truth : ordinary()) {
      double[] values = of(truth).sample(source(seed), 200);
      D fitted = fit(values);
      double best = logLikelihood(fitted, values);
      assertTrue(best >= logLikelihood(of(truth), values));
      for (int i = 0; i < truth.length; i++) {
        for (double factor : new double[] {1 - 1e-5, 1 + 1e-5}) {
          double[] nearby = parametersOf(fitted);
          nearby[i] *= factor;
          assertTrue(
              logLikelihood(of(nearby), values) <= best + 1e-11,
              () -> Arrays.toString(nearby) + " beats " + fitted);
        }
      }
    }
  }

  @Example
  void weightsOfAnySizeCountAsRepeats() {
    double[] repeated = parametersOf(fit(new double[] {0.5, 1, 1, 2, 3, 3, 3, 7}));
    for (double unit : new double[] {1, 0x1p-1060, 0x1p1022}) {
      double[] weights = {unit, 2 * unit, 0, unit, 3 * unit, unit};
      assertArrayEquals(
          repeated, parametersOf(fit(new double[] {0.5, 1, -1e300, 2, 3, 7}, weights)), 1e-11);
    }
  }

  @Example
  void fitDoesNotDependOnTheUnit() {
    double[] values = {0.5, 1, 1.5, 2, 3, 7, 8};
    for (double unit : new double[] {1e-300, 1e300}) {
      D scaled = fit(Arrays.stream(values).map(x -> x * unit).toArray());
      assertRelative(unit * fit(values).quantile(0.8), scaled.quantile(0.8), 1e-11);
    }
  }

  @Example
  void dataWithoutAnEstimateIsRefused() {
    for (double[] values : new double[][] {{}, {0, 0, 0}, {1, Double.NaN, 2}, {1, INFINITY, 2}}) {
      assertRefused("values", _ -> fit(values));
    }
    for (double[] weights : new double[][] {{1, 1}, {0, 0, 0}, {1, -1, 1}, {1, Double.NaN, 1}}) {
      assertRefused("weights", _ -> fit(new double[] {1, 2, 3}, weights));
    }
  }

  private static double logLikelihood(ContinuousDistribution distribution, double[] values) {
    return Arrays.stream(values).map(distribution::logProb).sum();
  }

  private static double[] parametersOf(AbstractDistribution distribution) {
    return distribution.parameters().stream()
        .mapToDouble(parameter -> (Double) parameter.getValue())
        .toArray();
  }
}
