package dev.variate.rv;

import dev.variate.UniformSource;
import dev.variate.internal.BoxMuller;
import dev.variate.internal.Checks;
import dev.variate.internal.Probabilities;
import dev.variate.random.NormalSamplers;

/**
 * The functions that the Python, Rust and Go ports share.
 *
 * <p>A table has as many finite values as probabilities, at least one, and the probabilities are
 * not negative and sum to 1 within 1e-9. They are divided by their sum. Anything else is refused.
 */
public final class RandomVariables {
  private RandomVariables() {}

  /** Returns E[X] of a table. */
  public static double expectation(double[] values, double[] probs) {
    return TableMoments.mean(values, probs, checkedTotal(values, probs));
  }

  /** Returns Var[X] of a table, in two passes, so that a large mean costs no accuracy. */
  public static double variance(double[] values, double[] probs) {
    return TableMoments.variance(values, probs, checkedTotal(values, probs));
  }

  /**
   * Returns r cos theta and r sin theta, where r = sqrt(-2 ln(1 - u1)) and theta = 2 pi u2, for two
   * uniforms in [0, 1).
   */
  public static NormalPair boxMuller(double u1, double u2) {
    double radius = BoxMuller.radius(unit("boxMuller: u1", u1));
    double angle = BoxMuller.angle(unit("boxMuller: u2", u2));
    return new NormalPair(BoxMuller.cosineHalf(radius, angle), BoxMuller.sineHalf(radius, angle));
  }

  /**
   * Returns n standard normals by Box-Muller, whatever the source's own method. It draws whole
   * pairs, drops the last sine when n is odd, and keeps no state.
   */
  public static double[] normal(UniformSource rng, int n) {
    return NormalSamplers.boxMuller().sample(rng, n);
  }

  private static double checkedTotal(double[] values, double[] probs) {
    Checks.length("probs", probs.length, values.length);
    Checks.allFinite("values", values);
    return Probabilities.checkedSum("probs", probs, "for counts use ofCounts");
  }

  private static double unit(String name, double u) {
    if (!(u >= 0 && u < 1)) {
      throw Checks.refusal(name, "be in [0, 1)", u);
    }
    return u;
  }
}
