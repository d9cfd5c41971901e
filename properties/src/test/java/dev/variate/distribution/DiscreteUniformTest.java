package dev.variate.distribution;

import static dev.variate.properties.Parameters.reals;
import static dev.variate.testing.Refusals.assertRefusal;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.variate.UniformSource;
import java.util.List;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Example;
import org.apache.commons.statistics.distribution.UniformDiscreteDistribution;

class DiscreteUniformTest extends DiscreteFamilyContract<DiscreteUniform> {
  @Override
  protected Arbitrary<DiscreteUniform> distributions() {
    Arbitrary<Integer> ends = reals(0x1p31).map(Double::intValue);
    return Combinators.combine(ends, ends)
        .as((a, b) -> DiscreteUniform.ofClosed(Math.min(a, b), Math.max(a, b)));
  }

  @Example
  void matchesCommonsStatistics() {
    assertMatches(UniformDiscreteDistribution.of(1, 6), DiscreteUniform.ofClosed(1, 6));
    assertMatches(UniformDiscreteDistribution.of(-900, 76), DiscreteUniform.ofClosed(-900, 76));
  }

  @Example
  void isExactOverEveryInt() {
    assertExact(DiscreteUniform.ofClosed(1, 6), DiscreteUniform.ofClosed(Integer.MIN_VALUE, MAX));
  }

  @Example
  void rejectsTheWordsThatWouldBiasIt() {
    // 2^32 mod 3 is 1, so of all words only 0 is left over.
    UniformSource zeroThenFive = UniformSource.fromLongs(List.of(0L, 5L << 32).iterator()::next);
    assertEquals(2, DiscreteUniform.ofClosed(0, 2).sample(zeroThenFive));
    assertEquals(1, DiscreteUniform.ofClosed(0, 2).sample(UniformSource.fromLongs(() -> 1L << 32)));
  }

  @Example
  void fillsTheRemaindersOfTheGreatestWords() {
    for (int size : new int[] {1, 2, 3, 1000, (1 << 30) + 1, MAX - 1, MAX}) {
      for (long word : new long[] {0xFFFF_FFFFL, 0xFFFF_FFFEL, 2L * size - 1, 2L * size}) {
        int[] drawn = new int[1];
        DiscreteUniform.ofClosed(0, size - 1)
            .fill(UniformSource.fromLongs(() -> word << 32), drawn);
        assertEquals(word % size, drawn[0], word + " mod " + size);
      }
    }
  }

  @Example
  void fitsTheRangeAndRefusesAnEmptyOne() {
    assertEquals(DiscreteUniform.ofClosed(-3, 8), DiscreteUniform.fit(new int[] {2, 8, -3}));
    assertRefusal("DiscreteUniform: low", () -> DiscreteUniform.ofClosed(2, 1));
  }
}
