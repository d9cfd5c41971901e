package dev.variate.rv;

import static dev.variate.rv.RandomVariables.boxMuller;
import static dev.variate.rv.RandomVariables.expectation;
import static dev.variate.rv.RandomVariables.variance;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.variate.properties.Laws;
import dev.variate.random.Pcg32;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;

class WorkedExamplesTest {
  private static final double[] HALVES = {0.5, 0.5};

  @Test
  void fairDie() {
    double[] faces = {1, 2, 3, 4, 5, 6};
    Laws.assertRelative(3.5, expectation(faces, repeated(1.0 / 6, 6)), 1e-15);
    Laws.assertRelative(35.0 / 12, variance(faces, repeated(1.0 / 6, 6)), 1e-15);
  }

  @Test
  void bernoulliAndPointMass() {
    double[] bits = {0, 1};
    Laws.assertRelative(0.3, expectation(bits, new double[] {0.7, 0.3}), 1e-15);
    Laws.assertRelative(0.21, variance(bits, new double[] {0.7, 0.3}), 1e-15);
    assertEquals(0, variance(new double[] {0.1, 1e308}, new double[] {1, 0}));
  }

  @Test
  void aLargeMeanCostsNoAccuracy() {
    assertEquals(0.25, variance(new double[] {1e9, 1e9 + 1}, HALVES));
    assertEquals(
        0.25, variance(new double[] {1e9, 1e9 + 1}, new double[] {0.5, 0.5 + 5e-10}), 1e-8);
    assertEquals(1, variance(new double[] {1e16, 1e16 + 2}, HALVES));
    assertEquals(0, variance(repeated(1e9 + 0.1, 10), repeated(0.1, 10)));
    assertEquals(1e9 + 0.1, expectation(repeated(1e9 + 0.1, 10), repeated(0.1, 10)));
  }

  @Test
  void countsAreToldWhereToGo() {
    Exception refusal =
        assertThrows(
            IllegalArgumentException.class,
            () -> expectation(HALVES, new double[] {25_000, 75_000}));
    assertEquals(
        "probs must sum to 1 (within 1e-9), was 100000.0; for counts use ofCounts",
        refusal.getMessage());
  }

  @Test
  void boxMullerAtKnownPoints() {
    assertPair(Math.sqrt(2), Math.sqrt(2), boxMuller(1 - Math.exp(-2), 0.125));
    assertPair(0, 2, boxMuller(1 - Math.exp(-2), 0.25));
    assertEquals(new NormalPair(0, 0), boxMuller(0, 0.3));
    assertEquals(Math.sqrt(106 * Math.log(2)), boxMuller(1 - 0x1p-53, 0).z0(), 1e-14);
  }

  @Test
  void boxMullerRefusesWhatIsNoUniform() {
    for (double bad : new double[] {1, -0.1, Double.NaN}) {
      assertThrows(IllegalArgumentException.class, () -> boxMuller(bad, 0.5));
      assertThrows(IllegalArgumentException.class, () -> boxMuller(0.5, bad));
    }
  }

  @Test
  void normalNeitherUsesNorClearsTheSpare() {
    double[] z = RandomVariables.normal(Pcg32.of(0), 4);
    Pcg32 rng = Pcg32.of(0);
    assertEquals(z[0], rng.nextNormal());
    assertEquals(z[2], RandomVariables.normal(rng, 1)[0]);
    assertEquals(z[1], rng.nextNormal());
  }

  private static void assertPair(double z0, double z1, NormalPair pair) {
    assertEquals(z0, pair.z0(), 1e-15);
    assertEquals(z1, pair.z1(), 1e-15);
  }

  private static double[] repeated(double value, int n) {
    return DoubleStream.generate(() -> value).limit(n).toArray();
  }
}
