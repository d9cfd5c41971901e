package dev.variate.spark;

import static dev.variate.spark.VariateFunctions.draw;
import static java.util.Comparator.comparing;
import static java.util.Comparator.naturalOrder;
import static java.util.Comparator.nullsFirst;
import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.randn;
import static org.apache.spark.sql.functions.xxhash64;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.variate.distribution.Dirichlet;
import dev.variate.distribution.Gamma;
import dev.variate.distribution.Normal;
import dev.variate.distribution.Poisson;
import java.util.Arrays;
import java.util.List;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.Test;

class DrawTest {
  private static final SparkSession SPARK = SparkSession.builder().getOrCreate();
  private static final Column ID = col("id");
  private static final Gamma GAMMA = Gamma.ofShapeRate(2.5, 1);
  private static final Poisson POISSON = Poisson.of(30);
  private static final Dirichlet DIRICHLET = Dirichlet.of(new double[] {1, 2, 3});
  private static final Column[] DRAWS = {
    ID, draw(GAMMA, 7, ID), draw(POISSON, 8, ID), draw(DIRICHLET, 9, ID)
  };

  @Test
  void rowsAreTheSameWithAnyPartitioning() {
    List<Row> rows = byId(ids(1).select(DRAWS));
    assertEquals(rows, byId(ids(3).select(DRAWS)));
    assertEquals(rows, byId(ids(64).select(DRAWS)));
    assertEquals(rows, byId(ids(3).repartition(5).select(DRAWS)));
    assertNotEquals(byId(ids(1).select(ID, randn(7))), byId(ids(3).select(ID, randn(7))));
  }

  @Test
  void rowIsTheFirstDrawOfItsSource() {
    for (Row row : SPARK.range(-50, 50).select(DRAWS).collectAsList()) {
      long id = row.getLong(0);
      assertEquals(GAMMA.sample(RowSource.of(7, id)), row.getDouble(1));
      assertEquals(POISSON.sample(RowSource.of(8, id)), row.getInt(2));
      double[] point = DIRICHLET.sample(RowSource.of(9, id));
      assertEquals(Arrays.stream(point).boxed().toList(), row.getList(3));
    }
  }

  @Test
  void neighbouringIdsAndSeedsGiveIndependentNormals() {
    int n = 200_000;
    Row found =
        SPARK
            .range(-n / 2, n / 2)
            .select(
                normal(1, ID).as("z"),
                normal(1, ID.plus(1)).as("next"),
                normal(1, ID.multiply(-1).minus(1)).as("mirror"),
                normal(2, ID).as("other"))
            .selectExpr(
                "avg(z)",
                "(var_samp(z) - 1) / sqrt(2)",
                "kurtosis(z) / sqrt(24)",
                "corr(z, next)",
                "corr(z, mirror) / sqrt(2)", // each pair occurs twice
                "corr(z, other)")
            .first();
    for (int i = 0; i < found.size(); i++) {
      assertEquals(0, found.getDouble(i), 4 / Math.sqrt(n), found.schema().fieldNames()[i]);
    }
  }

  @Test
  void nullIdGivesNull() {
    List<Row> rows = byId(SPARK.sql("SELECT * FROM VALUES 1L, NULL AS t(id)").select(DRAWS));
    for (int i = 0; i < DRAWS.length; i++) {
      assertNull(rows.get(0).get(i));
      assertNotNull(rows.get(1).get(i));
    }
  }

  @Test
  void everyIntegerTypeGivesTheSameDraw() {
    List<Row> rows = SPARK.range(-3, 3).select(normal(1, ID)).collectAsList();
    for (String type : List.of("int", "smallint", "tinyint")) {
      assertEquals(rows, SPARK.range(-3, 3).select(normal(1, ID.cast(type))).collectAsList());
    }
  }

  @Test
  void hashedKeysAndExtremeIdsDiffer() {
    Dataset<Long> extremes =
        SPARK.range(Long.MIN_VALUE, Long.MIN_VALUE + 2).union(SPARK.range(-2, 2));
    Dataset<Row> hashes = ids(1).select(xxhash64(ID.cast("string")));
    Dataset<Row> ids = SPARK.sql("SELECT 9223372036854775807 AS id").union(extremes.toDF());
    assertEquals(2007, ids.union(hashes).select(normal(1, ID)).distinct().count());
  }

  @Test
  void worksInSql() {
    SPARK.udf().register("noise", VariateFunctions.drawFunction(GAMMA, 7));
    assertEquals(
        GAMMA.sample(RowSource.of(7, 5)), SPARK.sql("SELECT noise(5)").first().getDouble(0));
  }

  @Test
  void refusesIdsThatAreNotIntegers() {
    for (String type : List.of("double", "string")) {
      Dataset<Row> draws = SPARK.range(1).select(normal(1, ID.cast(type)));
      String message = assertThrows(Exception.class, draws::collectAsList).getMessage();
      assertTrue(message.contains("id must be an integer column"), message);
    }
  }

  private static Column normal(long seed, Column id) {
    return draw(Normal.standard(), seed, id);
  }

  private static Dataset<Long> ids(int partitions) {
    return SPARK.range(-1000, 1000, 1, partitions);
  }

  private static List<Row> byId(Dataset<Row> rows) {
    return rows.collectAsList().stream()
        .sorted(comparing(row -> row.<Long>getAs(0), nullsFirst(naturalOrder())))
        .toList();
  }
}
