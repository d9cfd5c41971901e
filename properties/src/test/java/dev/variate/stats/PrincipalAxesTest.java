package dev.variate.stats;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.variate.properties.Laws;
import dev.variate.random.NormalSamplers;
import dev.variate.random.Sfc64;
import dev.variate.testing.Serial;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

class PrincipalAxesTest {
  @Test
  void workedExample() {
    // Variances 50 and 25 along (3, 4) / 5 and (4, -3) / 5.
    PrincipalAxes axes = PrincipalAxes.of(new double[] {1, 1}, new double[][] {{34, 12}, {12, 41}});
    assertArrayEquals(new double[] {1, 1}, axes.getCenter());
    assertArrayEquals(new double[] {50, 25}, axes.getVariances(), 1e-13);
    assertArrayEquals(new double[] {Math.sqrt(50), 5}, axes.getStandardDeviations(), 1e-14);
    assertArrayEquals(new double[] {2.0 / 3, 1.0 / 3}, axes.getExplainedVarianceRatios(), 1e-15);
    assertArrayEquals(new double[] {0.6, 0.8}, axes.getDirections()[0], 1e-15);
    assertArrayEquals(new double[] {0.8, -0.6}, axes.getDirections()[1], 1e-15);
    assertArrayEquals(new double[] {5, 0}, axes.project(new double[] {4, 5}, 2), 1e-14);
    assertArrayEquals(new double[] {4, 5}, axes.reconstruct(5), 1e-14);
  }

  @Property(seed = Laws.SEED, tries = 40)
  void projectionsAreUncorrelatedAndLoseNothing(
      @ForAll long seed,
      @ForAll @IntRange(min = 2, max = 60) int n,
      @ForAll @IntRange(min = 1, max = 60) int d,
      @ForAll @IntRange(min = -400, max = 400) int exponent)
      throws IOException, ClassNotFoundException {
    double unit = Math.scalb(1.0, exponent);
    Sfc64 rng = Sfc64.of(seed);
    double[][] points = new double[n][d];
    IntStream.range(0, n).forEach(k -> NormalSamplers.ziggurat().fill(rng, unit, unit, points[k]));
    PrincipalAxes axes = Serial.copy(PrincipalAxes.of(Serial.copy(Covariance.of(points))));
    double[] variances = axes.getVariances();
    double[][] projected = axes.project(points, d);
    double[][] covariance = Covariance.of(projected).getSampleCovariance();
    for (int i = 0; i < d; i++) {
      double[] expected = new double[d];
      expected[i] = variances[i];
      assertArrayEquals(expected, covariance[i], 1e-13 * variances[0]);
      assertTrue(variances[i] >= (i + 1 < d ? variances[i + 1] : 0));
    }
    assertArrayEquals(points[0], axes.reconstruct(projected[0]), 1e-12 * unit);
  }

  @Test
  void convergesWhenACovarianceIsTinyBesideAVariance() {
    PrincipalAxes axes = PrincipalAxes.of(new double[][] {{0.5, 2}, {2, 1e155}});
    assertArrayEquals(new double[] {1e155, 0.5}, axes.getVariances());
  }

  @Test
  void convergesOnManyMoreDimensionsThanPoints() {
    double[] points = NormalSamplers.ziggurat().sample(Sfc64.of(101), 101 * 784);
    double[] variances = PrincipalAxes.of(Covariance.of(points, 784)).getVariances();
    assertTrue(variances[99] > 1);
    assertEquals(0, variances[100], 1e-13);
  }

  @Test
  void tinyVariancesAreKept() {
    assertArrayEquals(
        new double[] {1e10, 1e-8},
        PrincipalAxes.of(new double[][] {{1e-8, 0}, {0, 1e10}}).getVariances());
    assertArrayEquals(new double[2], PrincipalAxes.of(new double[2][2]).getVariances());
  }

  @Test
  void badInputIsRefused() {
    PrincipalAxes axes = PrincipalAxes.of(new double[][] {{1}});
    List.<Executable>of(
            () -> PrincipalAxes.of(new double[][] {{1, 2}, {2, 1}}),
            () -> PrincipalAxes.of(new double[][] {{1, 0.5}, {0, 1}}),
            () -> PrincipalAxes.of(new double[2][3]),
            () -> PrincipalAxes.of(new Covariance(1).add(new double[1])),
            () -> PrincipalAxes.of(Covariance.of(new double[] {1, Double.NaN}, 1)),
            () -> axes.project(new double[2], 1),
            () -> axes.project(new double[1], 2),
            () -> axes.reconstruct(1, 2))
        .forEach(call -> assertThrows(IllegalArgumentException.class, call));
    assertEquals(0, axes.project(new double[1], 0).length);
  }
}
