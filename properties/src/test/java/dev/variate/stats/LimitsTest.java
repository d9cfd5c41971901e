package dev.variate.stats;

import static dev.variate.testing.Refusals.assertRefusal;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;

/** What the statistics refuse, and the last input that they accept. */
class LimitsTest {
  private static final double[][] POINTS = {{1, 2}, {3, 7}, {5, 3}};

  @Test
  void rowsAreReadWithinTheirBounds() {
    Rows rows = Rows.of(POINTS);
    assertRefusal("rows[0] must not be empty", () -> Rows.of(new double[1][0]));
    assertRefusal("index", () -> rows.getWeight(3));
    assertRefusal("index", () -> rows.copyRow(-1, new double[2], 0));
    assertRefusal("range", () -> rows.copyRow(0, new double[2], 1));
    assertRefusal("range", () -> Moments.of(1.0).addAll(new float[2], 2, 1));
  }

  @Test
  void aHistogramNeedsValuesAndRoom() {
    assertRefusal("values must not be empty", () -> Histogram.of(new double[0], 3));
    assertRefusal("be above low", () -> Histogram.ofEqualBins(1, 1, 3));
    Histogram histogram = Histogram.ofEqualBins(0, 1, 2);
    histogram.add(-1);
    histogram.add(2);
    assertTrue(histogram.toString().endsWith("1 below, 1 above"), histogram::toString);
  }

  @Test
  void aCovarianceChecksAndNamesItsParts() {
    Covariance covariance = Covariance.of(POINTS);
    assertEquals(2, covariance.getDimension());
    assertRefusal(
        "direction must have length 2", () -> covariance.populationVarianceAlong(1, 2, 3));
    assertTrue(covariance.toString().contains("mean=[3.0, 4.0]"), covariance::toString);
    double[][] diagonal = {{4, 0}, {0, 1}};
    assertRefusal("center must have length 2", () -> PrincipalAxes.of(new double[3], diagonal));
    assertRefusal(
        "more than one point", () -> PrincipalAxes.of(Covariance.of(new double[][] {{1, 2}})));
    assertTrue(PrincipalAxes.of(diagonal).toString().contains("variances=[4.0, 1.0]"));
  }
}
