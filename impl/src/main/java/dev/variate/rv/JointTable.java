package dev.variate.rv;

import dev.variate.UniformSource;
import dev.variate.distribution.AbstractMultivariateDistribution;
import dev.variate.distribution.kernel.Inversion;
import dev.variate.internal.Checks;
import dev.variate.internal.IncompleteGamma;
import dev.variate.internal.Probabilities;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleBinaryOperator;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.apache.commons.numbers.core.Sum;

/**
 * Two finite random variables together: X picks the row of a table and Y its column. A point is the
 * pair (x, y).
 *
 * <p>Rows and columns are kept in ascending order of their values, and equal ones are joined. A
 * table has at most 2^24 cells. A draw inverts the row-major running sum at one uniform.
 */
public final class JointTable extends AbstractMultivariateDistribution {
  private static final long serialVersionUID = 1;
  private static final String PROBS = "JointTable: probs";
  private static final String ADVICE = "for counts use ofCounts";
  private static final int MAX_CELLS = 1 << 24;

  private final double[] rowValues;
  private final double[] columnValues;

  /** The probabilities, row-major. */
  private final double[] cells;

  private final transient ProbabilityTable rowMarginal;
  private final transient ProbabilityTable columnMarginal;
  private final transient Inversion inversion;

  private JointTable(double[] rows, double[] columns, double[] probs) {
    Probabilities.checkedSum(PROBS, probs, ADVICE);
    Checks.length(PROBS, probs.length, cellCount(rows, columns));
    rowValues = distinct("JointTable: rowValues", rows);
    columnValues = distinct("JointTable: columnValues", columns);
    cells = new double[rowValues.length * columnValues.length];
    int[] places = Arrays.stream(columns).mapToInt(y -> Atoms.find(columnValues, y)).toArray();
    for (int i = 0, at = 0; i < rows.length; i++) {
      int start = Atoms.find(rowValues, rows[i]) * columnValues.length;
      for (int place : places) {
        cells[start + place] += probs[at++];
      }
    }
    rowMarginal = marginal(rowValues, this::row);
    columnMarginal = marginal(columnValues, this::column);
    inversion = Inversion.of(cells);
  }

  /**
   * Returns the table in which {@code probs[i][j]} is P(X = rowValues[i], Y = columnValues[j]). The
   * probabilities must sum to 1 within 1e-9, and are divided by their sum.
   */
  public static JointTable of(double[] rowValues, double[] columnValues, double[][] probs) {
    double[] flat = flatten(PROBS, rowValues, columnValues, probs);
    return new JointTable(rowValues, columnValues, Probabilities.normalized(PROBS, flat, ADVICE));
  }

  /** Returns the table of counts or weights: finite, not negative, and not all 0. */
  public static JointTable ofCounts(double[] rowValues, double[] columnValues, double[][] counts) {
    String name = "JointTable: counts";
    double[] flat = flatten(name, rowValues, columnValues, counts);
    return new JointTable(rowValues, columnValues, Probabilities.shares(name, flat));
  }

  /** Returns {@link #ofCounts(double[], double[], double[][])}. */
  public static JointTable ofCounts(double[] rowValues, double[] columnValues, long[][] counts) {
    return ofCounts(
        rowValues, columnValues, Arrays.stream(counts).map(Counts::widen).toArray(double[][]::new));
  }

  /** Returns {@link #ofCounts(double[], double[], double[][])}. */
  public static JointTable ofCounts(double[] rowValues, double[] columnValues, int[][] counts) {
    return ofCounts(
        rowValues, columnValues, Arrays.stream(counts).map(Counts::widen).toArray(double[][]::new));
  }

  /** Returns the table of two independent variables, whose cells are products. */
  public static JointTable ofIndependent(ProbabilityTable x, ProbabilityTable y) {
    return new JointTable(x.getValues(), y.getValues(), products(x, y));
  }

  /** Returns the table of X alone. Its values are those of the rows. */
  public ProbabilityTable getRowMarginal() {
    return rowMarginal;
  }

  /** Returns the table of Y alone. Its values are those of the columns. */
  public ProbabilityTable getColumnMarginal() {
    return columnMarginal;
  }

