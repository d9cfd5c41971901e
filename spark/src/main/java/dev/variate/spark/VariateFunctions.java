package dev.variate.spark;

import dev.variate.Distribution;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.expressions.UserDefinedFunction;
import org.apache.spark.sql.functions;

/**
 * Column functions in the manner of {@link functions}. Each has a twin that returns the function
 * itself, to register for SQL with {@code spark.udf().register(name, function)}.
 */
public final class VariateFunctions {
  private VariateFunctions() {}

  /**
   * Returns a column of draws whose value depends on the seed and the row's id alone, never on
   * partitions, order or retries. It is the first draw from {@code RowSource.of(seed, id)}, and for
   * a null id it is null.
   *
   * <p>The column is an int for a discrete distribution, a double for any other over numbers, and
   * an array of doubles for one over vectors.
   *
   * @param id a column of any integer type; hash other keys with {@code xxhash64}
   */
  public static Column draw(Distribution distribution, long seed, Column id) {
    return drawFunction(distribution, seed).apply(id);
  }

  /** Returns {@link #draw} as a function of the id. */
  public static UserDefinedFunction drawFunction(Distribution distribution, long seed) {
    RowDraw draw = new RowDraw(distribution, seed);
    return functions.udf(draw, draw.type()).withName("draw");
  }

  /**
   * Aggregates numbers into a struct of {@code count}, {@code mean}, {@code sampleVariance}, {@code
   * populationVariance} and {@code standardError}. Nulls are skipped, and a statistic of too few
   * values is null.
   */
  public static Column moments(Column values) {
    return momentsFunction().apply(values);
  }

  /** Returns {@link #moments} as a function of the values. */
  public static UserDefinedFunction momentsFunction() {
    return functions.udaf(new MomentsAggregator(), Encoders.DOUBLE()).withName("moments");
  }

  /**
   * Aggregates arrays of the given length into a struct of {@code count}, {@code mean}, {@code
   * sampleCovariance}, {@code populationCovariance} and {@code correlation}. A point that is null
   * or holds a null is skipped, and a statistic of too few points is null.
   */
  public static Column covariance(Column points, int dimension) {
    return covarianceFunction(dimension).apply(points);
  }

  /** Returns {@link #covariance} as a function of the points. */
  public static UserDefinedFunction covarianceFunction(int dimension) {
    return functions
        .udaf(new CovarianceAggregator(dimension), Encoders.row(CovarianceAggregator.INPUT))
        .withName("covariance");
  }
}
