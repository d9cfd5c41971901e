package dev.variate.random;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.variate.Generator;
import dev.variate.Purpose;
import dev.variate.properties.Laws;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.LongRange;

/** Seeds, substreams and splits. */
class BranchingTest {
  @Property(seed = Laws.SEED)
  void everyPathToDepthThreeIsADistinctStream(@ForAll Generators kind) {
    List<Generator> all = new ArrayList<>();
    addWithDescendants(kind.of(0), 3, all);
    addWithDescendants(kind.of(1), 3, all);
    assertEquals(2 * (1 + 14 + 14 * 14 + 14 * 14 * 14), all.size());
    assertShareNoWords(all);
  }

  @Property(seed = Laws.SEED, tries = 60)
  void substreamsIgnoreThePosition(
      @ForAll Generators kind, @ForAll long seed, @ForAll @LongRange long index) {
    Generator used = kind.of(seed);
    used.nextNormal();
    String before = used.saveState();
    assertEquals(kind.of(seed).substream(index).saveState(), used.substream(index).saveState());
    assertEquals(before, used.saveState());
    assertThrows(IllegalArgumentException.class, () -> used.substream(~index));
  }

  @Property(seed = Laws.SEED, tries = 60)
  void splitsAreNewStreams(@ForAll Generators kind, @ForAll long seed) {
    Generator rng = kind.of(seed);
    Generator first = rng.split();
    assertShareNoWords(List.of(first, first.split(), rng.split(), rng.substream(0), rng));
  }

  @Property(seed = Laws.SEED)
  void neighboursAreUniformAndUncorrelated(@ForAll Generators kind) {
    Generator parent = kind.of(0);
    for (IntFunction<Generator> stream :
        List.<IntFunction<Generator>>of(kind::of, parent::substream, i -> parent.split())) {
      double[] firsts =
          IntStream.range(0, 10_000).mapToDouble(i -> stream.apply(i).uniform()).toArray();
      Laws.assertFitsCdf(firsts, u -> u);
      Laws.assertUncorrelatedAtLag(firsts, 1);
      double[][] neighbours = new double[2][10_000];
      stream.apply(0).fillUniform(neighbours[0]);
      stream.apply(1).fillUniform(neighbours[1]);
      Laws.assertUncorrelated("neighbouring streams", neighbours[0], neighbours[1]);
    }
  }

  private static void addWithDescendants(Generator rng, int depth, List<Generator> all) {
    all.add(rng);
    if (depth > 0) {
      for (Purpose purpose : Purpose.values()) {
        addWithDescendants(rng.substream(purpose), depth - 1, all);
      }
      for (int index = 0; index <= 8; index++) {
        addWithDescendants(rng.substream(index), depth - 1, all);
      }
    }
  }

  private static void assertShareNoWords(List<Generator> streams) {
    Set<Long> seen = new HashSet<>();
    for (Generator stream : streams) {
      for (int i = 0; i < 8; i++) {
        assertTrue(seen.add(stream.bits64()), stream::toString);
      }
    }
  }
}
