package dev.variate.properties;

import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.variate.NormalSampler;
import dev.variate.UniformSource;
import dev.variate.random.NormalSamplers;
import dev.variate.random.Sfc64;
import java.util.List;
import java.util.function.LongFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The contracts reject what they should. */
class BadSourcesTest {
  @Test
  void floatsHaveTooFewBits() {
    UniformSourceContract contract = onSpoiled(good -> () -> (good.bits32() >>> 8) * 0x1p-24);
    assertThrows(AssertionError.class, () -> contract.has53RandomBits(1));
  }

  @Test
  void aShortPeriodRepeats() {
    UniformSourceContract contract =
        onSpoiled(good -> {
          double[] cycle = new double[16_384];
          good.fillUniform(cycle);
          int[] next = {0};
          return () -> cycle[next[0]++ % cycle.length];
        });
    assertThrows(AssertionError.class, () -> contract.doesNotRepeat(1));
  }

  @Test
  void oneIsOutsideTheInterval() {
    UniformSourceContract contract =
        onSpoiled(good -> () -> good.below(2000) == 0 ? 1 : good.uniform());
    assertThrows(AssertionError.class, () -> contract.staysInTheUnitInterval(1));
  }

  @Test
  void aRandomWalkIsCorrelatedThoughUniform() {
    UnaryOperator<UniformSource> walk =
        good -> {
          double[] u = {good.uniform()};
          return () -> u[0] = (u[0] + 0.7 * good.uniform()) % 1;
        };
    onSpoiled(walk).isUniform(1);
    assertThrows(AssertionError.class, () -> onSpoiled(walk).successiveValuesAreIndependent(1));
    NormalSamplerContract contract = on(NormalSamplers.inverseCdf(), walk);
    assertThrows(AssertionError.class, () -> contract.drawsAreIndependentStandardNormals(1));
  }

  @Test
  void aSumOfThreeUniformsIsNotNormal() {
    NormalSampler sum = rng -> 2 * IntStream.range(0, 3).mapToDouble(i -> rng.uniform()).sum() - 3;
    NormalSamplerContract contract = on(sum, good -> good);
    assertThrows(AssertionError.class, () -> contract.drawsAreIndependentStandardNormals(1));
  }

  private static UniformSourceContract onSpoiled(UnaryOperator<UniformSource> spoil) {
    return new UniformSourceContract() {
      @Override
      protected UniformSource source(long seed) {
        return spoil.apply(Sfc64.of(seed));
      }
    };
  }

  private static NormalSamplerContract on(
      NormalSampler sampler, UnaryOperator<UniformSource> spoil) {
    return new NormalSamplerContract() {
      @Override
      protected NormalSampler sampler() {
        return sampler;
      }

      @Override
      protected List<LongFunction<UniformSource>> sources() {
        return List.of(seed -> spoil.apply(Sfc64.of(seed)));
      }
    };
  }
}
