package dev.variate.batch;

import static dev.variate.batch.Tensors.narrow;
import static dev.variate.batch.Tensors.tabulate;
import static dev.variate.batch.Tensors.wide;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assertions.fail;

import dev.variate.UniformSource;
import java.util.Arrays;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

/** Bad input is named, and refused before any draw or write. */
class RefusalsTest {
  /** The last element lies past the first block, in row 199 at index 2 of 3 classes. */
  private static final int N = 600;

  private static final float NAN = Float.NaN;
  private static final float INFINITY = Float.POSITIVE_INFINITY;
  private static final UniformSource RNG = () -> fail("drew before refusing");

  private final float[] good = endingIn(0.5f);
  private final float[] out = new float[N];
  private final float[] perRow = new float[N / 3];
  private final long[] labels = new long[N / 3];

  @Test
  void parametersPerElement() {
    float[] notFinite = {NAN, INFINITY, -INFINITY};
    float[] negative = {NAN, INFINITY, -1, -Float.MIN_VALUE};
    float[] notPositive = {NAN, INFINITY, -1, 0, -0f};
    float[] notProbability = {NAN, Math.nextUp(1f), -Float.MIN_VALUE};
    assertElement("Normals.sample: mean", notFinite, bad -> Normals.sample(RNG, bad, good, out));
    assertElement("Normals.sample: sd", negative, bad -> Normals.sample(RNG, good, bad, out));
    assertElement(
        "Normals.sample: sd", negative, bad -> Normals.sample(RNG, good, bad, out, new float[N]));
    assertElement("Normals.logProb: mean", notFinite, bad -> Normals.logProb(good, bad, good, out));
    assertElement("Normals.logProb: sd", notPositive, bad -> Normals.logProb(good, good, bad, out));
    assertElement("Normals.entropy: sd", notPositive, bad -> Normals.entropy(bad, out));
    assertElement("Normals.kl: meanP", notFinite, bad -> Normals.kl(bad, good, good, good, out));
    assertElement("Normals.kl: sdP", notPositive, bad -> Normals.kl(good, bad, good, good, out));
    assertElement("Normals.kl: meanQ", notFinite, bad -> Normals.kl(good, good, bad, good, out));
    assertElement("Normals.kl: sdQ", notPositive, bad -> Normals.kl(good, good, good, bad, out));
    assertElement(
        "Bernoullis.sample: probs", notProbability, bad -> Bernoullis.sample(RNG, bad, out));
    assertElement(
        "Bernoullis.logProb: probs", notProbability, bad -> Bernoullis.logProb(good, bad, out));
    float[] nan = {NAN, Float.intBitsToFloat(-1)};
    assertElement(
        "Bernoullis.sampleFromLogits: logits",
        nan,
        bad -> Bernoullis.sampleFromLogits(RNG, bad, out));
    assertElement(
        "Bernoullis.logProbFromLogits: logits",
        nan,
        bad -> Bernoullis.logProbFromLogits(good, bad, out));
    assertElement("Betas.sample: alpha", notPositive, bad -> Betas.sample(RNG, bad, good, out));
    assertElement("Betas.sample: beta", notPositive, bad -> Betas.sample(RNG, good, bad, out));
    assertElement("Betas.logProb: alpha", notPositive, bad -> Betas.logProb(good, bad, good, out));
    assertElement("Betas.logProb: beta", notPositive, bad -> Betas.logProb(good, good, bad, out));
    assertElement("Poissons.sample: rate", negative, bad -> Poissons.sample(RNG, bad, out));
    assertElement(
        "Poissons.sample: rate", new float[] {1.7e7f}, bad -> Poissons.sample(RNG, bad, out));
    assertElement(
        "Poissons.sample: rate", new float[] {3e9f}, bad -> Poissons.sample(RNG, bad, new long[N]));
    assertElement("Poissons.logProb: rate", negative, bad -> Poissons.logProb(good, bad, out));
  }

  @Test
  void doublesAreCheckedAlike() {
    assertRefused(
        "Normals.sample: sd[599] must be non-negative and finite, was -1.0",
        () -> Normals.sample(RNG, wide(good), wide(endingIn(-1)), new double[N]));
    assertRefused(
        "Betas.sample: alpha[0] must be in [1e-150, 1e150], was 1.0E-200",
        () -> Betas.sample(RNG, new double[] {1e-200}, new double[] {1}, new double[1]));
    assertRefused(
        "Logits.logSumExp: logits[1] (row 0, index 1) must be finite or -Infinity, was NaN",
        () -> Logits.logSumExp(new double[] {0, NAN}));
  }

