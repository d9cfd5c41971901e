package dev.variate.spark;

import static dev.variate.spark.VariateFunctions.covariance;
import static dev.variate.spark.VariateFunctions.moments;
import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.expr;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AggregatorTest {
  private static final SparkSession SPARK = SparkSession.builder().getOrCreate();

  @BeforeAll
  static void register() {
    SPARK.udf().register("moments", VariateFunctions.momentsFunction());
    SPARK.udf().register("covariance", VariateFunctions.covarianceFunction(2));
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 3, 64})
  void agreeWithSparksOwnAggregates(int partitions) {
    // Group 0 has no x, group 1 has one row, and the others have many, with nulls among them.
    Dataset<Row> rows =
        SPARK
            .range(0, 3000, 1, partitions)
            .selectExpr(
                "if(id < 2, id, 2 + id % 3) AS g",
                "if(id % 7 = 0, NULL, 5 + sin(id)) AS x", "if(id % 11 = 0, NULL, id % 13) AS y");
    rows.createOrReplaceTempView("t");
    assertPairsAgree(
        """
        SELECT moments(x).count, count(x), moments(x).mean, avg(x),
          moments(x).sampleVariance, var_samp(x), moments(y).populationVariance, var_pop(y),
          moments(x).standardError, stddev_samp(x) / sqrt(count(x))
        FROM t GROUP BY g
        """);
    assertPairsAgree(
        """
        SELECT c.count, n, c.mean[1], mean, c.sampleCovariance[0][1], samp,
          c.populationCovariance[1][0], pop, c.correlation[0][1], r
        FROM (
          SELECT covariance(array(x, y)) c, regr_count(y, x) n, regr_avgy(y, x) mean,
            covar_samp(x, y) samp, covar_pop(x, y) pop, corr(x, y) r
          FROM t GROUP BY g)
        """);
  }

  @Test
  void noRowsGiveACountOfZeroAndNulls() {
    Row row = SPARK.range(0).agg(moments(col("id")), covariance(expr("array(id, id)"), 2)).first();
    assertEquals("[[0,null,null,null,null],[0,null,null,null,null]]", row.toString());
  }

  @Test
  void nullPointsAreSkipped() {
    String query =
        "SELECT covariance(p).count FROM VALUES array(1F, 2F), NULL, array(3F, NULL) AS t(p)";
    assertEquals(1, SPARK.sql(query).first().getLong(0));
  }

  @Test
  void largeMeanCostsNoDigits() {
    Row row =
        SPARK
            .range(0, 1000, 1, 3)
            .agg(moments(expr("1e16 + 2 * (id % 2)")).getField("populationVariance"))
            .first();
    assertEquals(1, row.getDouble(0), 1e-12);
  }

  @Test
  void refusesPointsOfAnotherLength() {
    Dataset<Row> query = SPARK.range(1).agg(covariance(expr("array(id, id, id)"), 2));
    String message = assertThrows(Exception.class, query::collectAsList).getMessage();
    assertTrue(message.contains("Covariance: point"), message);
    assertThrows(IllegalArgumentException.class, () -> covariance(col("points"), 0));
  }

  /** Each of our columns is followed by Spark's answer to the same question. */
  private static void assertPairsAgree(String query) {
    List<Row> groups = SPARK.sql(query).collectAsList();
    assertEquals(5, groups.size());
    for (Row row : groups) {
      for (int i = 0; i < row.size(); i += 2) {
        String column = "column " + i + " of " + row;
        assertEquals(row.isNullAt(i + 1), row.isNullAt(i), column);
        if (row.get(i) instanceof Number ours && row.get(i + 1) instanceof Number sparks) {
          assertEquals(sparks.doubleValue(), ours.doubleValue(), 1e-12, column);
        }
      }
    }
  }
}
