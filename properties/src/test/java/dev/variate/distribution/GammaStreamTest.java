package dev.variate.distribution;

import dev.variate.UniformSource;
import dev.variate.random.Pcg32;
import dev.variate.testing.Golden;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class GammaStreamTest {
  @TestFactory
  Stream<DynamicTest> streamsArePinned() {
    return new Golden("gamma.json")
        .pin("Gamma.ofShapeScale(2.5, 3)", Gamma.ofShapeScale(2.5, 3))
        .pin("Gamma.ofShapeRate(1, 3)", Gamma.ofShapeRate(1, 3))
        .pin("Gamma.ofShapeScale(0.3, 1)", Gamma.ofShapeScale(0.3, 1))
        .pin("Gamma.ofShapeScale(0.001, 1e100)", Gamma.ofShapeScale(0.001, 1e100))
        .pin("Gamma.ofShapeScale(1e9, 1)", Gamma.ofShapeScale(1e9, 1))
        .pin("ChiSquared.of(3)", ChiSquared.of(3))
        .pin("InverseGamma.ofShapeScale(2.5, 3)", InverseGamma.ofShapeScale(2.5, 3))
        .pin("InverseGamma.ofShapeScale(0.1, 3)", InverseGamma.ofShapeScale(0.1, 3))
        .pin("InverseGamma.ofShapeScale(1, 3)", InverseGamma.ofShapeScale(1, 3))
        .pin("Beta.of(1, 1)", Beta.of(1, 1))
        .pin("Dirichlet.of(1, 1, 1)", Dirichlet.of(1, 1, 1))
        .pin("StudentT.of(2)", StudentT.of(2))
        .pin("FisherSnedecor.of(2, 2)", FisherSnedecor.of(2, 2))
        .pin("VonMises.of(1, 0.4)", VonMises.of(1, 0.4))
        .pin("Beta.of(2, 5)", Beta.of(2, 5))
        .pin("Beta.of(0.5, 3)", Beta.of(0.5, 3))
        .pin("Beta.of(0.002, 0.001)", Beta.of(0.002, 0.001))
        .pin("Dirichlet.of(1, 2.5, 30)", Dirichlet.of(1, 2.5, 30))
        .pin("Dirichlet.of(0.001, 0.5, 4)", Dirichlet.of(0.001, 0.5, 4))
        .pin("StudentT.of(5)", StudentT.of(5))
        .pin("StudentT.of(0.5)", StudentT.of(0.5))
        .pin("FisherSnedecor.of(5, 10)", FisherSnedecor.of(5, 10))
        .pin("FisherSnedecor.of(1, 0.5)", FisherSnedecor.of(1, 0.5))
        .pin("VonMises.of(1, 0.3)", VonMises.of(1, 0.3))
        .pin("VonMises.of(1, 0.5)", VonMises.of(1, 0.5))
        .pin("VonMises.of(-2, 1e6)", VonMises.of(-2, 1e6))
        .pin("Gamma.ofShapeScale(0.001, 3).sampleLog", GammaStreamTest::logs)
        .tests();
  }

  private static double[] logs() {
    Gamma gamma = Gamma.ofShapeScale(0.001, 3);
    UniformSource rng = Pcg32.of(0);
    return DoubleStream.generate(() -> gamma.sampleLog(rng)).limit(1024).toArray();
  }
}
