package dev.variate.properties;

import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;

/** Generators of parameters that mix everyday values with the extremes of a range. */
public final class Parameters {
  private Parameters() {}

  /**
   * Returns values from {@code least} to {@code most}, both positive: each end, 1, values near 1,
   * and values of every magnitude.
   */
  public static Arbitrary<Double> magnitudes(double least, double most) {
    return Arbitraries.randomValue(
        random -> Math.max(least, Math.min(most, magnitude(random, least, most))));
  }

  /** Returns 0 and values of either sign, up to a magnitude of {@code most}. */
  public static Arbitrary<Double> reals(double most) {
    return magnitudes(1 / most, most).flatMap(size -> Arbitraries.of(size, -size, 0.0));
  }

  /** Returns integers from {@code least} to {@code most}, spread as {@link #magnitudes} are. */
  public static Arbitrary<Integer> counts(int least, int most) {
    return magnitudes(1, (double) most - least + 1)
        .map(size -> (int) (least + Math.round(size) - 1));
  }

  /** Returns values strictly between 0 and 1, as small as {@code least} and as near 1 as can be. */
  public static Arbitrary<Double> probabilities(double least) {
    return magnitudes(least, 0x1p52).map(odds -> odds / (1 + odds));
  }

  private static double magnitude(Random random, double least, double most) {
    return switch (random.nextInt(10)) {
      case 0 -> least;
      case 1 -> most;
      case 2 -> 1;
      case 3, 4 -> logUniform(random, least, most);
      default -> logUniform(random, 0.1, 50);
    };
  }

  private static double logUniform(Random random, double low, double high) {
    double u = random.nextDouble();
    return StrictMath.pow(low, 1 - u) * StrictMath.pow(high, u);
  }
}
