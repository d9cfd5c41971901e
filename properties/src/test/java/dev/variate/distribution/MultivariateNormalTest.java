package dev.variate.distribution;

import static dev.variate.distribution.Matrices.assertCovariance;
import static dev.variate.distribution.Matrices.gram;
import static dev.variate.distribution.Matrices.vector;
import static dev.variate.properties.Laws.assertClose;
import static dev.variate.properties.Laws.assertRelative;
import static dev.variate.testing.Refusals.assertRefusal;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.management.ThreadMXBean;
import dev.variate.properties.Laws;
import dev.variate.random.NormalSamplers;
import dev.variate.random.Pcg32;
import dev.variate.random.Sfc64;
import dev.variate.stats.Rows;
import dev.variate.testing.Spec;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.apache.commons.statistics.distribution.ChiSquaredDistribution;
import org.junit.jupiter.api.Test;

class MultivariateNormalTest {
  private static final double INFINITY = Double.POSITIVE_INFINITY;
  private static final MultivariateNormal DIAGONAL_LINE = centered(new double[][] {{1, 1}, {1, 1}});

  @SuppressWarnings("ArrayRecordComponent") // only read
  private record Case(
      double[] mean,
      double[][] covariance,
      double[] point,
      int rank,
      double[] otherMean,
      double[][] otherCovariance,
      double distance,
      double logProb,
      double entropy,
      double[] axes,
      double kl,
      double[][] factor,
      double[] conditionalMean,
      double[][] conditionalCovariance) {}

  private static MultivariateNormal centered(double[][] covariance) {
    return MultivariateNormal.of(new double[covariance.length], covariance);
  }

  private static MultivariateNormal independent(double... variances) {
    return centered(AbstractMultivariateDistribution.diagonal(variances));
  }

  @Test
  void agreesWithMpmath() {
    for (Case row : Spec.read("reference/multivariate-normal.json", Case[].class)) {
      assertAgrees(row, MultivariateNormal.of(row.mean, row.covariance));
      if (row.factor != null) {
        assertAgrees(row, MultivariateNormal.ofCholesky(row.mean, row.factor));
      }
    }
  }

  private static void assertAgrees(Case row, MultivariateNormal normal) {
    assertEquals(row.rank, normal.getRank());
    assertCovariance(row.covariance, normal.getCovariance(), 1e-15);
    assertCovariance(row.covariance, gram(normal.getFactor()), 1e-15);
    assertRelative(row.distance, normal.mahalanobisDistance(row.point), 1e-12);
    assertClose(row.logProb, normal.logProb(row.point), 1e-12);
    assertClose(row.entropy, normal.getEntropy(), 1e-12);
    assertClose(
        row.kl,
        Information.kl(normal, MultivariateNormal.of(row.otherMean, row.otherCovariance)),
        1e-12);
    assertClose(
        row.entropy + row.kl,
        Information.crossEntropy(normal, MultivariateNormal.of(row.otherMean, row.otherCovariance)),
        1e-12);
    double[] variances =
        Arrays.copyOf(Matrices.map(row.axes, axis -> axis * axis), row.mean.length);
    assertArrayEquals(variances, normal.principalAxes().getVariances(), 1e-14 * variances[0]);
    MultivariateNormal conditional = normal.conditional(new int[] {0}, vector(row.point[0]));
    assertEquals(row.rank - 1, conditional.getRank());
    assertCovariance(row.conditionalCovariance, conditional.getCovariance(), 1e-12);
    for (int i = 0; i < row.conditionalMean.length; i++) {
      assertClose(row.conditionalMean[i], conditional.getMean()[i], 1e-12);
    }
  }

  @Test
  void aCovarianceMayOutlastAVarianceThatUnderflowed() {
    double[][] covariance = {{0, 1e-307}, {1e-307, 1e36}};
    assertEquals(0, MultivariateNormal.of(new double[2], covariance).sample(Sfc64.of(0))[0]);
  }

  @Test
  void knownValues() {
    assertClose(-3.447314978843446, independent(5, 5).logProb(new double[2]), 1e-15);
    assertClose(
        138.3646559789373,
        independent(Matrices.map(new double[100], x -> 0.01)).logProb(new double[100]),
        1e-15);
    assertRelative(5e200, independent(1, 4).mahalanobisDistance(3e200, 8e200), 1e-15);
    assertRelative(5e-200, independent(1, 4).mahalanobisDistance(3e-200, 8e-200), 1e-15);
  }

