package dev.variate.compat;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.variate.Generator;
import dev.variate.Purpose;
import dev.variate.properties.Laws;
import dev.variate.properties.UniformSourceContract;
import dev.variate.testing.Serial;
import java.io.IOException;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Group;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

/** The source contract, saved state and branching of each of Python's generators. */
@SuppressWarnings("ClassCanBeStatic") // jqwik's groups are inner classes
class CompatLawsTest {
  @Group
  class OnDefaultRng extends GeneratorLaws {
    @Override
    protected Generator source(long seed) {
      return NumPy.defaultRng(seed & Long.MAX_VALUE);
    }
  }

  @Group
  class OnRandomState extends GeneratorLaws {
    @Override
    protected Generator source(long seed) {
      return NumPy.randomState(seed & 0xFFFF_FFFFL);
    }
  }

  @Group
  class OnTorch extends GeneratorLaws {
    @Override
    protected Generator source(long seed) {
      return Torch.manualSeed(seed);
    }
  }

  abstract static class GeneratorLaws extends UniformSourceContract {
    @Override
    protected abstract Generator source(long seed);

    /** An odd number of normals leaves a spare, and an odd number of words half a long. */
    @Property(seed = Laws.SEED, tries = 30)
    void copiesAndSavedStatesContinueTheStream(
        @ForAll long seed,
        @ForAll @IntRange(max = 3) int normals,
        @ForAll @IntRange(max = 700) int words)
        throws IOException, ClassNotFoundException {
      Generator rng = source(seed);
      IntStream.range(0, normals).forEach(i -> rng.nextNormal());
      IntStream.range(0, words).forEach(i -> rng.bits32());
      Generator restored = source(7);
      restored.nextNormal();
      restored.restoreState(rng.saveState());

      List<Generator> others = List.of(rng.copy(), restored, Serial.copy(rng));
      double[] expected = future(rng);
      others.forEach(other -> assertArrayEquals(expected, future(other)));
    }

    @Property(seed = Laws.SEED, tries = 1)
    void neighbouringSeedsAndBranchesAreUnrelated(@ForAll long seed) {
      Generator parent = source(seed);
      for (IntFunction<Generator> stream :
          List.<IntFunction<Generator>>of(this::source, parent::substream, i -> parent.split())) {
        double[] firsts =
            IntStream.range(0, 10_000).mapToDouble(i -> stream.apply(i).uniform()).toArray();
        Laws.assertFitsCdf(firsts, u -> u);
        Laws.assertUncorrelatedAtLag(firsts, 1);
      }
      assertEquals(
          source(seed).substream(Purpose.INIT).saveState(),
          parent.substream(Purpose.INIT).saveState());
    }

    private static double[] future(Generator rng) {
      DoubleStream first =
          DoubleStream.of(rng.bits32(), rng.nextNormal(), rng.substream(0).uniform());
      return DoubleStream.concat(first, DoubleStream.generate(rng::uniform).limit(700)).toArray();
    }
  }
}
