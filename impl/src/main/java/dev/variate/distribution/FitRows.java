package dev.variate.distribution;

import dev.variate.internal.Checks;
import dev.variate.stats.Moments;
import dev.variate.stats.Rows;
import java.util.Arrays;
import java.util.function.ObjDoubleConsumer;

/** What every multivariate {@code fit} asks of its data. */
final class FitRows {
  private FitRows() {}

  /**
   * Refuses data that is empty, not finite or of no weight. Returns it with the weights scaled by a
   * power of two, so that the greatest is near 1 and no sum of them overflows.
   *
   * @param name the caller, such as "Dirichlet.fit"
   */
  static Rows checked(String name, Rows data) {
    Checks.notEmpty(name + ": data", data.getCount());
    double[] row = new double[data.getDimension()];
    double greatest = 0;
    for (int i = 0; i < data.getCount(); i++) {
      data.copyRow(i, row, 0);
      for (int j = 0; j < row.length; j++) {
        if (!Double.isFinite(row[j])) {
          throw Checks.refusal(name + ": data[" + i + "][" + j + "]", "be finite", row[j]);
        }
      }
      greatest = Math.max(greatest, data.getWeight(i));
    }
    int exponent = Math.getExponent(Checks.positive(name + ": the greatest weight", greatest));
    if (exponent == 0) {
      return data;
    }
    double[] weights = new double[data.getCount()];
    Arrays.setAll(weights, i -> Math.scalb(data.getWeight(i), -exponent));
    return data.withWeights(weights);
  }

  /** Returns the weighted moments of each column. */
  static Moments[] columns(Rows data) {
    Moments[] columns = new Moments[data.getDimension()];
    Arrays.setAll(columns, i -> new Moments());
    forEach(
        data,
        (row, weight) -> {
          for (int i = 0; i < row.length; i++) {
            columns[i].add(row[i], weight);
          }
        });
    return columns;
  }

  /** Passes each point of positive weight, in an array that the next one overwrites. */
  static void forEach(Rows data, ObjDoubleConsumer<double[]> action) {
    double[] row = new double[data.getDimension()];
    for (int i = 0; i < data.getCount(); i++) {
      double weight = data.getWeight(i);
      if (weight > 0) {
        data.copyRow(i, row, 0);
        action.accept(row, weight);
      }
    }
  }
}
