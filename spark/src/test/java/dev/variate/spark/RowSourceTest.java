package dev.variate.spark;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.SplittableRandom;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RowSourceTest {
  /** The JDK's SplittableRandom is SplitMix64. */
  @ParameterizedTest
  @ValueSource(longs = {0, 42, -1, Long.MIN_VALUE})
  void isThreeSplitMixesEachSeededByTheLast(long seed) {
    SplittableRandom rows = new SplittableRandom(new SplittableRandom(seed).nextLong());
    for (long id = 1; id <= 100; id++) {
      SplittableRandom expected = new SplittableRandom(rows.nextLong());
      RowSource row = RowSource.of(seed, id);
      assertEquals(expected.nextLong(), row.bits64());
      assertEquals(expected.nextDouble(), row.uniform());
    }
  }
}
