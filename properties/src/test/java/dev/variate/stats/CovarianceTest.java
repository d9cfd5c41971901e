package dev.variate.stats;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.variate.properties.Laws;
import dev.variate.random.Sfc64;
import dev.variate.testing.Serial;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

class CovarianceTest {
  private static final double[][] POINTS = {{0, 0, 7}, {2, 1, 7}, {4, 5, 7}};

  @Property(seed = Laws.SEED, tries = 40)
  void agreesWithExactArithmetic(
      @ForAll long seed,
      @ForAll @IntRange(min = 8, max = 100) int n,
      @ForAll @IntRange(min = 1, max = 6) int d,
      @ForAll @IntRange(max = 45) int offset)
      throws Exception {
    Sfc64 rng = Sfc64.of(seed);
    double[] flat =
        DoubleStream.generate(() -> Math.scalb(1.0, offset) + rng.nextNormal())
            .limit((long) n * d)
            .toArray();
    double[] weights = DoubleStream.generate(() -> 1 + rng.uniform()).limit(n).toArray();
    weights[rng.below(n)] = 0;
    double[][] columns = new double[d][n];
    Covariance streamed = new Covariance(d);
    Covariance[] parts = {new Covariance(d), new Covariance(d), new Covariance(d)};
    for (int k = 0; k < n; k++) {
      double[] row = Arrays.copyOfRange(flat, k * d, k * d + d);
      streamed.add(row, weights[k]);
      parts[1 + rng.below(2)].add(row, weights[k]);
      for (int i = 0; i < d; i++) {
        columns[i][k] = row[i];
      }
    }
    Covariance merged =
        parts[0].merge(parts[1]).merge(new Covariance(d)).merge(Serial.copy(parts[2]));
    for (int i = 0; i < d; i++) {
      for (int j = 0; j < d; j++) {
        Exact exact = new Exact(columns[i], columns[j], weights);
        for (Covariance covariance :
            List.of(streamed, merged, Covariance.of(Rows.of(flat, d).withWeights(weights)))) {
          assertEquals(n - 1, covariance.getCount());
          Laws.assertClose(exact.meanOfX(), covariance.getMean()[i], 1e-15);
          assertEquals(exact.covariance(0), covariance.getPopulationCovariance()[i][j], 1e-14);
          assertEquals(exact.covariance(1), covariance.getSampleCovariance()[i][j], 1e-14);
        }
      }
    }
  }

  @Test
  void workedExample() {
    Covariance covariance = Covariance.of(POINTS);
    assertArrayEquals(new double[] {2, 2, 7}, covariance.getMean());
    assertArrayEquals(new double[] {4, 5, 0}, covariance.getSampleCovariance()[0], 1e-15);
    assertArrayEquals(
        new double[] {1, 5 / Math.sqrt(28), Double.NaN}, covariance.getCorrelation()[0], 1e-15);
    assertEquals((4 + 7 + 2 * 5) / 2.0, covariance.sampleVarianceAlong(1e200, 1e200, 0), 1e-14);
    assertEquals((4 + 7 - 2 * 5) / 3.0, covariance.populationVarianceAlong(1, -1, 0), 1e-14);
    assertArrayEquals(
        covariance.getSampleCovariance(),
        Covariance.of(Rows.of(new float[] {0, 0, 7, 2, 1, 7, 4, 5, 7}, 3)).getSampleCovariance());
    assertEquals(4 * 4 / 5.0, covariance.merge(covariance).getSampleCovariance()[0][0], 1e-15);
  }

  @Test
  void edges() {
    Covariance huge = new Covariance(1).merge(Covariance.of(new double[] {1e200, 1e200}, 1));
    assertEquals(1e200, huge.getMean()[0]);
    assertEquals(0, huge.getSampleCovariance()[0][0]);
    assertEquals(
        1, Covariance.of(new double[] {1e16, 1e16 + 2}, 1).getPopulationCovariance()[0][0]);
    assertEquals(Double.NaN, new Covariance(1).getPopulationCovariance()[0][0]);
    assertEquals(Double.NaN, new Covariance(1).add(new double[] {1}).getSampleCovariance()[0][0]);
    for (double bad : new double[] {Double.NaN, Double.POSITIVE_INFINITY}) {
      double[][] partly = Covariance.of(new double[] {1, 2, 3, bad}, 2).getSampleCovariance();
      assertArrayEquals(new double[][] {{2, Double.NaN}, {Double.NaN, Double.NaN}}, partly);
    }
  }

  @Test
  void badInputChangesNothing() {
    Covariance covariance = Covariance.of(POINTS);
    String before = covariance.toString();
    double huge = Double.MAX_VALUE;
    List.<Executable>of(
            () -> new Covariance(0),
            () -> covariance.add(new double[2]),
            () -> covariance.add(new double[3], -1),
            () -> covariance.merge(new Covariance(2)),
            () -> covariance.addAll(Rows.of(new double[4], 2)),
            () -> covariance.addAll(Rows.of(POINTS).withWeights(new double[] {1, huge, huge})),
            () -> covariance.sampleVarianceAlong(0, 0, 0),
            () -> covariance.sampleVarianceAlong(1, Double.NaN, 0),
            () -> Rows.of(new double[0][]),
            () -> Rows.of(new double[][] {{1, 2}, {3}}),
            () -> Rows.of(new double[5], 2),
            () -> Rows.of(new float[4], 0),
            () -> Rows.of(POINTS).withWeights(new double[2]),
            () -> Rows.of(POINTS).withWeights(new double[] {1, Double.NaN, 1}))
        .forEach(call -> assertThrows(IllegalArgumentException.class, call));
    assertEquals(before, covariance.toString());
  }

  @Test
  void aHugeDimensionIsRefusedAtOnce() {
    Exception refusal = assertThrows(IllegalArgumentException.class, () -> new Covariance(100_000));
    assertEquals("Covariance: dimension must be at most 16384, was 100000", refusal.getMessage());
  }
}
