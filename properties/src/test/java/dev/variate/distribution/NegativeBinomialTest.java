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

class NegativeBinomialTest extends DiscreteFamilyContract<NegativeBinomial> {
  @Override
  protected Arbitrary<NegativeBinomial> distributions() {
    return Combinators.combine(magnitudes(1e-9, 1e9), probabilities(3e-8))
        .as(NegativeBinomial::of)
        .ignoreException(IllegalArgumentException.class);
  }

  @Example
  void matchesCommonsStatistics() {
    for (int r : new int[] {1, 5, 200}) {
      DoubleStream.of(0.01, 0.4, 0.9).forEach(p -> assertMatches(PascalDistribution.of(r, p), NegativeBinomial.of(r, p)));
    }
  }

  @Example
  void everyRegimeIsExact() {
    assertExact(
        NegativeBinomial.of(5.7, 0.125),
        NegativeBinomial.of(0.2, 0.5),
        NegativeBinomial.of(0.2, 0.01),
        NegativeBinomial.of(60, 0.5));
  }

  @Example
  void limitingCasesGiveZero() {
    for (NegativeBinomial zero :
        List.of(
            NegativeBinomial.of(0, 1e-300),
            NegativeBinomial.of(1e300, 1),
            NegativeBinomial.of(1e-300, 1e-300),
            NegativeBinomial.of(Double.MIN_VALUE, 0.5))) {
      assertArrayEquals(new int[50], zero.sample(source(1), 50));
      assertEquals(0, zero.logProb(0), 1e-290);
      assertEquals(0, zero.getEntropy(), 1e-12);
      assertEquals(0, zero.quantile(0.999));
    }
  }

  @Example
  void fitMaximizesTheLikelihood() {
    for (double successes : new double[] {0.05, 3, 200}) {
      int[] values = NegativeBinomial.of(successes, 0.2).sample(source(1), 500);
      NegativeBinomial fit = NegativeBinomial.fit(values);
      assertMaximizes(values, fit.getP(), p -> NegativeBinomial.of(fit.getSuccesses(), p));
      assertMaximizes(values, fit.getSuccesses(), r -> NegativeBinomial.of(r, r / (r + fit.getMean())));
    }
    assertError("variance must exceed the mean", () -> NegativeBinomial.fit(new int[] {2, 3, 4}));
  }

  @Example
  void refusesBadParameters() {
    assertRefused("successes", r -> NegativeBinomial.of(r, 0.5), -1, 2.147e9, 1e300, INFINITY);
    assertRefused(" p must", p -> NegativeBinomial.of(1, p), 0, 1.7e-8, Double.MIN_VALUE, 1.1);
    assertTrue(NegativeBinomial.of(1, 1.72e-8).sf(MAX) < 0x1p-53);
  }
}
