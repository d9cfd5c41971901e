package dev.variate.rv;

import static dev.variate.properties.Laws.assertRelative;
import static dev.variate.testing.Refusals.assertRefusal;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import dev.variate.random.Sfc64;
import dev.variate.stats.Histogram;
import java.util.stream.DoubleStream;
import org.apache.commons.statistics.distribution.NormalDistribution;
import org.junit.jupiter.api.Test;

/** Tables at the edge of what they accept. */
class TableLimitsTest {
  private static final double[] TWO = {0, 1};
  private static final double[] HALVES = {0.5, 0.5};

  @Test
  void valuesBeyondFloatsAreRefusedInAFloatFill() {
    double[] low = {-1e300, 0};
    float[] out = new float[2];
    assertRefusal("float range", () -> ProbabilityTable.of(low, HALVES).fill(Sfc64.of(0), out));
    JointTable joint = JointTable.of(low, TWO, new double[][] {{0.25, 0.25}, {0.25, 0.25}});
    assertRefusal("float range", () -> joint.fill(Sfc64.of(0), out));
  }

  @Test
  void aSumThatOverflowsBelowIsRefused() {
    ProbabilityTable table = ProbabilityTable.of(new double[] {-Double.MAX_VALUE, 0}, HALVES);
    assertRefusal("the least sum", () -> table.plusIndependent(table));
  }

  @Test
  void valuesOnBothSidesOfAHistogramAreRefused() {
    Histogram histogram = Histogram.ofEqualBins(0, 1, 2);
    DoubleStream.of(-1, 0.5, 2).forEach(histogram::add);
    assertRefusal("had 2", () -> ProbabilityTable.of(histogram));
  }

  @Test
  void anImpossibleValueTakesNoPart() {
    double[] values = {Double.MAX_VALUE, 1e-200, 3e-200};
    double[] probs = {0, 0.5, 0.5};
    assertRelative(2e-200, RandomVariables.expectation(values, probs), 1e-15);
    assertEquals(1, RandomVariables.variance(new double[] {Double.MAX_VALUE, 1, 3}, probs));
    assertEquals(3e-200, ProbabilityTable.of(values, probs).quantileAsDouble(0.9));
  }

  /** For a table of two by two, chi-square is n (ad - bc)^2 over the product of the margins. */
  @Test
  void oneObservationCanBeTested() {
    JointTable joint = JointTable.of(TWO, TWO, new double[][] {{0.1, 0.2}, {0.4, 0.3}});
    double statistic = 0.05 * 0.05 / (0.3 * 0.7 * 0.5 * 0.5);
    assertRelative(
        2 * NormalDistribution.of(0, 1).survivalProbability(Math.sqrt(statistic)),
        joint.independencePValue(1),
        1e-13);
    assertNotEquals(joint, JointTable.of(TWO, TWO, new double[][] {{0.2, 0.1}, {0.4, 0.3}}));
  }
}
