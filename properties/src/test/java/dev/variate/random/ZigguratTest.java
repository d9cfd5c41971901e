package dev.variate.random;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.variate.internal.Ziggurat;
import dev.variate.properties.Laws;
import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.apache.commons.statistics.distribution.NormalDistribution;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A fault in the wedges or the tail touches few draws, so they are also tested on their own. */
class ZigguratTest {
  private static final NormalDistribution NORMAL = NormalDistribution.of(0, 1);

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aHundredMillionDrawsPassChiSquare(boolean inFloat) {
    long[] counts = new long[2000];
    double[] doubles = new double[10_000];
    float[] floats = new float[doubles.length];
    Sfc64 rng = Sfc64.of(0);
    for (int round = 0; round < 10_000; round++) {
      if (inFloat) {
        NormalSamplers.ziggurat().fill(rng, floats);
      } else {
        NormalSamplers.ziggurat().fill(rng, doubles);
      }
      for (int i = 0; i < doubles.length; i++) {
        counts[(int) ((inFloat ? floats[i] : doubles[i]) * 125.0 + 1000)]++;
      }
    }
    Laws.assertFitsCounts(
        counts,
        IntStream.range(-1000, 1000)
            .mapToDouble(i -> NORMAL.probability(i / 125.0, (i + 1) / 125.0))
            .toArray());
  }

  /** With few slots the wedges are wide and curved, which shows any fault in covering them. */
  @ParameterizedTest
  @ValueSource(ints = {8, 2048, 4096})
  void normalRemainderIsExact(int slots) {
    assertRemainderIsExact(Ziggurat.halfNormal(slots), x -> 2 * NORMAL.survivalProbability(x));
  }

  @Test
  void exponentialRemainderIsExact() {
    assertRemainderIsExact(Ziggurat.exponential(), x -> Math.exp(-x));
  }

  /** The remainder's law is the whole law less a uniform for each rectangle. */
  private static void assertRemainderIsExact(Ziggurat ziggurat, DoubleUnaryOperator sf) {
    double[] slots = ziggurat.widths(1);
    double[] widths = Arrays.stream(slots).filter(Double::isFinite).toArray();
    assertEquals(ziggurat.rectangles(), widths.length);
    DoubleUnaryOperator cdf =
        x -> {
          double rectangles = 0;
          for (double width : widths) {
            rectangles += x < width ? x / width : 1;
          }
          return ((1 - sf.applyAsDouble(x)) * slots.length - rectangles)
              / (slots.length - widths.length);
        };
    Sfc64 rng = Sfc64.of(0);
    double[] draws =
        DoubleStream.generate(() -> ziggurat.sampleRemainder(rng)).limit(400_000).toArray();
    Laws.assertFitsCdf(Arrays.copyOf(draws, 50_000), cdf);
    double edge = widths[0];
    double[] tail = Arrays.stream(draws).filter(x -> x > edge).toArray();
    Laws.assertFitsCdf(tail, x -> 1 - sf.applyAsDouble(x) / sf.applyAsDouble(edge));
    double share = 1 - cdf.applyAsDouble(edge);
    Laws.assertFitsCounts(
        new long[] {draws.length - tail.length, tail.length}, new double[] {1 - share, share});
  }
}
