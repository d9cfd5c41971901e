package dev.variate.distribution;

import dev.variate.testing.Golden;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class ContinuousStreamTest {
  @TestFactory
  Stream<DynamicTest> streamsArePinned() {
    double infinity = Double.POSITIVE_INFINITY;
    return new Golden("continuous.json")
        .pin("Uniform.of(-1, 3)", Uniform.of(-1, 3))
        .pin("Normal.of(1, 2)", Normal.of(1, 2))
        .pin("TruncatedNormal.of(1, 2, -3, 5)", TruncatedNormal.of(1, 2, -3, 5))
        .pin("TruncatedNormal.of(1, 2, 0.5, 2)", TruncatedNormal.of(1, 2, 0.5, 2))
        .pin("TruncatedNormal.of(1, 2, 2, 3)", TruncatedNormal.of(1, 2, 2, 3))
        .pin("TruncatedNormal.of(1, 2, 7, 9)", TruncatedNormal.of(1, 2, 7, 9))
        .pin("TruncatedNormal.of(1, 2, -Infinity, -1)", TruncatedNormal.of(1, 2, -infinity, -1))
        .pin("Exponential.ofRate(3)", Exponential.ofRate(3))
        .pin("HalfNormal.of(2)", HalfNormal.of(2))
        .pin("LogNormal.of(1, 2)", LogNormal.of(1, 2))
        .pin("Laplace.of(1, 2)", Laplace.of(1, 2))
        .pin("Cauchy.of(1, 2)", Cauchy.of(1, 2))
        .pin("Logistic.of(1, 2)", Logistic.of(1, 2))
        .pin("Gumbel.of(1, 2)", Gumbel.of(1, 2))
        .pin("Weibull.ofShapeScale(1.5, 2)", Weibull.ofShapeScale(1.5, 2))
        .pin("Pareto.ofScaleShape(2, 3)", Pareto.ofScaleShape(2, 3))
        .pin("LogUniform.of(1e-5, 0.1)", LogUniform.of(1e-5, 0.1))
        .pin("Triangular.of(1, 2, 5)", Triangular.of(1, 2, 5))
        .pin("Gumbel.of(1, 2).times(-3).plus(1)", Gumbel.of(1, 2).times(-3).plus(1))
        .tests();
  }
}
