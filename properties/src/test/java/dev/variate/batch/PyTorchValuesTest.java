package dev.variate.batch;

import static dev.variate.batch.Tensors.assertAllClose;
import static dev.variate.batch.Tensors.floats;
import static dev.variate.batch.Tensors.narrow;
import static dev.variate.batch.Tensors.toLongs;
import static dev.variate.batch.Tensors.wide;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import dev.variate.testing.Spec;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** The float kernels against what PyTorch computes from the same floats. */
class PyTorchValuesTest {
  private static final int CLASSES = 6;
  private static final JsonObject RECORDED = Spec.json("reference/batches.json").getAsJsonObject();

  @Test
  void normals() {
    check("Normals.logProb", out -> Normals.logProb(input("x"), input("mean"), input("sd"), out));
    check("Normals.entropy", out -> Normals.entropy(input("sd"), out));
    check(
        "Normals.kl",
        out -> Normals.kl(input("mean"), input("sd"), input("x"), input("alpha"), out));
  }

  @Test
  void bernoullisBetasAndPoissons() {
    check("Bernoullis.logProb", out -> Bernoullis.logProb(input("outcomes"), input("probs"), out));
    check(
        "Bernoullis.logProbFromLogits",
        out -> Bernoullis.logProbFromLogits(input("outcomes"), input("logits"), out));
    check("Betas.logProb", out -> Betas.logProb(input("probs"), input("alpha"), input("sd"), out));
    check("Poissons.logProb", out -> Poissons.logProb(input("counts"), input("alpha"), out));
  }

  @Test
  void rowsOfLogits() {
    float[] logits = input("masked");
    long[] labels = toLongs(wide(input("labels")));
    check("Categoricals.logProb", out -> Categoricals.logProb(labels, logits, CLASSES, out));
    check("Categoricals.entropy", out -> Categoricals.entropy(logits, CLASSES, out));
    check("Categoricals.kl", out -> Categoricals.kl(logits, input("mean"), CLASSES, out));
    check("Logits.logSumExp", out -> Logits.logSumExp(logits, CLASSES, out));
    check("Logits.softmax", out -> Logits.softmax(logits, CLASSES, out));
    check("Logits.logSoftmax", out -> Logits.logSoftmax(logits, CLASSES, out));
    check("Logits.crossEntropy", out -> Logits.crossEntropy(labels, logits, CLASSES, out));
  }

  /** PyTorch's floats carry its own rounding errors; its doubles, once rounded, are ours. */
  private static void check(String name, Consumer<float[]> kernel) {
    double[] exact = values("float64", name);
    double[] actual = floats(exact.length, kernel);
    assertAllClose(values("float32", name), actual, 16 * Math.ulp(1f));
    assertAllClose(exact, actual, Math.ulp(1f) / 2);
  }

  private static float[] input(String name) {
    return narrow(values("inputs", name));
  }

  private static double[] values(String group, String name) {
    return RECORDED.getAsJsonObject(group).getAsJsonArray(name).asList().stream()
        .mapToDouble(JsonElement::getAsDouble)
        .toArray();
  }
}
