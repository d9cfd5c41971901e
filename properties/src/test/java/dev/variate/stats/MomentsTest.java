package dev.variate.stats;

import static dev.variate.properties.Laws.assertRelative;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.variate.internal.Floats;
import dev.variate.properties.Laws;
import dev.variate.random.NormalSamplers;
import dev.variate.random.Sfc64;
import dev.variate.testing.Serial;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class MomentsTest {
  private static final double INFINITY = Double.POSITIVE_INFINITY;

  /** Returns the moments of the values by each route that they can take. */
  private static List<Moments> byEveryRoute(double... values) {
    Moments streamed = new Moments();
    Arrays.stream(values).forEach(streamed::add);
    int cut = values.length / 3;
    Moments merged =
        new Moments()
            .addAll(values, 0, cut)
            .merge(new Moments().addAll(values, cut, values.length));
    return List.of(
        Moments.of(values),
        streamed,
        merged,
        Arrays.stream(values).boxed().parallel().collect(Moments.collector()));
  }

  private static double[] repeated(int count, double value, int otherCount, double other) {
    return DoubleStream.concat(
            DoubleStream.generate(() -> value).limit(count),
            DoubleStream.generate(() -> other).limit(otherCount))
        .toArray();
  }

  @Property(seed = Laws.SEED, tries = 60)
  void agreesWithExactArithmetic(
      @ForAll long seed,
      @ForAll @IntRange(min = 2, max = 3000) int n,
      @ForAll @IntRange(min = -20, max = 45) int offset,
      @ForAll boolean sorted) {
    double[] values = new double[n];
    NormalSamplers.ziggurat().fill(Sfc64.of(seed), Math.scalb(1.0, offset), 1, values);
    if (sorted) {
      Arrays.sort(values);
    }
    Exact exact = new Exact(values, values, null);
    for (Moments moments : byEveryRoute(values)) {
      assertEquals(n, moments.getCount());
      assertEquals(exact.meanOfX(), moments.getMean(), 1e-14 + Math.ulp(exact.meanOfX()));
      assertRelative(exact.covariance(0), moments.getPopulationVariance(), 1e-13);
      assertRelative(exact.covariance(1), moments.getSampleVariance(), 1e-13);
      assertRelative(Math.sqrt(exact.covariance(1)), moments.getSampleStandardDeviation(), 1e-13);
      assertRelative(Math.sqrt(exact.covariance(1) / n), moments.getStandardError(), 1e-13);
    }
  }

  @Property(seed = Laws.SEED, tries = 60)
  void weightsOfAnyMagnitudeAgreeWithExactArithmetic(
      @ForAll long seed, @ForAll @IntRange(max = 100) int spread) {
    Sfc64 rng = Sfc64.of(seed);
    double[] weights =
        DoubleStream.generate(() -> Math.scalb(1 + rng.uniform(), -rng.below(spread + 1)))
            .limit(20)
            .toArray();
    double[] values =
        Arrays.stream(weights).map(weight -> rng.nextNormal() / Math.sqrt(weight)).toArray();
    assertRelative(
        new Exact(values, values, weights).covariance(0),
        Moments.of(values, weights).getPopulationVariance(),
        1e-13);
  }

  @Test
  void workedExamples() {
    for (Moments moments : byEveryRoute(repeated(99, 100, 1, -100))) {
      assertRelative(98, moments.getMean(), 1e-15);
      assertRelative(19.8997487421324, moments.getPopulationStandardDeviation(), 1e-15);
    }
    for (Moments moments : byEveryRoute(repeated(60, 100, 40, -100))) {
      assertRelative(20, moments.getMean(), 1e-15);
      assertRelative(97.97958971132712, moments.getPopulationStandardDeviation(), 1e-15);
    }
    assertEquals(35.0 / 12, Moments.of(new int[] {1, 2, 3, 4, 5, 6}).getPopulationVariance());
    assertEquals("Moments(count=3, mean=2.0, sampleVariance=1.0)", Moments.of(1, 2, 3).toString());
  }

  @Test
  void nothingCancels() {
    byEveryRoute(1e9, 1e9 + 1).forEach(m -> assertEquals(0.25, m.getPopulationVariance()));
    byEveryRoute(1e16, 1e16 + 2).forEach(m -> assertEquals(1, m.getPopulationVariance()));
    for (int n : new int[] {10, 5000}) {
      byEveryRoute(repeated(n, 1e9 + 0.1, 0, 0))
          .forEach(m -> assertEquals(0, m.getSampleVariance()));
    }
    Moments merged = new Moments();
    DoubleStream.of(0.7, 0.4, 0.5, 0.4)
        .forEach(weight -> merged.merge(new Moments().add(3, weight)));
    assertEquals(3, merged.getMean());
    assertEquals(0, merged.getPopulationVariance());
  }

  @Test
  void tinySpreadSurvivesTenMillionValues() {
    Sfc64 rng = Sfc64.of(1);
    double[] values = new double[10_000];
    Moments streamed = new Moments();
    Moments blocked = new Moments();
    Covariance covariance = new Covariance(1);
    double sum = 0;
    double squares = 0;
    for (int round = 0; round < 1000; round++) {
      NormalSamplers.ziggurat().fill(rng, 1e5, 9e-6, values);
      blocked.addAll(values);
      covariance.addAll(Rows.of(values, 1));
      for (double value : values) {
        streamed.add(value);
        sum += value - 1e5; // an exact difference
        squares += (value - 1e5) * (value - 1e5);
      }
    }
    double variance = (squares - sum * sum / 1e7) / 1e7;
    Laws.assertEstimates("variance", 8.1e-11, variance, 8.1e-11 * Math.sqrt(2e-7));
    assertRelative(variance, streamed.getPopulationVariance(), 1e-9);
    assertRelative(variance, blocked.getPopulationVariance(), 1e-9);
    assertRelative(variance, covariance.getPopulationCovariance()[0][0], 1e-9);
  }

  @Test
  void anEmptyAccumulatorChangesNothing() {
    for (Moments moments :
        List.of(
            new Moments().merge(Moments.of(1e200, 1e200)),
            Moments.of(1e200, 1e200).merge(new Moments()))) {
      assertEquals(2, moments.getCount());
      assertEquals(1e200, moments.getMean());
      assertEquals(0, moments.getSampleVariance());
    }
  }

  @Test
  void weightsAreFrequencies() {
    Moments moments = Moments.of(new double[] {1, Double.NaN, 4}, new double[] {2, 0, 1});
    assertEquals(2, moments.getCount());
    assertEquals(3, moments.getTotalWeight());
    assertEquals(2, moments.getMean());
    assertEquals(3, moments.getSampleVariance());
    assertEquals(12.0 / 5, moments.merge(moments).getSampleVariance());
  }

  @Test
  void floatsAreWidened() {
    float[] values = new float[2500];
    NormalSamplers.ziggurat().fill(Sfc64.of(1), 1000, 1, values);
    double[] wide = Floats.widen(values);
    assertRelative(
        new Exact(wide, wide, null).covariance(1), Moments.of(values).getSampleVariance(), 1e-14);
    assertEquals(wide[7], new Moments().addAll(values, 7, 8).getMean());
  }

  @Test
  void undefinedStatisticsAreNaN() {
    assertEquals(Double.NaN, new Moments().getMean());
    assertEquals(Double.NaN, new Moments().getPopulationVariance());
    assertEquals(Double.NaN, Moments.of(5).getSampleVariance());
    assertEquals(0, Moments.of(5).getPopulationVariance());
    assertMoments(Double.NaN, Double.NaN, 1, Double.NaN, 2);
    assertMoments(INFINITY, Double.NaN, 1, INFINITY, 2);
    assertMoments(Double.NaN, Double.NaN, -INFINITY, INFINITY);
    assertMoments(0, INFINITY, -Double.MAX_VALUE, Double.MAX_VALUE);
    assertMoments(Double.MAX_VALUE, 0, Double.MAX_VALUE, Double.MAX_VALUE, Double.MAX_VALUE);
  }

  private static void assertMoments(double mean, double variance, double... values) {
    for (Moments moments : byEveryRoute(values)) {
      assertEquals(mean, moments.getMean());
      assertEquals(variance, moments.getPopulationVariance());
    }
  }

  @Test
  void badInputChangesNothing() {
    Moments moments = new Moments().add(1, Double.MAX_VALUE);
    for (double weight : new double[] {-1, Double.NaN, INFINITY, Double.MAX_VALUE}) {
      assertThrows(IllegalArgumentException.class, () -> moments.add(2, weight));
    }
    assertThrows(IllegalArgumentException.class, () -> moments.addAll(new double[2], 1, 3));
    assertThrows(IllegalArgumentException.class, () -> Moments.of(new double[2], new double[1]));
    assertEquals(1, moments.getCount());
    assertEquals(1, moments.getMean());
  }

  @Test
  void goesOnAfterSerialization() throws Exception {
    assertEquals(
        1,
        Serial.copy(Moments.of(1e16, 1e16 + 2)).add(1e16).add(1e16 + 2).getPopulationVariance(),
        1e-15);
  }
}
