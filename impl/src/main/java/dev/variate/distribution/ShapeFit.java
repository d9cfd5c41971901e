package dev.variate.distribution;

import dev.variate.distribution.kernel.Shapes;
import dev.variate.internal.Portable;
import dev.variate.internal.Stirling;
import java.util.Arrays;
import org.apache.commons.numbers.core.Sum;

/**
 * Maximum-likelihood shapes of the gamma and Dirichlet distributions. The data enter through their
 * mean and their spread, ln(mean) - mean(ln x), which is summed from terms that cannot cancel.
 */
final class ShapeFit {
  /** Newton's method reaches every digit in this many steps from either start used here. */
  private static final int STEPS = 6;

  private final double mean;
  private final double spread;

  /** Summarizes positive data. */
  ShapeFit(FitData data) {
    double centre = data.mean();
    mean = centre;
    spread = data.mean(x -> Stirling.deviance(centre, x) / centre);
  }

  double mean() {
    return mean;
  }

  /** Solves ln a - digamma(a) = spread, which is nearly linear in 1 / a (Minka 2002). */
  double gammaShape() {
    double inverse = 2 * spread;
    for (int i = 0; i < STEPS; i++) {
      inverse -= (Stirling.digammaGap(1 / inverse) - spread) / Stirling.trigammaGap(1 / inverse);
    }
    return 1 / inverse;
  }

  /**
   * Returns the shapes for the columns of points on the simplex. Each shape follows from the total
   * (Minka 2000, "Estimating a Dirichlet distribution"), so only that is searched for. The
   * likelihood is strictly concave, which makes the root unique.
   */
  static double[] dirichletShapes(String name, ShapeFit... columns) {
    double total =
        Roots.ofRising(
            guess ->
                -Sum.of(
                        Arrays.stream(columns)
                            .mapToDouble(column -> column.surplus(guess))
                            .toArray())
                    .getAsDouble(),
            Shapes.MIN,
            Shapes.MAX);
    if (total == Shapes.MAX) {
      throw new IllegalArgumentException(
          name + ": the data must vary enough for shapes below 1e150");
    }
    return Arrays.stream(columns).mapToDouble(column -> column.shapeAt(total)).toArray();
  }

  /** Returns shape / total - mean. Over the columns this sums to 0 at the estimate. */
  private double surplus(double total) {
    double shape = shapeAt(total);
    if (shape < 1) {
      return shape / total - mean;
    }
    // The same quantity, without the subtraction that loses a digit per power of ten in the total.
    return mean
        * StrictMath.expm1(Stirling.digammaGap(shape) - Stirling.digammaGap(total) - spread);
  }

  /** Solves digamma(a) = digamma(total) + mean(ln x), from Minka's start. */
  private double shapeAt(double total) {
    double target = digamma(total) + Portable.log(mean) - spread;
    double a = target >= -2.22 ? Portable.exp(target) + 0.5 : -1 / (target + Gumbel.EULER);
    for (int i = 0; i < STEPS; i++) {
      a -= a * (digamma(a) - target) * (a / (a + Stirling.trigammaGap(a)));
    }
    return a;
  }

  private static double digamma(double x) {
    return Portable.log(x) - Stirling.digammaGap(x);
  }
}
