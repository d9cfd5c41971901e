package dev.variate.distribution;

import static dev.variate.properties.Laws.assertClose;
import static dev.variate.testing.Refusals.assertRefusal;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.variate.MultivariateDistribution;
import dev.variate.NormalSampler;
import dev.variate.UniformSource;
import dev.variate.internal.Floats;
import dev.variate.random.NormalSamplers;
import dev.variate.random.Pcg32;
import dev.variate.random.Sfc64;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Batches that are longer than the pieces in which they are drawn or scored. */
class LongBatchTest {
  private static final int POINTS = 5000;
  private static final Dirichlet DIRICHLET = Dirichlet.of(2, 3, 4);
  private static final MultivariateMixture<Dirichlet> MIXTURE =
      MultivariateMixture.of(new double[] {0.25, 0.75}, DIRICHLET, Dirichlet.of(5, 1, 1));
  private static final List<MultivariateDistribution> FAMILIES =
      List.of(
          DIRICHLET,
          MIXTURE,
          Dirichlet.of(0.5, 0.7, 2),
          DiagonalNormal.of(new double[] {1, 2, 3}, new double[] {3, 2, 1}),
          BoxUniform.of(new double[] {0, 1, 2}, new double[] {1, 3, 7}),
          OneHotCategorical.of(0.2, 0.3, 0.5),
          Multinomial.of(4, 0.2, 0.3, 0.5));

  @Test
  void fillsAreSingleDrawsWhateverTheArrayHeld() {
    for (MultivariateDistribution family : FAMILIES) {
      for (int points : new int[] {1, 10 * POINTS}) {
        double[] out = new double[3 * points + 6];
        Arrays.fill(out, 7);
        family.fill(Sfc64.of(0), out, 3, out.length - 3);
        Sfc64 rng = Sfc64.of(0);
        for (int i = 3; i < out.length - 3; i += 3) {
          assertArrayEquals(family.sample(rng), Arrays.copyOfRange(out, i, i + 3));
        }
        assertEquals(7, out[out.length - 3]);
      }
    }
  }

  @Test
  void vectorsOfOddWidthTakeWholePairsEach() {
    DiagonalNormal standard = DiagonalNormal.of(new double[3], new double[] {1, 1, 1});
    for (NormalSampler pairs : List.of(NormalSamplers.boxMuller(), NormalSamplers.polar())) {
      UniformSource bulk = pairs.over(Pcg32.of(0));
      double[] out = new double[3 * POINTS];
      standard.fill(bulk, out);
      Pcg32 single = Pcg32.of(0);
      for (int i = 0; i < out.length; i += 3) {
        assertArrayEquals(
            Arrays.copyOf(pairs.sample(single, 4), 3), Arrays.copyOfRange(out, i, i + 3));
      }
      assertEquals(single.uniform(), bulk.uniform());
    }
  }

  @Test
  void aMultinomialPointCountsCategoricalDrawsOneByOneOrInBulk() {
    Categorical trial = Categorical.of(0.2, 0.3, 0.5);
    for (int n : new int[] {31, 32, 48}) {
      double[] counts = new double[3];
      Arrays.stream(trial.sample(Sfc64.of(0), n)).forEach(k -> counts[k]++);
      assertArrayEquals(counts, Multinomial.of(n, trial).sample(Sfc64.of(0)));
    }
  }

  @Test
  void scoresAreSingleScores() {
    for (MultivariateDistribution family : FAMILIES) {
      float[] floats = new float[3 * POINTS];
      family.fill(Sfc64.of(0), floats);
      double[] points = Floats.widen(floats);
      double[] scores = new double[POINTS];
      float[] floatScores = new float[POINTS];
      family.logProb(points, scores);
      family.logProb(floats, floatScores);
      for (int i = 0; i < POINTS; i++) {
        assertClose(family.logProb(Arrays.copyOfRange(points, 3 * i, 3 * i + 3)), scores[i], 1e-13);
        assertEquals((float) scores[i], floatScores[i]);
      }
    }
  }

  @Test
  void responsibilitiesAreSingleOnes() {
    double[] points = new double[3 * POINTS];
    MIXTURE.fill(Sfc64.of(0), points);
    double[] shares = new double[2 * POINTS];
    MIXTURE.responsibilities(points, shares);
    for (int i = 0; i < POINTS; i++) {
      assertArrayEquals(
          MIXTURE.responsibilities(Arrays.copyOfRange(points, 3 * i, 3 * i + 3)),
          Arrays.copyOfRange(shares, 2 * i, 2 * i + 2),
          1e-14);
    }
    assertRefusal("x must have length 3", () -> MIXTURE.responsibilities(new double[6]));
  }

  @Test
  void aDirichletPointThatFloatsRoundedIsScoredAsIfItSummedToOne() {
    double stretch = 1 + 5e-7;
    assertClose(
        DIRICHLET.logProb(new double[] {0.25, 0.25, 0.5}),
        DIRICHLET.logProb(new double[] {0.25 * stretch, 0.25 * stretch, 0.5 * stretch}),
        1e-14);
  }

  @Test
  void aFewNormalCdfsAndQuantilesAreTheSingleOnes() {
    Normal normal = Normal.of(1, 2);
    double[] x = {0.1, 0.7};
    double[] out = new double[2];
    normal.cdf(x, out);
    assertArrayEquals(Arrays.stream(x).map(normal::cdf).toArray(), out);
    normal.quantile(x, out);
    assertArrayEquals(Arrays.stream(x).map(normal::quantile).toArray(), out);
  }
}
