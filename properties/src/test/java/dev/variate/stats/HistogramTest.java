package dev.variate.stats;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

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
import org.junit.jupiter.api.function.Executable;

class HistogramTest {
  private static final double INFINITY = Double.POSITIVE_INFINITY;

  @Property(seed = Laws.SEED, tries = 60)
  void theEdgesDecideEachBin(
      @ForAll long seed, @ForAll @IntRange(min = 1, max = 40) int bins, @ForAll boolean equal) {
    Sfc64 rng = Sfc64.of(seed);
    double[] random = NormalSamplers.ziggurat().sample(rng, bins + 1);
    Arrays.sort(random);
    Histogram histogram =
        equal ? Histogram.ofEqualBins(random[0], random[bins], bins) : Histogram.ofEdges(random);
    double[] edges = histogram.getEdges();
    double[] values =
        Arrays.stream(edges)
            .flatMap(x -> DoubleStream.of(Math.nextDown(x), x, Math.nextUp(x), rng.nextNormal()))
            .toArray();
    long[] expected = new long[bins];
    Arrays.setAll(
        expected,
        i -> Arrays.stream(values).filter(x -> x >= edges[i] && x < edges[i + 1]).count());
    expected[bins - 1]++; // the last edge itself
    assertArrayEquals(expected, histogram.addAll(values).getCounts());
    assertEquals(
        Arrays.stream(values).filter(x -> x < edges[0]).count(), histogram.getCountBelow());
    assertEquals(
        Arrays.stream(values).filter(x -> x > edges[bins]).count(), histogram.getCountAbove());
    assertEquals(values.length, histogram.getCount());
  }

  @Test
  void densitiesAndBars() {
    Histogram histogram = Histogram.ofEdges(0, 0.5, 1, 11).addAll(new float[] {0, 0.25f, 3, 12});
    assertArrayEquals(new double[] {1, 0, 0.025}, histogram.getDensities());
    assertArrayEquals(new double[] {0.25, 0.75, 6}, histogram.getCenters());
    assertEquals(
        List.of(
            "[ 0.0,  0.5) 2 " + "#".repeat(50),
            "[ 0.5,  1.0) 0",
            "[ 1.0, 11.0] 1 " + "#".repeat(25),
            "0 below, 1 above"),
        histogram.toString().lines().toList());
    assertEquals("[1000.01, 1000.02] 0", Histogram.ofEdges(1000.01, 1000.02).toString());
  }

  @Test
  void openBinsStandAtTheMeanOfTheirValues() throws Exception {
    Histogram histogram =
        Histogram.ofEdges(-INFINITY, 1, 2, INFINITY).addAll(new double[] {-3, 1.5, 2});
    histogram.merge(Serial.copy(Histogram.ofEdges(-INFINITY, 1, 2, INFINITY).add(-1).add(8)));
    assertArrayEquals(new long[] {2, 1, 2}, histogram.getCounts());
    assertArrayEquals(new double[] {-2, 1.5, 5}, histogram.getCenters());
    assertArrayEquals(new double[] {0, 0.2, 0}, histogram.getDensities());
    assertArrayEquals(
        new long[] {1, 1},
        Histogram.ofEdges(-INFINITY, 0, INFINITY).add(INFINITY).add(-INFINITY).getCounts());
  }

  @Test
  void equalBinsSpanAnyData() {
    double most = Double.MAX_VALUE;
    assertArrayEquals(new long[] {2, 0, 1}, Histogram.of(new double[] {1, 1.5, 4}, 3).getCounts());
    assertArrayEquals(new double[] {4.5, 5, 5.5}, Histogram.of(new double[] {5, 5}, 2).getEdges());
    assertEquals(0.3, Histogram.ofEqualBins(0, 1, 10).getEdges()[3]);
    for (double[] values :
        new double[][] {
          {-most, most}, {most, most}, {0, Double.MIN_VALUE}, {1, Math.nextUp(1.0)}
        }) {
      assertEquals(2, Arrays.stream(Histogram.of(values, 7).getCounts()).sum());
    }
  }

  @Test
  void badInputChangesNothing() {
    Histogram histogram = Histogram.ofEqualBins(0, 1, 2);
    List.<Executable>of(
            () -> histogram.add(Double.NaN),
            () -> histogram.addAll(new double[] {0.5, Double.NaN}),
            () -> histogram.addAll(new float[] {0.5f, Float.NaN}),
            () -> histogram.merge(Histogram.ofEqualBins(0, 2, 2).add(1)),
            () -> Histogram.ofEdges(1),
            () -> Histogram.ofEdges(0, 1, 1),
            () -> Histogram.ofEdges(0, Double.NaN),
            () -> Histogram.ofEqualBins(1, 1, 2),
            () -> Histogram.ofEqualBins(0, INFINITY, 2),
            () -> Histogram.ofEqualBins(0, 1, 0),
            () -> Histogram.ofEqualBins(0, 1, Integer.MAX_VALUE),
            () -> Histogram.of(new double[0], 2),
            () -> Histogram.of(new double[] {0, INFINITY}, 2))
        .forEach(call -> assertThrows(IllegalArgumentException.class, call));
    assertEquals(0, histogram.getCount());
  }
}
