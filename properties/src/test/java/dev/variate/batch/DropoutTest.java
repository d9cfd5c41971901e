package dev.variate.batch;

import static dev.variate.batch.Tensors.doubles;
import static dev.variate.batch.Tensors.floats;
import static dev.variate.batch.Tensors.narrow;
import static dev.variate.batch.Tensors.tabulate;
import static dev.variate.batch.Tensors.wide;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.variate.UniformSource;
import dev.variate.distribution.Binomial;
import dev.variate.properties.Laws;
import dev.variate.random.Pcg32;
import dev.variate.random.Sfc64;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class DropoutTest {
  private static final double[] CHANCES = {
    0, Double.MIN_VALUE, 1e-20, 0.1, 0.5, 0.625, 0.999, Math.nextDown(1.0), 1
  };

  @Property(seed = Laws.SEED, tries = 40)
  void dropsWhereTheUniformIsBelowP(@ForAll long seed, @ForAll @IntRange(max = 700) int n) {
    for (double p : CHANCES) {
      Sfc64 twin = Sfc64.of(seed);
      boolean[] expected = byDefinition(twin, p, n);
      Sfc64 rng = Sfc64.of(seed);
      assertArrayEquals(expected, kept(rng, p, n));
      assertEquals(twin.saveState(), rng.saveState());
      double[] mask = tabulate(n, i -> expected[i] ? 1 / (1 - p) : 0);
      assertArrayEquals(mask, doubles(n, out -> Dropout.mask(Sfc64.of(seed), p, out)));
      assertArrayEquals(wide(narrow(mask)), floats(n, out -> Dropout.mask(Sfc64.of(seed), p, out)));
    }
  }

  @Example
  void theLastDigitOfPCounts() {
    for (double p : Arrays.copyOfRange(CHANCES, 1, CHANCES.length - 1)) {
      assertArrayEquals(new boolean[] {true}, kept(digitsOf(p), p, 1));
      assertArrayEquals(new boolean[] {false}, kept(digitsOf(Math.nextDown(p)), p, 1));
    }
  }

  @Example
  void elementsDropIndependentlyWithChanceP() {
    int run = 5;
    for (UniformSource rng : List.<UniformSource>of(Sfc64.of(1), Pcg32.of(1))) {
      for (double p : new double[] {0.3, 0.5, 0.7}) {
        boolean[] kept = kept(rng, p, 100_000 * run);
        long[] counts = new long[run + 1];
        for (int i = 0; i < kept.length; i += run) {
          counts[(int) IntStream.range(i, i + run).filter(j -> !kept[j]).count()]++;
        }
        Laws.assertFitsCounts(counts, tabulate(run + 1, Binomial.of(run, p)::prob));
      }
    }
  }

  private static boolean[] kept(UniformSource rng, double p, int n) {
    boolean[] kept = new boolean[n];
    Dropout.mask(rng, p, kept);
    return kept;
  }

  /** Returns a source that gives every element the uniform u. */
  private static UniformSource digitsOf(double u) {
    double[] rest = {u};
    return UniformSource.fromLongs(() -> {
      long digit = (long) (2 * rest[0]);
      rest[0] = 2 * rest[0] - (double) digit;
      return -digit;
    });
  }

  /** Halves an exact interval around each uniform, until p lies inside none of a group's. */
  private static boolean[] byDefinition(UniformSource rng, double p, int n) {
    BigDecimal chance = new BigDecimal(p);
    boolean[] kept = new boolean[n + Long.SIZE];
    for (int start = 0; start < n; start += Long.SIZE) {
      BigDecimal[] lows = new BigDecimal[Long.SIZE];
      Arrays.fill(lows, BigDecimal.ZERO);
      for (BigDecimal width = BigDecimal.ONE; anySurrounds(lows, width, chance); ) {
        width = width.multiply(new BigDecimal("0.5"));
        long word = rng.bits64();
        for (int j = 0; j < Long.SIZE; j++) {
          lows[j] = word << j < 0 ? lows[j].add(width) : lows[j];
        }
      }
      for (int j = 0; j < Long.SIZE; j++) {
        kept[start + j] = lows[j].compareTo(chance) >= 0;
      }
    }
    return Arrays.copyOf(kept, n);
  }

  private static boolean anySurrounds(BigDecimal[] lows, BigDecimal width, BigDecimal x) {
    return Arrays.stream(lows)
        .anyMatch(low -> low.compareTo(x) < 0 && low.add(width).compareTo(x) > 0);
  }
}
