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

/** Runs the contract on a distribution that supplies no more than the base class requires. */
class DerivedDiscreteTest extends DiscreteFamilyContract<DerivedDiscreteTest.EvenValues> {
  /** The even numbers from -2 n to 2 n, equally likely: a sum that skipped terms would be fooled. */
  static final class EvenValues extends AbstractDiscreteDistribution {
    private static final long serialVersionUID = 1;
    private final int n;

    EvenValues(int n) {
      this.n = n;
    }

  @Override
  public double getLowerBound() {
    return -2.0 * n;
  }

  @Override
  public double getUpperBound() {
    return 2.0 * n;
  }

  @Override
  protected double logMass(int k) {
    return k % 2 == 0 ? -Math.log(2.0 * n + 1) : -INFINITY;
  }

  @Override
  protected double massUpTo(int k) {
    return (n + Math.floorDiv(k, 2) + 1) / (2.0 * n + 1);
  }

  @Override
  protected double massAbove(int k) {
    return (n - Math.floorDiv(k, 2)) / (2.0 * n + 1);
  }

  @Override
  protected List<Map.Entry<String, Object>> parameters() {
    return List.of(Map.entry("n", n));
  }

  }

  @Override
  protected Arbitrary<EvenValues> distributions() {
    return counts(0, 2000).map(EvenValues::new);
  }

  @Override
  protected double kl(EvenValues p, EvenValues q) {
    return DiscreteSums.kl(p, q);
  }

  @Example
  void roughMassesAreSummedTermByTermUpToALimit() {
    assertRelative(Math.log(16385), new EvenValues(8192).getEntropy(), 1e-14);
    DiscreteUniform all = DiscreteUniform.ofClosed(-16384, 16384);
    assertRelative(Math.log(32769.0 / 16385), Information.kl(new EvenValues(8192), all), 1e-14);
    assertEquals(INFINITY, Information.kl(all, new EvenValues(8192)));
    assertError("at most 2^26 terms", () -> new EvenValues(1 << 28).getEntropy());
  }
}