  @Test
  void drawIsTheMeanPlusTheCholeskyFactorTimesWholePairs() {
    MultivariateNormal normal =
        MultivariateNormal.of(
            vector(1, 2, 3), gram(new double[][] {{2, 0, 0}, {1, 3, 0}, {-1, 1, 1}}));
    double[] z = NormalSamplers.boxMuller().sample(Pcg32.of(0), 4 * 50);
    double[] draws = new double[3 * 50];
    float[] floats = new float[draws.length];
    normal.fill(Pcg32.of(0), draws);
    normal.fill(Pcg32.of(0), floats);
    for (int k = 0; k < 50; k++) {
      double[] expected = {
        1 + 2 * z[4 * k],
        2 + z[4 * k] + 3 * z[4 * k + 1],
        3 - z[4 * k] + z[4 * k + 1] + z[4 * k + 2]
      };
      assertArrayEquals(expected, Arrays.copyOfRange(draws, 3 * k, 3 * k + 3), 1e-14);
      assertEquals((float) draws[3 * k + 2], floats[3 * k + 2]);
    }
  }

  @Test
  void singularCovarianceKeepsToItsSupport() {
    for (double[] draw : DIAGONAL_LINE.sample(Pcg32.of(0), 100)) {
      assertEquals(draw[0], draw[1]);
    }
    assertEquals(-INFINITY, DIAGONAL_LINE.logProb(vector(1, 1.0001)));
    assertEquals(INFINITY, DIAGONAL_LINE.mahalanobisDistance(0, 1));
    assertEquals(0, independent(0, 0).logProb(new double[2]), 0);
    assertEquals(-INFINITY, independent(0, 1).logProb(vector(1e-300, 0)));
    assertRefusal("support", () -> independent(0, 1).conditional(new int[] {0}, vector(1)));
    for (MultivariateNormal other :
        new MultivariateNormal[] {
          independent(1, 1), independent(1e-30, 0), DIAGONAL_LINE.plus(vector(0, 1))
        }) {
      assertEquals(INFINITY, Information.kl(DIAGONAL_LINE, other));
      assertEquals(INFINITY, Information.kl(other, DIAGONAL_LINE));
    }
  }

  @Test
  void unitsNeverMatter() {
    assertArrayEquals(vector(0, 9e-6), independent(1, 8.1e-11).getFactor()[1], 1e-20);
    assertEquals(
        3, centered(new double[][] {{1e10, 5e9, 0}, {5e9, 1e10, 0}, {0, 0, 1e-8}}).getRank());
    assertEquals(
        2, centered(new double[][] {{1e10, 1e10, 0}, {1e10, 1e10, 0}, {0, 0, 1e-8}}).getRank());
    assertEquals(2, independent(Double.MAX_VALUE, Double.MIN_VALUE).getRank());
    assertEquals(2, centered(new double[][] {{1, 1 - 1e-11}, {1 - 1e-11, 1}}).getRank());
    assertEquals(2, centered(new double[][] {{1e20, 1e19}, {Math.nextUp(1e19), 1e20}}).getRank());
    assertRefusal("symmetric", () -> centered(new double[][] {{1e-20, 1e-21}, {2e-21, 1e-20}}));
    assertRefusal("semidefinite", () -> centered(new double[][] {{1e10, 2}, {2, 1e-10}}));
  }

  @Property(seed = Laws.SEED, tries = 60)
  void lowRankIsFoundEvenAfterRoundingToFloat(
      @ForAll long seed,
      @ForAll @IntRange(min = 1, max = 30) int rank,
      @ForAll @IntRange(min = 1, max = 30) int more) {
    double[][] a = Matrices.random(seed, rank + more, rank);
    MultivariateNormal exact =
        MultivariateNormal.of(Matrices.map(new double[a.length], x -> 1e4), gram(a));
    assertEquals(rank, exact.getRank());
    assertCovariance(gram(a), gram(exact.getFactor()), 1e-13);
    double[][] rounded = Matrices.map(gram(a), x -> (float) x);
    assertCovariance(rounded, gram(centered(rounded).getFactor()), 1e-5);
    float[] draws = new float[40 * a.length];
    float[] scores = new float[40];
    exact.fill(Sfc64.of(seed), draws);
    exact.logProb(draws, scores);
    assertTrue(IntStream.range(0, scores.length).allMatch(i -> Float.isFinite(scores[i])));
  }

