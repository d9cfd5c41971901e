package dev.variate.distribution;

import dev.variate.internal.Checks;
import dev.variate.internal.Linear;
import dev.variate.stats.Rows;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Checked input of the {@code fit} of a discrete family. Null weights count each value once. */
final class CountData {
  private CountData() {}

  /** Accepts one or more values in [least, most]. */
  static FitData of(String name, int[] values, double @Nullable [] weights, int least, int most) {
    requireWithin(name, values, least, most);
    return FitData.of(name, Arrays.stream(values).asDoubleStream().toArray(), weights);
  }

  /** Returns the total weight of each class. */
  static double[] tally(String name, int classes, int[] values, double @Nullable [] weights) {
    requireWithin(name, values, 0, Checks.atLeast(name + ": classes", classes, 1) - 1);
    double[] checked = FitData.weights(name, weights, values.length);
    double[] totals = new double[classes];
    for (int i = 0; i < values.length; i++) {
      totals[values[i]] += checked[i];
    }
    return totals;
  }

  /** Adds a pseudo-count to each total, and returns probabilities in proportion to them. */
  static ClassTable smoothed(String name, double[] totals, double pseudoCount) {
    Checks.nonNegative(name + ": pseudoCount", pseudoCount);
    Arrays.setAll(totals, i -> totals[i] + pseudoCount);
    double largest = Arrays.stream(totals).max().orElseThrow();
    if (largest == 0) {
      throw new IllegalArgumentException(
          name + ": the data must not be empty or all of weight 0; pass a pseudoCount");
    }
    Checks.finite(name + ": the total weight of a class", largest);
    return ClassTable.ofWeights(name, totals);
  }

  /** Returns the smoothed share of each class in rows of counts that each sum to n. */
  static Categorical shares(String name, int n, Rows data, double pseudoCount) {
    if (pseudoCount == 0) {
      Checks.notEmpty(name + ": rows", data.getCount());
    }
    double[] row = new double[data.getDimension()];
    double[] totals = new double[row.length];
    for (int i = 0; i < data.getCount(); i++) {
      data.copyRow(i, row, 0);
      if (!sumsTo(n, row, 0, row.length)) {
        throw Checks.refusal(
            name + ": rows[" + i + "]", "hold counts that sum to " + n, Arrays.toString(row));
      }
      Linear.addScaled(data.getWeight(i), row, totals, row.length);
    }
    return new Categorical(smoothed(name, totals, pseudoCount));
  }

  /** Tells whether the values from an offset on are whole, not negative, and sum to n. */
  static boolean sumsTo(int n, double[] values, int offset, int length) {
    double sum = 0;
    for (int i = offset; i < offset + length; i++) {
      if (!(values[i] >= 0 && Math.rint(values[i]) == values[i])) {
        return false;
      }
      sum += values[i];
    }
    return sum == n;
  }

  private static void requireWithin(String name, int[] values, int least, int most) {
    for (int i = 0; i < values.length; i++) {
      if (values[i] < least || values[i] > most) {
        String rule =
            most == Integer.MAX_VALUE ? "be at least " + least : "be in " + least + ".." + most;
        throw Checks.refusal(name + ": values[" + i + "]", rule, values[i]);
      }
    }
  }
}
