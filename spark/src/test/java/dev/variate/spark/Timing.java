package dev.variate.spark;

import static dev.variate.spark.VariateFunctions.draw;
import static dev.variate.spark.VariateFunctions.moments;
import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.randn;
import static org.apache.spark.sql.functions.sum;
import static org.apache.spark.sql.functions.var_samp;

import dev.variate.distribution.Normal;
import java.util.Arrays;
import java.util.Locale;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;

/** Times our functions beside Spark's own, as whole queries over one partition. */
public final class Timing {
  private static final long ROWS = 10_000_000;
  private static final int WARMUPS = 8; // the JIT is busy with Spark itself at first
  private static final int MEASUREMENTS = 5;

  private Timing() {}

  /** Prints a table of nanoseconds per row. */
  public static void main(String[] args) {
    SparkSession spark = SparkSession.builder().getOrCreate();
    System.out.printf(
        "Spark %s, JDK %s, nanoseconds per row%n%n", spark.version(), Runtime.version());
    System.out.println("| Function | Its time | Spark's | Its time | Ratio |");
    System.out.println("|---|--:|---|--:|--:|");
    Dataset<Long> ids = spark.range(0, ROWS, 1, 1);
    Column id = col("id");
    compare("draw", total(ids, draw(Normal.standard(), 1, id)), "randn", total(ids, randn(1)));
    compare("moments", ids.agg(moments(id)), "var_samp", ids.agg(var_samp(id)));
    spark.stop();
  }

  private static Dataset<Row> total(Dataset<Long> ids, Column values) {
    return ids.select(values.as("x")).agg(sum("x"));
  }

  private static void compare(String name, Dataset<Row> ours, String peerName, Dataset<Row> peer) {
    double ourTime = nanosPerRow(ours);
    double peerTime = nanosPerRow(peer);
    System.out.printf(
        Locale.ROOT,
        "| `%s` | %.1f | `%s` | %.1f | %.2f |%n",
        name,
        ourTime,
        peerName,
        peerTime,
        peerTime / ourTime);
  }

  private static double nanosPerRow(Dataset<Row> query) {
    double[] times = new double[WARMUPS + MEASUREMENTS];
    for (int i = 0; i < times.length; i++) {
      long start = System.nanoTime();
      query.select("*").collectAsList(); // a new plan, so that no earlier shuffle is reused
      times[i] = (double) (System.nanoTime() - start) / ROWS;
    }
    Arrays.sort(times, WARMUPS, times.length);
    return times[WARMUPS + MEASUREMENTS / 2];
  }
}