  @Test
  void smoothKernelIsAccepted() {
    double[][] kernel = new double[150][];
    Arrays.setAll(
        kernel,
        i ->
            IntStream.range(0, 150)
                .mapToDouble(j -> Math.exp(-(i - j) * (i - j) / 400.0))
                .toArray());
    assertCovariance(kernel, gram(centered(kernel).getFactor()), 1e-12);
  }

  @Property(seed = Laws.SEED, tries = 10)
  void squaredDistancesOfDrawsAreChiSquared(
      @ForAll long seed, @ForAll @IntRange(min = 1, max = 12) int rank) {
    MultivariateNormal normal = centered(gram(Matrices.random(seed, 12, rank)));
    float[] floats = new float[12 * 2000];
    normal.fill(Sfc64.of(seed), floats);
    double[] squares =
        IntStream.range(0, 2000)
            .mapToDouble(k ->
                normal.mahalanobisDistance(
                    IntStream.range(0, 12).mapToDouble(i -> floats[12 * k + i]).toArray()))
            .map(x -> x * x)
            .toArray();
    Laws.assertFitsCdf(squares, ChiSquaredDistribution.of(rank)::cumulativeProbability);
  }

  @Property(seed = Laws.SEED, tries = 30)
  void jointIsMarginalTimesConditional(@ForAll long seed) {
    MultivariateNormal normal =
        MultivariateNormal.of(vector(1, 2, 3, 4, 5), gram(Matrices.random(seed, 5, 9)));
    double[] x = normal.sample(Sfc64.of(seed));
    double[] given = {x[3], x[1]};
    double conditional =
        normal.conditional(new int[] {3, 1}, given).logProb(vector(x[0], x[2], x[4]));
    assertClose(normal.logProb(x), normal.marginal(3, 1).logProb(given) + conditional, 1e-12);
  }

  @Property(seed = Laws.SEED, tries = 30)
  void linearMapsMoveTheFactor(@ForAll long seed, @ForAll @IntRange(min = 1, max = 7) int outputs) {
    double[][] a = Matrices.random(seed, 4, 4);
    double[][] map = Matrices.random(~seed, outputs, 4);
    MultivariateNormal image = MultivariateNormal.of(vector(1, 2, 3, 4), gram(a)).linearMap(map);
    double[][] transposed =
        IntStream.range(0, 4)
            .mapToObj(j -> vector(a[0][j], a[1][j], a[2][j], a[3][j]))
            .toArray(double[][]::new);
    assertCovariance(
        gram(
            Arrays.stream(map)
                .map(row -> Matrices.times(transposed, row))
                .toArray(double[][]::new)),
        image.getCovariance(),
        1e-12);
    assertArrayEquals(Matrices.times(map, vector(1, 2, 3, 4)), image.getMean(), 1e-14);
    assertEquals(Math.min(4, outputs), image.getRank());
  }

  @Property(seed = Laws.SEED, tries = 40)
  void whatIsDeterminedHasNoVariance(@ForAll long seed) {
    double[][] a = Matrices.random(seed, 3, 2);
    MultivariateNormal plane = centered(gram(a));
    double[] x = plane.sample(Sfc64.of(seed));
    MultivariateNormal last = plane.conditional(new int[] {0, 1}, vector(x[0], x[1]));
    assertEquals(0, last.getRank());
    assertClose(x[2], last.getMean()[0], 1e-10);

    double[] across = new double[3];
    Arrays.setAll(
        across, i -> a[(i + 1) % 3][0] * a[(i + 2) % 3][1] - a[(i + 2) % 3][0] * a[(i + 1) % 3][1]);
    assertEquals(0, plane.linearMap(new double[][] {across}).getRank());
  }

  @Test
  void fitIsTheMeanAndPopulationCovariance() {
    double[][] rows = {{0, 0}, {2, 1}, {4, 5}, {4, 5}};
    MultivariateNormal fit = MultivariateNormal.fit(rows);
    assertArrayEquals(vector(2.5, 2.75), fit.getMean());
    assertCovariance(new double[][] {{2.75, 3.625}, {3.625, 5.1875}}, fit.getCovariance(), 1e-15);
    assertEquals(fit, MultivariateNormal.fit(vector(0, 0, 2, 1, 4, 5, 4, 5), 2));
    assertEquals(fit, MultivariateNormal.fit(Rows.of(rows), 0.01));
    for (double unit : vector(1e-320, 1, 8e307)) {
      Rows weighted =
          Rows.of(vector(0, 0, 2, 1, 4, 5, 9, 9), 2).withWeights(vector(unit, unit, 2 * unit, 0));
      assertCovariance(
          fit.getCovariance(), MultivariateNormal.fit(weighted).getCovariance(), 1e-15);
    }
  }

