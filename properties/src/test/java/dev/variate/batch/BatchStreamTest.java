package dev.variate.batch;

import static dev.variate.batch.Tensors.doubles;
import static dev.variate.batch.Tensors.floats;
import static dev.variate.batch.Tensors.ints;
import static dev.variate.batch.Tensors.narrow;
import static dev.variate.batch.Tensors.tabulate;
import static dev.variate.batch.Tensors.uniform;

import dev.variate.random.Pcg32;
import dev.variate.testing.Golden;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class BatchStreamTest {
  private static final int N = 1200;
  private static final int TOKENS = 64;

  @TestFactory
  Stream<DynamicTest> streams() {
    double[] signed = uniform(Pcg32.of(1), N, -4, 4);
    double[] unit = uniform(Pcg32.of(2), N, 0, 1);
    double[] shapes = uniform(Pcg32.of(3), N, 0, 4);
    double[] rates = uniform(Pcg32.of(4), N, 0, 80);
    TokenSampler warm = TokenSampler.ofTemperature(0.7);
    return new Golden("batches.json")
        .pin(
            "Normals.sample",
            () -> doubles(N, out -> Normals.sample(Pcg32.of(0), signed, unit, out)))
        .pin(
            "Normals.sample in float",
            () -> floats(N, out -> Normals.sample(Pcg32.of(0), narrow(signed), narrow(unit), out)))
        .pin(
            "Bernoullis.sample", () -> doubles(N, out -> Bernoullis.sample(Pcg32.of(0), unit, out)))
        .pin(
            "Bernoullis.sampleFromLogits",
            () -> doubles(N, out -> Bernoullis.sampleFromLogits(Pcg32.of(0), signed, out)))
        .pin("Dropout.mask(0.3)", () -> doubles(N, out -> Dropout.mask(Pcg32.of(0), 0.3, out)))
        .pin("Betas.sample", () -> doubles(N, out -> Betas.sample(Pcg32.of(0), shapes, rates, out)))
        .pin("Poissons.sample", () -> doubles(N, out -> Poissons.sample(Pcg32.of(0), rates, out)))
        .pin(
            "Categoricals.sample(6)",
            () -> ints(N / 6, out -> Categoricals.sample(Pcg32.of(0), signed, 6, out)))
        .pin("Categoricals.gumbelSoftmax(6, 0.5)", () -> relaxed(signed, 6))
        .pin("Categoricals.gumbelSoftmax(600, 0.5)", () -> relaxed(signed, 600))
        .pin("TokenSampler.ofTemperature(0.7)", () -> tokens(warm, signed))
        .pin(
            "TokenSampler.ofTemperature(0.7).withTopK(40)", () -> tokens(warm.withTopK(40), signed))
        .pin(
            "TokenSampler.ofTemperature(0.7).withTopP(0.9)",
            () -> tokens(warm.withTopP(0.9), signed))
        .pin(
            "TokenSampler.ofTemperature(0.7).withMinP(0.1)",
            () -> tokens(warm.withMinP(0.1), signed))
        .pin(
            "TokenSampler.ofTemperature(0.7).withTopP(0.9) of 4800",
            () -> tokens(warm.withTopP(0.9), uniform(Pcg32.of(1), 4 * N, -4, 4)))
        .tests();
  }

  private static double[] relaxed(double[] logits, int classes) {
    return doubles(N, out -> Categoricals.gumbelSoftmax(Pcg32.of(0), logits, classes, 0.5, out));
  }

  private static double[] tokens(TokenSampler sampler, double[] logits) {
    Pcg32 rng = Pcg32.of(0);
    return tabulate(TOKENS, i -> sampler.sample(rng, logits));
  }
}
