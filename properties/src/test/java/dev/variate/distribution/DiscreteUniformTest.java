package dev.variate.distribution;

import static dev.variate.properties.Laws.assertClose;
import static dev.variate.properties.Laws.assertRelative;
import static dev.variate.properties.Parameters.counts;
import static dev.variate.properties.Parameters.magnitudes;
import static dev.variate.properties.Parameters.probabilities;
import static dev.variate.properties.Parameters.reals;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.variate.DiscreteDistribution;
import dev.variate.UniformSource;
import dev.variate.distribution.kernel.BernoulliKernel;
import dev.variate.distribution.kernel.BinomialKernel;
import dev.variate.distribution.kernel.Inversion;
import dev.variate.distribution.kernel.PoissonKernel;
import dev.variate.distribution.kernel.Softmax;
import dev.variate.distribution.kernel.TransformedRejection;
import dev.variate.properties.DiscreteDistributionContract;
import dev.variate.properties.Laws;
import dev.variate.properties.MultivariateDistributionContract;
import dev.variate.random.Pcg32;
import dev.variate.random.Sfc64;
import dev.variate.testing.Golden;
import dev.variate.testing.ReferenceTables;
import dev.variate.testing.Spec;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.function.DoubleFunction;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.commons.statistics.distribution.BinomialDistribution;
import org.apache.commons.statistics.distribution.GeometricDistribution;
import org.apache.commons.statistics.distribution.HypergeometricDistribution;
import org.apache.commons.statistics.distribution.PascalDistribution;
import org.apache.commons.statistics.distribution.PoissonDistribution;
import org.apache.commons.statistics.distribution.UniformDiscreteDistribution;
import org.apache.commons.statistics.distribution.ZipfDistribution;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.function.Executable;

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
    // 2^64 mod 3 is 1, so of all words only 0 is left over.
    UniformSource zeroThenOnes = UniformSource.fromLongs(List.of(0L, -1L).iterator()::next);
    assertEquals(2, DiscreteUniform.ofClosed(0, 2).sample(zeroThenOnes));
    assertEquals(0, DiscreteUniform.ofClosed(0, 2).sample(UniformSource.fromLongs(() -> 1)));
  }

  @Example
  void fitsTheRangeAndRefusesAnEmptyOne() {
    assertEquals(DiscreteUniform.ofClosed(-3, 8), DiscreteUniform.fit(new int[] {2, 8, -3}));
    assertError("DiscreteUniform: low", () -> DiscreteUniform.ofClosed(2, 1));
  }
}