  @Test
  void floorRaisesOnlyTheDirectionsBelowIt() {
    Rows line = Rows.of(vector(-1, -1, 7, 1, 1, 7), 3);
    assertRefusal("varies in 1; give a varianceFloor", () -> MultivariateNormal.fit(line));
    assertCovariance(
        new double[][] {{1.25, 0.75, 0}, {0.75, 1.25, 0}, {0, 0, 0.5}},
        MultivariateNormal.fit(line, 0.5).getCovariance(),
        1e-15);
    assertArrayEquals(
        vector(1e20, 1e-9),
        MultivariateNormal.fit(Rows.of(vector(-1e10, 7, 1e10, 7), 2), 1e-9).getVariance());
  }

  @Test
  void keepsNoArrayOfTheCaller() {
    double[] mean = {1};
    double[][] matrix = {{4}};
    MultivariateNormal normal = MultivariateNormal.of(mean, matrix);
    MultivariateNormal factored = MultivariateNormal.ofCholesky(mean, matrix);
    mean[0] = 0;
    matrix[0][0] = 0;
    assertEquals("MultivariateNormal(mean=[1.0], covariance=[[4.0]])", normal.toString());
    assertArrayEquals(vector(16), factored.getVariance());
    assertNotEquals(normal, factored);
  }

  @Test
  void singleDrawOfHighRankAllocatesOnlyItsResult() {
    MultivariateNormal normal = centered(Matrices.gram(Matrices.random(1, 200, 200)));
    Sfc64 rng = Sfc64.of(1);
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    int bytes = Double.BYTES * normal.sample(rng).length;
    long before = threads.getCurrentThreadAllocatedBytes();
    for (int i = 0; i < 100; i++) {
      var _ = normal.sample(rng);
    }
    assertTrue(threads.getCurrentThreadAllocatedBytes() - before < 150L * bytes);
  }

  @Test
  void badInputIsRefused() {
    MultivariateNormal normal = independent(1, 1);
    assertRefusal("covariance[1][1]", () -> independent(1, -1));
    assertRefusal("covariance[1][1]", () -> independent(1, Double.NaN));
    assertRefusal("empty", () -> independent());
    assertRefusal("length", () -> centered(new double[2][3]));
    assertRefusal("semidefinite", () -> centered(new double[][] {{0, 1e-300}, {1e-300, 1}}));
    assertRefusal(
        "semidefinite", () -> centered(new double[][] {{1, 1, 1}, {1, 1, -1}, {1, -1, 1}}));
    assertRefusal(
        "semidefinite",
        () -> centered(new double[][] {{1, -0.6, -0.6}, {-0.6, 1, -0.6}, {-0.6, -0.6, 1}}));
    assertRefusal("mean", () -> MultivariateNormal.of(new double[1], new double[2][2]));
    assertRefusal("mean[0]", () -> MultivariateNormal.of(vector(INFINITY), new double[1][1]));
    assertRefusal(
        "triangular",
        () -> MultivariateNormal.ofCholesky(new double[2], new double[][] {{1, 1}, {0, 1}}));
    assertRefusal(
        "lower[0][0]", () -> MultivariateNormal.ofCholesky(new double[1], new double[1][1]));
    assertRefusal("indices", () -> normal.marginal(0, 0));
    assertRefusal("indices", () -> normal.marginal(2));
    assertRefusal("left", () -> normal.conditional(new int[] {0, 1}, new double[2]));
    assertRefusal("values[0]", () -> normal.conditional(new int[] {0}, vector(Double.NaN)));
    assertRefusal("map[0]", () -> normal.linearMap(new double[1][3]));
    assertRefusal("shift", () -> normal.plus(new double[3]));
    assertRefusal("data[1][0]", () -> MultivariateNormal.fit(vector(1, Double.NaN), 1));
    assertRefusal("empty", () -> MultivariateNormal.fit(new double[0], 1));
    assertRefusal(
        "weight",
        () -> MultivariateNormal.fit(Rows.of(vector(1, 2), 1).withWeights(new double[2])));
    assertRefusal("varianceFloor", () -> MultivariateNormal.fit(Rows.of(vector(1, 2), 1), -1));
  }
}
