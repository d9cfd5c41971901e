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

class OneHotCategoricalTest extends MultivariateDistributionContract<OneHotCategorical> {
  @Override
  protected Arbitrary<OneHotCategorical> distributions() {
    return CategoricalTest.tables(8).map(OneHotCategorical::of);
  }

  @Override
  protected OneHotCategorical nearby(OneHotCategorical p) {
    return OneHotCategorical.of(MultinomialTest.tilted(p.getLogProbs(), 0.5));
  }

  @Override
  protected OptionalDouble entropy(OneHotCategorical p) {
    return OptionalDouble.of(p.getEntropy());
  }

  @Override
  protected OptionalDouble kl(OneHotCategorical p, OneHotCategorical q) {
    return OptionalDouble.of(Information.kl(p, q));
  }

  /** Draws cannot show the variance of a class that none of them hits. */
  @Override
  protected boolean isResolved(OneHotCategorical p) {
    return Arrays.stream(p.getProbs()).allMatch(prob -> prob == 0 || prob > 1e-3);
  }

  @Example
  void isACategoricalDrawAsAVector() {
    double[] probs = {0.1, 0.42, 0.04, 0.44};
    OneHotCategorical oneHot = OneHotCategorical.of(probs);
    assertArrayEquals(probs, oneHot.getMean(), 1e-16);
    double[][] rows = oneHot.sample(Pcg32.of(1), 100);
    int[] classes = Categorical.of(probs).sample(Pcg32.of(1), 100);
    for (int i = 0; i < rows.length; i++) {
      double[] expected = new double[probs.length];
      expected[classes[i]] = 1;
      assertArrayEquals(expected, rows[i]);
      assertRelative(Math.log(probs[classes[i]]), oneHot.logProb(rows[i]), 1e-15);
    }
    assertEquals(Double.NEGATIVE_INFINITY, oneHot.logProb(new double[] {0.5, 0.5, 0, 0}));
    assertEquals(Double.NEGATIVE_INFINITY, oneHot.logProb(new double[] {1, 1, -1, 0}));
  }

  @Example
  void fitsTheShareOfEachClassAndRefusesBadInput() {
    double[][] rows = {{0, 1}, {1, 0}, {0, 1}, {0, 1}};
    assertEquals(OneHotCategorical.of(0.25, 0.75), OneHotCategorical.fit(rows));
    DiscreteFamilyContract.assertError("rows[0]", () -> OneHotCategorical.fit(new double[][] {{1, 1}}));
    assertRefused("OneHotCategorical: probs", p -> OneHotCategorical.of(0.5, p), -0.5, 0.6);
  }
}
