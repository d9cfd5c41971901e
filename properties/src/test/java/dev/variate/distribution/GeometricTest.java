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

class GeometricTest extends DiscreteFamilyContract<Geometric> {
  @Override
  protected Arbitrary<Geometric> distributions() {
    return probabilities(1.73e-8).map(Geometric::of);
  }

  @Example
  void matchesCommonsStatistics() {
    DoubleStream.of(1e-6, 0.3, 0.99).forEach(p -> assertMatches(GeometricDistribution.of(p), Geometric.of(p)));
  }

  @Example
  void isExactUpToItsLimits() {
    assertExact(Geometric.of(0.3), Geometric.of(1.72e-8));
    assertTrue(Geometric.of(1.72e-8).sf(MAX) < 0x1p-53);
    assertArrayEquals(new int[50], Geometric.of(1).sample(source(1), 50));
    assertEquals(0, Geometric.of(1).logProb(0));
  }

  @Example
  void fitMaximizesTheLikelihood() {
    int[] values = {0, 4, 1, 9};
    assertMaximizes(values, Geometric.fit(values).getP(), Geometric::of);
  }

  @Example
  void refusesBadParameters() {
    assertRefused("Geometric: p", Geometric::of, 0, 1.7e-8, 1.1);
  }
}
