package dev.variate.properties;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.variate.UniformSource;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongSupplier;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.constraints.IntRange;

/**
 * The laws of a source. To run them, extend this class and supply {@link #source(long)}. They catch
 * gross faults quickly, and do not replace a battery such as dieharder.
 */
@PropertyDefaults(tries = 5, shrinking = ShrinkingMode.OFF)
public abstract class UniformSourceContract {
  private static final int DRAWS = 20_000;
  private static final int GRID = 8;

  /** Creates the contract. */
  protected UniformSourceContract() {}

  /** Returns a new source, which gives the same numbers for the same seed. */
  protected abstract UniformSource source(long seed);

  @Property(seed = Laws.SEED)
  void staysInTheUnitInterval(@ForAll long seed) {
    for (double u : uniforms(seed)) {
      assertTrue(u >= 0 && u < 1, () -> "returned " + u);
    }
  }

  @Property(seed = Laws.SEED)
  void isUniform(@ForAll long seed) {
    Laws.assertFitsCdf(uniforms(seed), u -> u);
  }

  @Property(seed = Laws.SEED)
  void has53RandomBits(@ForAll long seed) {
    UniformSource rng = source(seed);
    assertFairBits(53, () -> (long) (rng.uniform() * 0x1p53));
  }

  @Property(seed = Laws.SEED)
  void doesNotRepeat(@ForAll long seed) {
    long repeats = DRAWS - Arrays.stream(uniforms(seed)).distinct().count();
    assertTrue(repeats <= 1, () -> repeats + " of " + DRAWS + " values were repeats");
  }

  @Property(seed = Laws.SEED)
  void successiveValuesAreIndependent(@ForAll long seed) {
    double[] u = uniforms(seed);
    for (int lag = 1; lag <= 4; lag++) {
      Laws.assertUncorrelatedAtLag(u, lag);
    }
    long[] cells = new long[GRID * GRID];
    for (int i = 0; i < DRAWS; i += 2) {
      int row = (int) (u[i] * GRID);
      cells[row * GRID + (int) (u[i + 1] * GRID)]++;
    }
    Laws.assertEquallyLikely(cells);
  }

  @Property(seed = Laws.SEED)
  void wordsHaveFairBits(@ForAll long seed) {
    UniformSource rng = source(seed);
    assertFairBits(Integer.SIZE, rng::bits32);
    assertFairBits(Long.SIZE, rng::bits64);
  }

  /** Three quarters of a power of two is where skipping the rejection step shows most. */
  @Property(seed = Laws.SEED)
  void belowIsUnbiased(@ForAll long seed) {
    UniformSource rng = source(seed);
    for (long n : new long[] {3, 3L << 29, 3L << 30, 3L << 61}) {
      long[] cells = new long[9];
      for (int i = 0; i < DRAWS; i++) {
        long value = rng.below(n);
        assertTrue(value >= 0 && value < n, () -> "below(" + n + ") returned " + value);
        cells[(int) (value / (n / 3) * 3 + (n == 3 ? i : value) % 3)]++;
      }
      Laws.assertEquallyLikely(cells);
    }
  }

  @Property(seed = Laws.SEED, tries = 100)
  void belowAgreesForIntAndLong(@ForAll long seed, @ForAll @IntRange(min = 1) int n) {
    assertEquals(source(seed).below((long) n), source(seed).below(n));
  }

  @Property(seed = Laws.SEED, tries = 20)
  void fillEqualsSingleDraws(@ForAll long seed, @ForAll @IntRange(max = 1500) int n) {
    UniformSource single = source(seed);
    double[] expected = new double[n + 4];
    for (int i = 0; i < n; i++) {
      expected[3 + i] = single.uniform();
    }
    UniformSource filling = source(seed);
    double[] actual = new double[n + 4];
    filling.fillUniform(actual, 3, 3 + n);
    assertArrayEquals(expected, actual);
    assertEquals(single.uniform(), filling.uniform(), "the next value");
  }

