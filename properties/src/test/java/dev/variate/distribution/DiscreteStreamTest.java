package dev.variate.distribution;

import dev.variate.random.Pcg32;
import dev.variate.testing.Golden;
import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class DiscreteStreamTest {
  @TestFactory
  Stream<DynamicTest> streamsArePinned() {
    return new Golden("discrete.json")
        .pin("Bernoulli.of(0.3)", Bernoulli.of(0.3))
        .pin("Bernoulli.ofLogit(1.5)", Bernoulli.ofLogit(1.5))
        .pin("Categorical.of(0.1, 0.42, 0.04, 0.44)", Categorical.of(0.1, 0.42, 0.04, 0.44))
        .pin("Categorical.ofWeights(0, 10, 3, 0, 7)", Categorical.ofWeights(0, 10, 3, 0, 7))
        .pin("Categorical.ofLogits(1, 3, 2, 3, -1)", Categorical.ofLogits(1, 3, 2, 3, -1))
        .pin(
            "Categorical.ofWeights(1, 2, ..., 200).sampleWithoutReplacement(150)",
            DiscreteStreamTest::distinct)
        .pin("OneHotCategorical.of(0.2, 0.5, 0.3)", OneHotCategorical.of(0.2, 0.5, 0.3))
        .pin("Multinomial.of(10, 0.2, 0.5, 0.3)", Multinomial.of(10, 0.2, 0.5, 0.3))
        .pin("Multinomial.of(1000, 0.01, 0, 0.7, 0.29)", Multinomial.of(1000, 0.01, 0, 0.7, 0.29))
        .pin("Multinomial.of(48, 0.2, 0.5, 0.3)", Multinomial.of(48, 0.2, 0.5, 0.3))
        .pin("Hypergeometric.of(1000, 200, 200)", Hypergeometric.of(1000, 200, 200))
        .pin("NegativeBinomial.of(40, 0.5)", NegativeBinomial.of(40, 0.5))
        .pin("NegativeBinomial.of(39, 0.5)", NegativeBinomial.of(39, 0.5))
        .pin("NegativeBinomial.of(15, 0.25)", NegativeBinomial.of(15, 0.25))
        .pin("Poisson.of(30)", Poisson.of(30))
        .pin("Poisson.of(40)", Poisson.of(40))
        .pin("Poisson.of(1e9)", Poisson.of(1e9))
        .pin("Binomial.of(100, 0.3)", Binomial.of(100, 0.3))
        .pin("Binomial.of(1000, 0.9991)", Binomial.of(1000, 0.9991))
        .pin("Binomial.of(1000, 0.4)", Binomial.of(1000, 0.4))
        .pin("Binomial.ofLogit(1000000000, 2)", Binomial.ofLogit(1_000_000_000, 2))
        .pin("Geometric.of(0.3)", Geometric.of(0.3))
        .pin("Geometric.of(1e-7)", Geometric.of(1e-7))
        .pin("NegativeBinomial.of(5, 0.4)", NegativeBinomial.of(5, 0.4))
        .pin("NegativeBinomial.of(0.5, 0.01)", NegativeBinomial.of(0.5, 0.01))
        .pin("NegativeBinomial.of(100, 0.5)", NegativeBinomial.of(100, 0.5))
        .pin("Hypergeometric.of(500, 450, 60)", Hypergeometric.of(500, 450, 60))
        .pin("Hypergeometric.of(10000, 4000, 7000)", Hypergeometric.of(10000, 4000, 7000))
        .pin("Zipf.of(1000, 1)", Zipf.of(1000, 1))
        .pin("Zipf.of(1000000000, 0.7)", Zipf.of(1_000_000_000, 0.7))
        .pin("Zipf.of(50, 2.5)", Zipf.of(50, 2.5))
        .pin("DiscreteUniform.ofClosed(1, 6)", DiscreteUniform.ofClosed(1, 6))
        .pin(
            "DiscreteUniform.ofClosed(-2000000000, 2000000000)",
            DiscreteUniform.ofClosed(-2_000_000_000, 2_000_000_000))
        .tests();
  }

  private static double[] distinct() {
    Categorical rising =
        Categorical.ofWeights(IntStream.rangeClosed(1, 200).asDoubleStream().toArray());
    return Arrays.stream(rising.sampleWithoutReplacement(Pcg32.of(0), 150))
        .asDoubleStream()
        .toArray();
  }
}
