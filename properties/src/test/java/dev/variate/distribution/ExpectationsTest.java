package dev.variate.distribution;

import static dev.variate.properties.Laws.assertRelative;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.variate.properties.Laws;
import dev.variate.random.Pcg32;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class ExpectationsTest {
  private static final double INFINITY = Double.POSITIVE_INFINITY;
  private static final Normal NORMAL = Normal.standard();

  @Test
  void smoothFunctions() {
    assertRelative(3, NORMAL.expectation(x -> x * x * x * x), 1e-13);
    assertRelative(Math.exp(50), Normal.of(0, 10).expectation(Math::exp), 1e-12);
    assertRelative(Math.exp(-0.5), Expectations.of(NORMAL, Math::cos), 1e-13);
    assertRelative(1e-6, Normal.of(1000, 1e-3).expectation(x -> (x - 1000) * (x - 1000)), 1e-9);
    assertRelative(0.5, Normal.of(0, 30).expectation(x -> Math.exp(x) / (1 + Math.exp(x))), 1e-12);
    assertEquals(0, NORMAL.expectation(x -> 0));
  }

  @Property(seed = Laws.SEED, tries = 100)
  void kinksAndJumpsAnywhere(@ForAll long seed) {
    double at = 3 * NORMAL.sample(Pcg32.of(seed));
    assertRelative(NORMAL.sf(at), NORMAL.expectation(x -> x > at ? 1 : 0), 1e-11);
    assertRelative(
        NORMAL.prob(at) - at * NORMAL.sf(at), NORMAL.expectation(x -> Math.max(0, x - at)), 1e-11);
  }

  @Test
  void findsEveryIntervalOfAThousandthOfTheMass() {
    for (double p = 0.001; p < 0.99; p += 0.0123) {
      double low = NORMAL.quantile(p);
      double high = NORMAL.quantile(p + 0.001);
      assertRelative(0.001, NORMAL.expectation(x -> x > low && x < high ? 1 : 0), 1e-9);
    }
  }

  @Test
  void staircase() {
    assertRelative(1 / Math.expm1(1), Exponential.ofRate(1).expectation(Math::floor), 1e-11);
  }

  @Test
  void polesAndHeavyTails() {
    assertRelative(2, Uniform.of(0, 1).expectation(x -> 1 / Math.sqrt(x)), 1e-12);
    assertRelative(-1, Uniform.of(0, 1).expectation(x -> Math.log(1 - x)), 1e-12);
    assertRelative(101, Pareto.ofScaleShape(1, 1.01).expectation(x -> x), 1e-11);
  }

  @Test
  void divergentIntegrals() {
    assertEquals(Double.NaN, Cauchy.of(0, 1).expectation(x -> x));
    assertEquals(INFINITY, Cauchy.of(0, 1).expectation(x -> x * x));
    assertEquals(INFINITY, Pareto.ofScaleShape(1, 1).expectation(x -> x));
    assertEquals(-INFINITY, Exponential.ofRate(1).expectation(x -> -1 / x));
    assertEquals(INFINITY, NORMAL.expectation(x -> x > 3 ? INFINITY : 0));
    assertEquals(Double.NaN, NORMAL.expectation(Math::log));
  }

  @Test
  void refusesWhatItCannotIntegrate() {
    assertThrows(IllegalArgumentException.class, () -> NORMAL.expectation(x -> Math.sin(1e9 * x)));
    assertThrows(
        IllegalArgumentException.class, () -> Pareto.ofScaleShape(1, 1e-3).expectation(Math::log));
  }
}
