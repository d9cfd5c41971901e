package dev.variate.rv;

import static dev.variate.rv.ProbabilityTableTest.row;
import static dev.variate.rv.ProbabilityTableTest.weights;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.variate.properties.Laws;
import dev.variate.properties.MultivariateDistributionContract;
import java.util.Arrays;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.commons.statistics.inference.ChiSquareTest;

class JointTableTest extends MultivariateDistributionContract<JointTable> {
  private static final double[] HEADS = {0, 1, 2};
  private static final double[] BITS = {0, 1};
  private static final double[][] DIAGONAL = {{0.25, 0, 0}, {0, 0.5, 0}, {0, 0, 0.25}};

  @Override
  protected Arbitrary<JointTable> distributions() {
    Arbitrary<Integer> sizes = Arbitraries.integers().between(1, 6);
    return Combinators.combine(sizes, sizes)
        .flatAs((rows, columns) ->
            Combinators.combine(
                    ProbabilityTableTest.values(rows),
                    ProbabilityTableTest.values(columns),
                    weights(columns).array(double[][].class).ofSize(rows))
                .as(JointTable::ofCounts));
  }

  @Override
  protected JointTable nearby(JointTable table) {
    double[][] weights = table.getProbs();
    Arrays.setAll(weights[0], j -> 1.5 * weights[0][j]);
    return JointTable.ofCounts(
        table.getRowMarginal().getValues(), table.getColumnMarginal().getValues(), weights);
  }

  @Override
  protected OptionalDouble entropy(JointTable table) {
    return OptionalDouble.of(table.getEntropy());
  }

  @Property(seed = Laws.SEED)
  void drawsHaveTheProbabilities(@ForAll(ANY) JointTable table, @ForAll long seed) {
    double[] rows = table.getRowMarginal().getValues();
    double[] columns = table.getColumnMarginal().getValues();
    long[] counts = new long[rows.length * columns.length];
    for (double[] pair : table.sample(source(seed), 5000)) {
      counts[
          Arrays.binarySearch(rows, pair[0]) * columns.length
              + Arrays.binarySearch(columns, pair[1])]++;
    }
    Laws.assertFitsCounts(
        counts, Arrays.stream(table.getProbs()).flatMapToDouble(Arrays::stream).toArray());
  }

  @Property(seed = Laws.SEED)
  void conditionalsKeepTheChainRules(@ForAll(ANY) JointTable table) {
    ProbabilityTable x = table.getRowMarginal();
    ProbabilityTable y = table.getColumnMarginal();
    assertEquals(
        0,
        table.expectation(
            (a, b) -> Math.abs(x.prob(a) * table.givenRow(a).prob(b) / table.prob(a, b) - 1)),
        1e-14);
    assertEquals(
        0,
        table.expectation(
            (a, b) -> Math.abs(y.prob(b) * table.givenColumn(b).prob(a) / table.prob(a, b) - 1)),
        1e-14);
    assertEquals(
        table.getEntropy(),
        x.getEntropy() + x.expectation(a -> table.givenRow(a).getEntropy()),
        1e-13);
    assertEquals(table.getEntropy(), -table.expectation((a, b) -> table.logProb(row(a, b))), 1e-13);
    assertEquals(
        x.getEntropy() + y.getEntropy() - table.getEntropy(), table.getMutualInformation(), 1e-13);
  }

  /** Cov(X, Y) is half the mean product of the differences between two independent pairs. */
  @Property(seed = Laws.SEED)
  void covarianceAgreesWithItsPairwiseForm(@ForAll(ANY) JointTable table) {
    double cross = table.expectation((a, b) -> table.expectation((c, d) -> (a - c) * (b - d))) / 2;
    double[][] covariance = table.getCovariance();
    double sds = Math.sqrt(covariance[0][0]) * Math.sqrt(covariance[1][1]);
    assertEquals(cross, covariance[0][1], 1e-13 * sds);
    Laws.assertClose(cross / sds, table.getCorrelation(), 1e-13);
  }

  @Property(seed = Laws.SEED)
  void productOfMarginalsIsIndependent(@ForAll(ANY) JointTable table) {
    JointTable product =
        JointTable.ofIndependent(table.getRowMarginal(), table.getColumnMarginal());
    assertTrue(product.isIndependent());
    assertEquals(0, product.getMutualInformation(), 1e-14);
    assertArrayEquals(
        table.getRowMarginal().getProbs(), product.getRowMarginal().getProbs(), 1e-15);
    assertArrayEquals(
        table.getColumnMarginal().getProbs(), product.getColumnMarginal().getProbs(), 1e-15);
  }

