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

class ZipfTest extends DiscreteFamilyContract<Zipf> {
  @Override
  protected Arbitrary<Zipf> distributions() {
    Arbitrary<Double> exponents = Arbitraries.oneOf(magnitudes(1e-300, 1e300), magnitudes(0.5, 3));
    return Combinators.combine(counts(1, MAX), exponents).as(Zipf::of);
  }

  @Example
  void matchesCommonsStatistics() {
    for (int n : new int[] {2, 30, 2000}) {
      DoubleStream.of(0.4, 1, 2.5).forEach(s -> assertMatches(ZipfDistribution.of(n, s), Zipf.of(n, s)));
    }
  }

  @Example
  void everyRegimeIsExact() {
    assertExact(Zipf.of(30, 0), Zipf.of(100, 1), Zipf.of(1000, 1 + 1e-15), Zipf.of(MAX, 0.7), Zipf.of(MAX, 3));
  }

  @Example
  void fitMaximizesTheLikelihood() {
    int[] values = Zipf.of(1_000_000, 1.2).sample(source(1), 500);
    assertMaximizes(values, Zipf.fit(1_000_000, values).getExponent(), s -> Zipf.of(1_000_000, s));
    assertEquals(0, Zipf.fit(5, new int[] {4, 5}).getExponent());
    assertError("must not all be 1", () -> Zipf.fit(5, new int[] {1, 1}));
    assertError("values[0] must be in 1..5", () -> Zipf.fit(5, new int[] {0}));
  }

  @Example
  void refusesBadParameters() {
    assertRefused("Zipf: exponent", s -> Zipf.of(5, s), -1e-9, INFINITY);
    assertError("Zipf: n", () -> Zipf.of(0, 1));
  }
}
