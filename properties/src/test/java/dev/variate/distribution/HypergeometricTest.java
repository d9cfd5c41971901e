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

class HypergeometricTest extends DiscreteFamilyContract<Hypergeometric> {
  @Override
  protected Arbitrary<Hypergeometric> distributions() {
    Arbitrary<Integer> sizes = Arbitraries.oneOf(counts(0, 100_000), counts(200, 10_000_000));
    return Combinators.combine(sizes, probabilities(1e-6), probabilities(1e-6))
        .as((n, good, drawn) -> Hypergeometric.of(n, (int) Math.round(n * good), (int) Math.round(n * drawn)));
  }

  @Example
  void matchesCommonsStatisticsUnderEverySymmetry() {
    for (int successes : new int[] {7, 120, 250, 480}) {
      for (int draws : new int[] {30, 250, 400}) {
        assertMatches(HypergeometricDistribution.of(500, successes, draws), Hypergeometric.of(500, successes, draws));
      }
    }
  }

  @Example
  void everyRegimeIsExact() {
    assertExact(
        Hypergeometric.of(1_000_000, 6000, 6600),
        Hypergeometric.of(160, 80, 80),
        Hypergeometric.of(5000, 4000, 300));
    Hypergeometric widest = Hypergeometric.of(MAX, MAX / 2 + 9, MAX / 2 + 9);
    assertFitsMasses(widest, widest.sample(source(1), 100_000), 20);
  }

  @Example
  void limitingCasesAreCertain() {
    assertEquals(1, Hypergeometric.of(0, 0, 0).prob(0));
    assertEquals(0, Hypergeometric.of(1, 1, 1).getVariance());
    assertEquals(4, Hypergeometric.of(MAX, 4, MAX).sample(source(1)));
  }

  @Example
  void refusesBadParameters() {
    assertError("Hypergeometric: population", () -> Hypergeometric.of(-1, 0, 0));
    assertError("Hypergeometric: successes", () -> Hypergeometric.of(5, 6, 1));
    assertError("Hypergeometric: draws", () -> Hypergeometric.of(5, 1, -1));
  }
}