  /** Returns the probabilities, in ascending order of the row and column values. */
  public double[][] getProbs() {
    return IntStream.range(0, rowValues.length).mapToObj(this::row).toArray(double[][]::new);
  }

  /** Returns the table of Y given X = x, which must have positive probability. */
  public ProbabilityTable givenRow(double x) {
    checkPossible("givenRow: x", rowMarginal, x);
    return ProbabilityTable.ofCounts(columnValues, row(Atoms.find(rowValues, x)));
  }

  /** Returns the table of X given Y = y, which must have positive probability. */
  public ProbabilityTable givenColumn(double y) {
    checkPossible("givenColumn: y", columnMarginal, y);
    return ProbabilityTable.ofCounts(rowValues, column(Atoms.find(columnValues, y)));
  }

  /** Returns P(X = x, Y = y). */
  public double prob(double x, double y) {
    int row = Atoms.find(rowValues, x);
    int column = Atoms.find(columnValues, y);
    if (row < 0 || column < 0) {
      return Double.isNaN(x) || Double.isNaN(y) ? Double.NaN : 0;
    }
    return cells[row * columnValues.length + column];
  }

  /** Returns E[f(X, Y)]. The function sees only the pairs of positive probability. */
  public double expectation(DoubleBinaryOperator f) {
    double[] images = new double[cells.length];
    Arrays.setAll(images, k -> cells[k] > 0 ? f.applyAsDouble(xAt(k), yAt(k)) : 0);
    return TableMoments.mean(images, cells, sum(cells));
  }

  /** Tells whether every cell is the product of its marginals, within a relative 1e-9. */
  public boolean isIndependent() {
    double[] products = products(rowMarginal, columnMarginal);
    return IntStream.range(0, cells.length)
        .allMatch(k -> Math.abs(cells[k] - products[k]) <= 1e-9 * products[k] + Double.MIN_NORMAL);
  }

  /**
   * Returns the p-value of Pearson's chi-square test of independence, for a table that holds the
   * shares of this many observations. It is reliable when every cell expects five or more. Empty
   * rows and columns are left out, and no continuity correction is made.
   */
  public double independencePValue(long observations) {
    if (observations < 1) {
      throw Checks.refusal("independencePValue: observations", "be positive", observations);
    }
    double freedom = (possibleCount(rowMarginal) - 1) * (possibleCount(columnMarginal) - 1);
    double[] products = products(rowMarginal, columnMarginal);
    double distance =
        IntStream.range(0, cells.length)
            .filter(k -> products[k] > 0)
            .mapToDouble(k -> (cells[k] - products[k]) / products[k] * (cells[k] - products[k]))
            .sum();
    return freedom == 0
        ? 1
        : IncompleteGamma.upper(freedom / 2, (double) observations * distance / 2);
  }

  /** Returns {@link #independencePValue(long)}. */
  public double independencePValue(int observations) {
    return independencePValue((long) observations);
  }

  @Override
  public int getDimension() {
    return 2;
  }

  @Override
  public double[] getMean() {
    return new double[] {rowMarginal.getMean(), columnMarginal.getMean()};
  }

  @Override
  public double[] getVariance() {
    return new double[] {rowMarginal.getVariance(), columnMarginal.getVariance()};
  }

  @Override
  public double[][] getCovariance() {
    double[] variances = getVariance();
    double cross = getCrossCovariance();
    return new double[][] {{variances[0], cross}, {cross, variances[1]}};
  }

  /** Returns Cov(X, Y), the entry off the diagonal of {@link #getCovariance()}. */
  public double getCrossCovariance() {
    Deviation x = Deviation.of(rowMarginal);
    Deviation y = Deviation.of(columnMarginal);
    return Math.scalb(expectation((a, b) -> x.at(a) * y.at(b)), x.exponent() + y.exponent());
  }