  @Example
  void workedExamples() {
    JointTable apart =
        JointTable.of(
            HEADS, HEADS, new double[][] {{0.05, 0.1, 0.05}, {0.15, 0.3, 0.15}, {0.05, 0.1, 0.05}});
    assertArrayEquals(row(0.2, 0.6, 0.2), apart.getRowMarginal().getProbs(), 1e-15);
    assertArrayEquals(row(0.25, 0.5, 0.25), apart.getColumnMarginal().getProbs(), 1e-15);
    assertTrue(apart.isIndependent());
    assertEquals(0, apart.getMutualInformation(), 1e-15);
    JointTable tied = JointTable.of(HEADS, HEADS, DIAGONAL);
    assertFalse(tied.isIndependent());
    assertEquals(1, tied.getCorrelation());
    assertEquals(0.5, tied.getCrossCovariance());
    assertArrayEquals(row(1, 1), tied.getMean());
    Laws.assertRelative(1.039720770839918, tied.getMutualInformation(), 1e-15);
  }

  @Example
  void correlationIgnoresUnitsAndOffsets() {
    assertEquals(
        -1,
        JointTable.of(row(1e300, 0, -1e300), row(0, 1e-300, 2e-300), DIAGONAL).getCorrelation(),
        1e-15);
    double[] far = {1e16, 1e16 + 2};
    assertEquals(
        1, JointTable.ofCounts(far, far, new int[][] {{1, 0}, {0, 1}}).getCrossCovariance());
    assertEquals(
        Double.NaN, JointTable.ofCounts(row(0.1), BITS, new int[][] {{1, 2}}).getCorrelation());
  }

  @Example
  void rareEventCanShowDependence() {
    assertFalse(
        JointTable.ofCounts(BITS, BITS, new double[][] {{1, 0}, {0, 1e-12}}).isIndependent());
  }

  @Example
  void pValueIsThatOfPearsonsTest() {
    long[][] counts = {{30, 14, 9}, {22, 31, 17}};
    double expected = ChiSquareTest.withDefaults().test(counts).getPValue();
    Laws.assertRelative(
        expected, JointTable.ofCounts(BITS, HEADS, counts).independencePValue(123), 1e-12);
    long[][] withEmptyRow = {counts[0], {0, 0, 0}, counts[1]};
    Laws.assertRelative(
        expected, JointTable.ofCounts(HEADS, HEADS, withEmptyRow).independencePValue(123), 1e-12);
    assertEquals(
        1, JointTable.ofCounts(row(0), HEADS, new long[][] {counts[0]}).independencePValue(53));
  }

  @Example
  void orderOfRowsAndColumnsDoesNotMatter() {
    assertEquals(
        JointTable.ofCounts(BITS, BITS, new int[][] {{1, 2}, {4, 1}}),
        JointTable.ofCounts(row(1, 0, 1), row(1, 0), new int[][] {{1, 1}, {2, 1}, {0, 3}}));
  }

  @Example
  void badTableIsRefused() {
    assertRefused(
        "probs", p -> JointTable.of(BITS, BITS, new double[][] {{0.5, 0}, {0, p}}), -0.5, 0.6);
    assertRefused("probs[1]", p -> JointTable.of(BITS, BITS, new double[][] {{0.5, 0}, {0.5}}));
    assertRefused("probs", p -> JointTable.of(BITS, HEADS, DIAGONAL));
    assertRefused("probs", p -> JointTable.of(row(), row(), new double[0][]));
    assertRefused("counts", c -> JointTable.ofCounts(row(0), row(0), new double[][] {{c}}), 0, -1);
    assertRefused(
        "columnValues",
        y -> JointTable.of(HEADS, row(0, 1, y), DIAGONAL),
        Double.POSITIVE_INFINITY);
    JointTable table = JointTable.ofCounts(BITS, row(0, 1e39), new int[][] {{1, 1}, {0, 0}});
    assertRefused("givenRow: x", table::givenRow, 1, 0.5);
    assertRefused("givenColumn: y", table::givenColumn, 1);
    assertRefused("observations", n -> table.independencePValue(0));
    assertThrows(IllegalArgumentException.class, () -> table.fill(source(1), new float[2]));
    double[] many = IntStream.range(0, 65_536).asDoubleStream().toArray();
    ProbabilityTable wide = ProbabilityTable.ofCounts(many, many);
    assertRefused("2^24 cells", x -> JointTable.ofIndependent(wide, wide));
  }
}
