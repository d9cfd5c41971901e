package dev.variate.batch;

import static dev.variate.properties.Laws.assertRelative;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.variate.distribution.kernel.Inversion;
import dev.variate.distribution.kernel.Softmax;
import dev.variate.random.NormalSamplers;
import dev.variate.random.Sfc64;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

/** Each shortcut falls back on an exact way, which would hide a shortcut that never worked. */
class ShortcutsTest {
  private final Sfc64 rng = Sfc64.of(0);

  @Test
  void aClassIsFoundWithoutNormalizing() {
    for (int classes : new int[] {3, 32, 500}) {
      double[] weights = new double[2 * classes];
      rng.fillUniform(0, 50, weights);
      double[] before = weights.clone();
      double[] probs = Arrays.copyOfRange(weights, classes, 2 * classes);
      double total = Softmax.normalize(probs, classes);
      for (int i = 0; i < 200; i++) {
        double u = rng.uniform();
        assertEquals(
            Inversion.search(probs, classes, u),
            RowInversion.classOf(weights, classes, classes, total, u));
      }
      assertArrayEquals(before, weights);
    }
  }

  @Test
  void aUniformOnABorderGetsTheExactSearch() {
    for (int i = 0; i < 200; i++) {
      double[] weights = {rng.uniform(), rng.uniform(), rng.uniform()};
      double[] probs = weights.clone();
      double total = Softmax.normalize(probs, 3);
      assertEquals(1, RowInversion.classOf(weights.clone(), 0, 3, total, probs[0]));
      assertEquals(0, RowInversion.classOf(weights, 0, 3, total, Math.nextDown(probs[0])));
    }
  }

  @Test
  void theScreenClearsWhatIsInRangeAndNothingElse() {
    float[] values = new float[5000];
    rng.fillUniform(2, 3, values);
    values[0] = 2;
    values[1] = 3;
    for (int at : new int[] {2, 2500, 4999}) {
      for (float bad : new float[] {Math.nextDown(2f), Math.nextUp(3f), Float.NaN}) {
        float[] spoilt = values.clone();
        spoilt[at] = bad;
        assertFalse(Screen.clears(spoilt, 2, 3));
        assertTrue(Screen.clears(values, 2, 3));
      }
    }
  }

  @Test
  void theBitsOfTheLowLogitsAreSet() {
    long expected = -1L << 4 | 0b0110;
    assertEquals(expected, RealType.FLOATS.below(3, new float[] {9, 4, 2, 1, 3, 9}, 1, 4));
    assertEquals(expected, RealType.DOUBLES.below(3, new double[] {9, 4, 2, 1, 3, 9}, 1, 4));
  }

  @Test
  void aSurveyFindsTheTotalAndAFloorThatSparesMostTokens() {
    double[] logits = NormalSamplers.ziggurat().sample(rng, 128_000);
    double max = Arrays.stream(logits).max().orElseThrow();
    double[] weights = Arrays.stream(logits).map(x -> Math.exp((x - max) / 0.4)).toArray();
    double total = Arrays.stream(weights).sum();
    for (int use = 0; use < 2; use++) { // the second finds the first one's scratch
      try (Survey survey = Survey.of(RealType.DOUBLES, logits, 0, logits.length, max, 0.4)) {
        assertRelative(total, survey.total(), 1e-12);
        double floor = survey.floor(0.1 * total);
        double leftOut = Arrays.stream(weights).filter(w -> w < floor).sum() / total;
        assertTrue(leftOut > 0.05 && leftOut < 0.1, () -> "left out " + leftOut);
      }
    }
  }

  @Test
  void aSurveySuitsLongRowsOfOrdinaryScores() {
    assertTrue(Survey.suits(2048, -500, 0.5));
    assertFalse(Survey.suits(2047, 1, 1));
    assertFalse(Survey.suits(2048, -512, 0.5));
    assertFalse(Survey.suits(2048, 0, 1e-100));
    assertFalse(Survey.suits(2048, 0, 1e100));
  }
}