  @Test
  void rowsOfLogits() {
    assertRow("Categoricals.sample: logits", bad -> Categoricals.sample(RNG, bad, 3, labels));
    assertRow("Categoricals.logProb: logits", bad -> Categoricals.logProb(labels, bad, 3, perRow));
    assertRow("Categoricals.entropy: logits", bad -> Categoricals.entropy(bad, 3, perRow));
    assertRow("Categoricals.kl: logitsP", bad -> Categoricals.kl(bad, good, 3, perRow));
    assertRow("Categoricals.kl: logitsQ", bad -> Categoricals.kl(good, bad, 3, perRow));
    assertRow(
        "Categoricals.gumbelSoftmax: logits",
        bad -> Categoricals.gumbelSoftmax(RNG, bad, 3, 1, out));
    assertRow("Logits.logSumExp: logits", bad -> Logits.logSumExp(bad, 3, perRow));
    assertRow("Logits.softmax: logits", bad -> Logits.softmax(bad, 3, out));
    assertRow("Logits.logSoftmax: logits", bad -> Logits.logSoftmax(bad, 3, out));
    assertRow("Logits.crossEntropy: logits", bad -> Logits.crossEntropy(labels, bad, 3, perRow));
    for (double temperature : new double[] {0, 1}) {
      assertRow(
          "TokenSampler: logits",
          bad -> TokenSampler.ofTemperature(temperature).sample(RNG, bad, N - 3, N));
    }
  }

  @Test
  void shortAndLongArraysAreCheckedEverywhere() {
    for (int n : new int[] {19, 5000}) {
      for (int index = n - 1; index >= 0; index -= 1 + index / 100) {
        float[] values = narrow(tabulate(n, i -> 0.5));
        String place = "[" + index + "]";
        for (float bad : new float[] {NAN, Float.intBitsToFloat(-1), INFINITY}) {
          values[index] = bad;
          assertRefused("Logits.logSumExp: logits" + place, () -> Logits.logSumExp(values));
          assertRefused(
              "Categoricals.sample: logits" + place,
              () -> Categoricals.sample(RNG, values, n, new int[1]));
        }
        for (float bad : new float[] {NAN, INFINITY, 0, -1}) {
          values[index] = bad;
          assertRefused("Normals.entropy: sd" + place, () -> Normals.entropy(values, values));
        }
      }
    }
  }

  @Test
  void labelsThatAreNotClasses() {
    for (long label : new long[] {-100, 3, 1L << 32}) {
      labels[199] = label;
      assertRefused(
          "Logits.crossEntropy: labels[199] must be in [0, 2], was " + label,
          () -> Logits.crossEntropy(labels, good, 3, perRow));
    }
  }

  @Test
  void shapes() {
    assertRefused(
        "Normals.logProb: mean must have length 600, was 200",
        () -> Normals.logProb(good, perRow, good, out));
    assertRefused(
        "Normals.sample: out must have length 600, was 200",
        () -> Normals.sample(RNG, good, good, perRow, out));
    assertRefused(
        "Bernoullis.sample: out must have length 600, was 200",
        () -> Bernoullis.sample(RNG, good, labels));
    assertRefused(
        "Categoricals.sample: out must have length 1, was 200",
        () -> Categoricals.sample(RNG, new float[3], 3, labels));
    assertRefused(
        "Categoricals.entropy: out must have length 200, was 600",
        () -> Categoricals.entropy(good, 3, out));
    assertRefused(
        "Categoricals.logProb: actions must have length 600, was 200",
        () -> Categoricals.logProb(labels, good, 1, out));
    assertRefused(
        "Categoricals.kl: logitsQ must have length 600, was 200",
        () -> Categoricals.kl(good, perRow, 3, perRow));
    assertRefused(
        "Logits.softmax: logits must have a length that is a multiple of 7, was 600",
        () -> Logits.softmax(good, 7, out));
    assertRefused(
        "Logits.softmax: logits must have at least 1 class, was 0",
        () -> Logits.softmax(good, 0, out));
    assertRefused(
        "Logits.logSumExp: logits must have at least 1 class",
        () -> Logits.logSumExp(new float[0]));
    TokenSampler sampler = TokenSampler.ofTemperature(1);
    assertRefused("TokenSampler: logits must not be empty", () -> sampler.sample(RNG, good, 4, 4));
    assertRefused("range must satisfy", () -> sampler.sample(RNG, good, 4, N + 1));
  }

  @Test
  void noiseThatWouldOverwriteWhatIsStillNeeded() {
    assertRefused(
        "Normals.sample: out must not be the same array as mean",
        () -> Normals.sample(RNG, out, good, out));
    assertRefused(
        "Normals.sample: out must not be the same array as sd",
        () -> Normals.sample(RNG, good, out, out));
    assertRefused(
        "Normals.sample: noise must not be the same array as out",
        () -> Normals.sample(RNG, good, good, out, out));
  }