  @Property(seed = Laws.SEED, tries = 40)
  void fillBelowEqualsSingleDraws(
      @ForAll long seed, @ForAll @IntRange(min = 1) int bound, @ForAll @IntRange(max = 40) int n) {
    UniformSource single = source(seed);
    UniformSource filling = source(seed);
    for (int round = 0; round < 2; round++) {
      int[] expected =
          IntStream.range(0, n + 2).map(i -> i < 1 || i > n ? 0 : single.below(bound)).toArray();
      int[] actual = new int[n + 2];
      filling.fillBelow(bound, actual, 1, 1 + n);
      assertArrayEquals(expected, actual);
    }
    assertEquals(single.bits32(), filling.bits32(), "the next word");
  }

  @Property(seed = Laws.SEED)
  void floatAndScaledFillsAreUniform(@ForAll long seed) {
    UniformSource rng = source(seed);
    float[] floats = new float[DRAWS + 1];
    rng.fillUniform(floats);
    assertUniformOn(0, 1, DistributionContract.widen(floats));
    rng.fillUniform(-2, 5, floats);
    assertUniformOn(-2, 5, DistributionContract.widen(floats));
    double[] doubles = new double[DRAWS + 1];
    rng.fillUniform(-2, 5, doubles);
    assertUniformOn(-2, 5, doubles);
  }

  @Property(seed = Laws.SEED)
  void everyOrderIsEquallyLikely(@ForAll long seed) {
    UniformSource rng = source(seed);
    long[] orders = new long[6];
    for (int i = 0; i < DRAWS; i++) {
      int[] order = rng.permutation(3);
      orders[2 * order[0] + (order[1] < order[2] ? 0 : 1)]++;
    }
    Laws.assertEquallyLikely(orders);
  }

  @Property(seed = Laws.SEED, tries = 20)
  void shufflesFollowThePermutation(@ForAll long seed, @ForAll @IntRange(max = 50) int n) {
    int[] order = source(seed).permutation(n);
    int[] items = IntStream.range(0, n).toArray();
    assertArrayEquals(items, Arrays.stream(order).sorted().toArray());
    List<Integer> list = Arrays.stream(items).boxed().toList();
    assertEquals(Arrays.stream(order).boxed().toList(), source(seed).shuffled(list));
    source(seed).shuffle(items);
    assertArrayEquals(order, items);
  }

  @Property(seed = Laws.SEED, tries = 1)
  void badInputDrawsNothing(@ForAll long seed) {
    UniformSource rng = source(seed);
    List<Runnable> calls =
        List.of(
            () -> rng.below(0),
            () -> rng.below(-1L),
            () -> rng.fillBelow(0, new int[0]),
            () -> rng.fillBelow(2, new int[2], 1, 3),
            () -> rng.permutation(-1),
            () -> rng.fillUniform(new double[2], 1, 3),
            () -> rng.fillUniform(new float[2], 2, 1),
            () -> rng.fillUniform(Double.NaN, 1, new double[2]),
            () -> rng.fillUniform(2, 1, new float[2]),
            () -> rng.fillUniform(0, 1, new float[2], -1, 1));
    calls.forEach(call -> assertThrows(IllegalArgumentException.class, call::run));
    assertEquals(source(seed).uniform(), rng.uniform());
  }

  private double[] uniforms(long seed) {
    return DoubleStream.generate(source(seed)::uniform).limit(DRAWS).toArray();
  }

  private static void assertUniformOn(double low, double high, double[] draws) {
    assertTrue(Arrays.stream(draws).allMatch(x -> x >= low && x < high), "a draw left its bounds");
    Laws.assertFitsCdf(draws, x -> (x - low) / (high - low));
  }

  private static void assertFairBits(int width, LongSupplier words) {
    int[] ones = new int[width];
    for (int i = 0; i < DRAWS; i++) {
      long word = words.getAsLong();
      for (int bit = 0; bit < width; bit++) {
        ones[bit] += (int) (word >>> bit) & 1;
      }
    }
    for (int bit = 0; bit < width; bit++) {
      Laws.assertEstimates(
          "the share of ones in bit " + bit + " of " + width,
          0.5,
          (double) ones[bit] / DRAWS,
          0.5 / Math.sqrt(DRAWS));
    }
  }
}
