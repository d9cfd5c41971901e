package dev.variate.batch;

import dev.variate.distribution.kernel.PoissonKernel;
import dev.variate.distribution.kernel.Shapes;
import dev.variate.internal.Checks;
import dev.variate.internal.Floats;

/** The closed range of a parameter. */
enum Rule {
  NUMBER(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY, "be a number"),
  FINITE(-Double.MAX_VALUE, Double.MAX_VALUE, "be finite"),
  NON_NEGATIVE(0, Double.MAX_VALUE, "be non-negative and finite"),
  POSITIVE(Double.MIN_VALUE, Double.MAX_VALUE, "be positive and finite"),
  PROBABILITY(0, 1, "be in [0, 1]"),
  SHAPE(Shapes.MIN, Shapes.MAX, "be in [1e-150, 1e150]"),
  RATE(0, PoissonKernel.MAX_RATE, "be in [0, 2.147e9]"),
  /** Ten standard deviations below 2^24. */
  FLOAT_RATE(0, 1.673e7, "be in [0, 1.673e7], so that draws fit a float");

  /** The outermost finite floats of the range. */
  final float firstFloat;

  final float lastFloat;

  private final double low;
  private final double high;
  private final String wording;

  Rule(double low, double high, String wording) {
    this.low = low;
    this.high = high;
    this.wording = wording;
    firstFloat = Floats.atLeast(Math.max(low, -Float.MAX_VALUE));
    lastFloat = -Floats.atLeast(-Math.min(high, Float.MAX_VALUE));
  }

  boolean accepts(double value) {
    return value >= low && value <= high;
  }

  /** Refuses an array of another length, or the first element outside the range. */
  <A> void check(String name, RealType<A> type, A array, int length) {
    type.checkLength(name, array, length);
    int index = type.firstOutside(array, this);
    if (index >= 0) {
      throw Checks.refusal(name + "[" + index + "]", wording, type.get(array, index));
    }
  }
}