  /** Returns Pearson's correlation, or NaN if either variable is constant. */
  public double getCorrelation() {
    Deviation x = Deviation.of(rowMarginal);
    Deviation y = Deviation.of(columnMarginal);
    double xx = expectation((a, b) -> x.at(a) * x.at(a));
    double xy = expectation((a, b) -> x.at(a) * y.at(b));
    double yy = expectation((a, b) -> y.at(b) * y.at(b));
    // This order cannot underflow, and gives exactly 1 where Y is X.
    return Math.clamp(xy / xx * (Math.sqrt(xx) / Math.sqrt(yy)), -1, 1);
  }

  /** Returns the entropy of the pair, in nats. */
  public double getEntropy() {
    return expectation((x, y) -> 0 - Math.log(prob(x, y)));
  }

  /** Returns the mutual information of X and Y, in nats. */
  public double getMutualInformation() {
    return Math.max(
        0,
        expectation(
            (x, y) -> Math.log(prob(x, y) / rowMarginal.prob(x)) - columnMarginal.logProb(y)));
  }

  @Override
  protected void draw(UniformSource rng, double[] out, int offset) {
    int cell = inversion.sample(rng);
    out[offset] = xAt(cell);
    out[offset + 1] = yAt(cell);
  }

  @Override
  protected void drawAll(UniformSource rng, float[] out, int from, int to) {
    rowMarginal.checkFloatRange();
    columnMarginal.checkFloatRange();
    super.drawAll(rng, out, from, to);
  }

  @Override
  protected double score(double[] points, int offset) {
    return Math.log(prob(points[offset], points[offset + 1]));
  }

  @Override
  protected List<Map.Entry<String, Object>> parameters() {
    return List.of(
        Map.entry("rowValues", rowValues),
        Map.entry("columnValues", columnValues),
        Map.entry("probs", getProbs()));
  }

  private double xAt(int cell) {
    return rowValues[cell / columnValues.length];
  }

  private double yAt(int cell) {
    return columnValues[cell % columnValues.length];
  }

  private double[] row(int i) {
    return Arrays.copyOfRange(cells, i * columnValues.length, (i + 1) * columnValues.length);
  }

  private double[] column(int j) {
    return IntStream.range(0, rowValues.length)
        .mapToDouble(i -> cells[i * columnValues.length + j])
        .toArray();
  }

  private static ProbabilityTable marginal(double[] values, IntFunction<double[]> line) {
    double[] sums = new double[values.length];
    Arrays.setAll(sums, i -> sum(line.apply(i)));
    return ProbabilityTable.ofCounts(values, sums);
  }

  private static double sum(double[] terms) {
    return Sum.of(terms).getAsDouble();
  }

  private static double possibleCount(ProbabilityTable table) {
    return (double) Arrays.stream(table.getProbs()).filter(p -> p > 0).count();
  }

  private static double[] products(ProbabilityTable x, ProbabilityTable y) {
    double[] rows = x.getProbs();
    double[] columns = y.getProbs();
    double[] products = new double[cellCount(rows, columns)];
    Arrays.setAll(products, k -> rows[k / columns.length] * columns[k % columns.length]);
    return products;
  }

  private static double[] flatten(String name, double[] rows, double[] columns, double[][] table) {
    double[] flat = new double[cellCount(rows, columns)];
    Checks.length(name, table.length, rows.length);
    for (int i = 0; i < table.length; i++) {
      String rowName = name + "[" + i + "]";
      Checks.length(rowName, table[i].length, columns.length);
      System.arraycopy(
          Checks.allNonNegative(rowName, table[i]), 0, flat, i * columns.length, columns.length);
    }
    return flat;
  }

  private static int cellCount(double[] rows, double[] columns) {
    if ((long) rows.length * columns.length > MAX_CELLS) {
      throw Checks.refusal(
          "JointTable: the table",
          "have at most 2^24 cells",
          rows.length + " by " + columns.length);
    }
    return rows.length * columns.length;
  }

  private static double[] distinct(String name, double[] values) {
    return Atoms.collect(Checks.allFinite(name, values), new double[values.length]).values;
  }

  private static void checkPossible(String name, ProbabilityTable marginal, double value) {
    if (!(marginal.prob(value) > 0)) {
      throw Checks.refusal(name, "be a value of positive probability", value);
    }
  }

  private Object readResolve() {
    return new JointTable(rowValues, columnValues, cells);
  }
}