  @Test
  void settings() {
    TokenSampler sampler = TokenSampler.ofTemperature(1);
    for (double bad : new double[] {NAN, -0.1, INFINITY}) {
      assertRefused("Dropout.mask: p must", () -> Dropout.mask(RNG, bad, out));
      assertRefused("Dropout.mask: p must", () -> Dropout.mask(RNG, bad, new boolean[1]));
      assertRefused(
          "Categoricals.gumbelSoftmax: temperature must",
          () -> Categoricals.gumbelSoftmax(RNG, good, 3, bad, out));
      assertRefused("TokenSampler: temperature must", () -> TokenSampler.ofTemperature(bad));
      assertRefused("TokenSampler: topP must", () -> sampler.withTopP(bad));
      assertRefused("TokenSampler: minP must", () -> sampler.withMinP(bad));
    }
    assertRefused("TokenSampler: topP must be in (0, 1], was 0.0", () -> sampler.withTopP(0));
    assertRefused("TokenSampler: topK must be at least 0, was -1", () -> sampler.withTopK(-1));
  }

  @Test
  void arraysThatAreTooLong() {
    float[] longer = new float[N + 1];
    double[] wide = wide(good);
    assertRefused("Normals.sample: out", () -> Normals.sample(RNG, good, good, longer));
    assertRefused("Normals.sample: noise", () -> Normals.sample(RNG, good, good, out, longer));
    assertRefused(
        "Normals.sample: noise",
        () -> Normals.sample(RNG, wide, wide, new double[N], new double[N + 1]));
    assertRefused("Normals.logProb: out", () -> Normals.logProb(good, good, good, longer));
    assertRefused("Normals.entropy: out", () -> Normals.entropy(good, longer));
    assertRefused("Normals.kl: out", () -> Normals.kl(good, good, good, good, longer));
    assertRefused(
        "Bernoullis.sampleFromLogits: out", () -> Bernoullis.sampleFromLogits(RNG, good, longer));
    assertRefused("Bernoullis.logProb: out", () -> Bernoullis.logProb(good, good, longer));
    assertRefused(
        "Bernoullis.logProbFromLogits: out",
        () -> Bernoullis.logProbFromLogits(good, good, longer));
    assertRefused("Betas.sample: out", () -> Betas.sample(RNG, good, good, longer));
    assertRefused("Betas.logProb: out", () -> Betas.logProb(good, good, good, longer));
    assertRefused("Poissons.sample: out", () -> Poissons.sample(RNG, good, longer));
    assertRefused("Poissons.logProb: out", () -> Poissons.logProb(good, good, longer));
    assertRefused("Categoricals.sample: out", () -> Categoricals.sample(RNG, good, 3, new int[N]));
    assertRefused("Categoricals.logProb: out", () -> Categoricals.logProb(labels, good, 3, longer));
    assertRefused("Categoricals.kl: out", () -> Categoricals.kl(good, good, 3, longer));
    assertRefused(
        "Categoricals.gumbelSoftmax: out",
        () -> Categoricals.gumbelSoftmax(RNG, good, 3, 1, longer));
    assertRefused("Logits.logSumExp: out", () -> Logits.logSumExp(good, 3, longer));
    assertRefused("Logits.softmax: out", () -> Logits.softmax(good, 3, longer));
    assertRefused("Logits.logSoftmax: out", () -> Logits.logSoftmax(good, 3, longer));
    assertRefused(
        "Logits.crossEntropy: labels", () -> Logits.crossEntropy(new long[N], good, 3, perRow));
    assertRefused("Logits.crossEntropy: out", () -> Logits.crossEntropy(labels, good, 3, longer));
  }

  private void assertElement(String name, float[] values, Consumer<float[]> call) {
    for (float value : values) {
      String message = assertRefused(name + "[599] must ", () -> call.accept(endingIn(value)));
      assertTrue(message.endsWith(", was " + value), message);
    }
  }

  private void assertRow(String name, Consumer<float[]> call) {
    for (float value : new float[] {NAN, INFINITY}) {
      assertRefused(
          name + "[599] (row 199, index 2) must be finite or -Infinity, was " + value,
          () -> call.accept(endingIn(value)));
    }
    float[] masked = good.clone();
    Arrays.fill(masked, N - 3, N, -INFINITY);
    assertRefused(
        name + "[597..599] (row 199) must not all be -Infinity", () -> call.accept(masked));
  }

  private String assertRefused(String start, Executable call) {
    Arrays.fill(out, 7);
    Arrays.fill(perRow, 7);
    String message = assertThrows(IllegalArgumentException.class, call).getMessage();
    assertTrue(message.startsWith(start), message);
    assertTrue(
        Stream.of(out, perRow).flatMapToDouble(a -> Arrays.stream(wide(a))).allMatch(x -> x == 7),
        "wrote before refusing");
    return message;
  }

  private static float[] endingIn(float last) {
    return narrow(tabulate(N, i -> i == N - 1 ? last : 0.5));
  }
}
