package dev.variate.distribution;

import dev.variate.distribution.kernel.NormalKernel;
import dev.variate.internal.Checks;
import dev.variate.internal.Probabilities;
import java.util.Arrays;
import java.util.function.DoublePredicate;
import java.util.function.DoubleUnaryOperator;
import org.apache.commons.numbers.core.Sum;
import org.jspecify.annotations.Nullable;

/**
 * Checked input of a {@code fit}. Every method takes the caller's name, such as {@code
 * "Normal.fit"}, for its errors. Null weights count each point once. A point of weight 0 must be
 * finite, and is otherwise ignored.
 */
final class FitData {
  private final String name;
  private final double[] values;

  /** Null if every value has an equal share. */
  private final double @Nullable [] shares;

  private final double equalShare;

  private FitData(String name, double[] values, double @Nullable [] shares) {
    this.name = name;
    this.values = values;
    this.shares = shares;
    equalShare = 1.0 / values.length;
  }

  /** Accepts one or more finite values. The array is neither copied nor changed. */
  static FitData of(String name, double[] values, double @Nullable [] weights) {
    Checks.notEmpty(name + ": values", values.length);
    Checks.allFinite(name + ": values", values);
    return new FitData(
        name,
        values,
        weights == null
            ? null
            : Probabilities.shares(name + ": weights", weights(name, weights, values.length)));
  }

  /** Accepts one finite, non-negative weight per point, and returns them. They may all be 0. */
  static double[] weights(String name, double @Nullable [] weights, int points) {
    if (weights == null) {
      double[] ones = new double[points];
      Arrays.fill(ones, 1);
      return ones;
    }
    Checks.length(name + ": weights", weights.length, points);
    return Checks.allNonNegative(name + ": weights", weights);
  }

  /**
   * Returns the larger of an estimated sd and the root of a variance floor, refusing 0.
   *
   * @param what the data that did not vary, such as "values" or "column 3"
   */
  static double flooredSd(String name, String what, double sd, double varianceFloor) {
    double floored =
        Math.max(sd, Math.sqrt(Checks.nonNegative(name + ": varianceFloor", varianceFloor)));
    if (floored == 0) {
      throw new IllegalArgumentException(
          name + ": " + what + " must vary, but the variance was 0; pass a varianceFloor");
    }
    return floored;
  }

  /** Refuses a value that breaks a rule such as "be positive". */
  FitData require(String rule, DoublePredicate holds) {
    for (int i = 0; i < values.length; i++) {
      if (share(i) > 0 && !holds.test(values[i])) {
        throw Checks.refusal(name + ": values[" + i + "]", rule, values[i]);
      }
    }
    return this;
  }

  /** Refuses data whose values are all equal. */
  FitData requireSpread() {
    if (min() == max()) {
      throw new IllegalArgumentException(name + ": values must vary, but all were " + min());
    }
    return this;
  }

  /** Refuses a negative value, and data whose values are all 0. */
  FitData requireMagnitudes() {
    if (require("not be negative", x -> x >= 0).max() == 0) {
      throw new IllegalArgumentException(name + ": values must not all be 0");
    }
    return this;
  }

  /** Returns ln(x / least) for each x, refusing values that are not positive or do not vary. */
  FitData logsOverLeast() {
    double least = require("be positive", x -> x > 0).requireSpread().min();
    return map(x -> Scales.logRatio(x, least));
  }

  /** Returns (x - location) / scale for each x. */
  FitData standardized(double location, double scale) {
    return map(x -> NormalKernel.standardize(x, location, scale));
  }

  /** Returns the share of the weight that lies on one value. */
  double shareAt(double value) {
    return mean(x -> x == value ? 1 : 0);
  }

  /** Returns the weighted median, or the midpoint of the medians where there are many. */
  double median() {
    double[] sorted = values.clone();
    Arrays.sort(sorted);
    double first = firstWhere(sorted, m -> mean(x -> x <= m ? 1 : -1) >= 0);
    double last = firstWhere(sorted, m -> mean(x -> x <= m ? 1 : -1) > 0);
    return first == last ? first : first / 2 + last / 2;
  }

  private static double firstWhere(double[] sorted, DoublePredicate holds) {
    int last = sorted.length - 1;
    return sorted[IntSearch.least(i -> holds.test(sorted[i]), 0, last, last / 2)];
  }

  /** Returns the images of the values under f, with the same weights. */
  FitData map(DoubleUnaryOperator f) {
    double[] images = new double[values.length];
    Arrays.setAll(images, i -> share(i) > 0 ? f.applyAsDouble(values[i]) : 0);
    return new FitData(name, images, shares);
  }

  /** Returns the weighted mean of f. */
  double mean(DoubleUnaryOperator f) {
    Sum sum = Sum.create();
    for (int i = 0; i < values.length; i++) {
      if (share(i) > 0) {
        sum.add(share(i) * f.applyAsDouble(values[i]));
      }
    }
    return sum.getAsDouble();
  }

  /** Returns the weighted mean, which for equal values is exactly that value. */
  double mean() {
    return Math.max(min(), Math.min(max(), mean(x -> x)));
  }

  /** Returns the population sd, even where its square would overflow or underflow. */
  double sd() {
    double mean = mean();
    double unit = Math.max(Math.abs(min()), Math.abs(max()));
    double inverse = Math.scalb(1.0, -Math.getExponent(unit)); // a power of 2 scales exactly
    double drift = mean(x -> x * inverse - mean * inverse);
    double variance =
        mean(x -> {
          double deviation = x * inverse - mean * inverse - drift;
          return deviation * deviation;
        });
    return Math.sqrt(variance) / inverse;
  }

  double min() {
    return extreme(1);
  }

  double max() {
    return extreme(-1);
  }

  private double share(int index) {
    return shares == null ? equalShare : shares[index];
  }

  private double extreme(int sign) {
    double least = Double.POSITIVE_INFINITY;
    for (int i = 0; i < values.length; i++) {
      if (share(i) > 0 && sign * values[i] < least) {
        least = sign * values[i];
      }
    }
    return sign * least;
  }
}
