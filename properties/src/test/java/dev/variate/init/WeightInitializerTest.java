package dev.variate.init;

import static dev.variate.testing.Refusals.assertRefusal;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.variate.Generator;
import dev.variate.compat.NumPy;
import dev.variate.compat.Torch;
import dev.variate.random.Pcg32;
import dev.variate.random.Sfc64;
import java.nio.ByteBuffer;
import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Where weights go, and which shapes and parameters are refused. */
class WeightInitializerTest {
  private static final List<WeightInitializer> WITH_FANS =
      List.of(
          Initializers.xavierUniform(1),
          Initializers.lecunNormal(),
          Initializers.lecunNormalCutAtTwoSds(),
          Initializers.orthogonal(2));

  @Test
  void everyDestinationGetsTheSameWeights() {
    List<Generator> sources =
        List.of(
            Pcg32.of(1),
            Sfc64.of(1),
            Torch.manualSeed(1),
            NumPy.defaultRng(1),
            NumPy.randomState(1));
    for (WeightInitializer initializer : WITH_FANS) {
      for (Generator rng : sources) {
        for (int[] shape : new int[][] {{3, 5}, {7, 439}, {1317, 7}}) {
          assertFloatsAgree(initializer, rng, shape);
          assertDoublesAgree(initializer, rng, shape);
        }
      }
    }
  }

  @Test
  void badShapeOrDestinationIsRefusedBeforeAnyDraw() {
    Pcg32 rng = Pcg32.of(1);
    int[] shape = {2, 3};
    for (WeightInitializer initializer : WITH_FANS) {
      assertRefusal("shape must not be empty", () -> initializer.sample(rng));
      assertRefusal("positive dimensions, was [3, 0]", () -> initializer.sample(rng, 3, 0));
      assertRefusal("positive dimensions, was [-2, -2]", () -> initializer.sample(rng, -2, -2));
      assertRefusal("elements, was [65536, 65536]", () -> initializer.sample(rng, 65_536, 65_536));
      assertRefusal("at most", () -> initializer.sampleDoubles(rng, new long[] {4, 1L << 62}));
      assertRefusal("at least 2 dimensions", () -> initializer.sample(rng, 5));
      assertRefusal(
          "at least 2 dimensions",
          () -> initializer.withLayout(Layout.KERNEL_FIRST).sample(rng, 5));
      assertRefusal("6 elements of shape [2, 3]", () -> initializer.fill(rng, shape, new float[7]));
      assertRefusal("of length 5", () -> initializer.fill(rng, shape, new double[5]));
      assertRefusal(
          "of length 5", () -> initializer.fill(rng, shape, DoubleBuffer.allocate(6).position(1)));
      assertRefusal(
          "writable",
          () -> initializer.fill(rng, shape, FloatBuffer.allocate(6).asReadOnlyBuffer()));
    }
    assertRefusal("float", () -> Initializers.orthogonal(1e39).sample(rng, shape));
    assertEquals(Pcg32.of(1).saveState(), rng.saveState());
  }

  @Test
  void badParameterIsRefusedByName() {
    for (double bad : new double[] {0, -1, Double.NaN, Double.POSITIVE_INFINITY}) {
      assertRefusal("sd", () -> Initializers.normal(bad));
      assertRefusal("sd", () -> Initializers.truncatedNormalInSds(0, bad, 2));
      assertRefusal("sds", () -> Initializers.truncatedNormalInSds(0, 1, bad));
      assertRefusal("high", () -> Initializers.uniform(0, bad));
      assertRefusal("gain", () -> Initializers.xavierNormal(bad));
      assertRefusal("gain", () -> Initializers.orthogonal(bad));
      assertRefusal("scale", () -> Initializers.varianceScalingUniform(FanMode.FAN_IN, bad));
    }
    assertRefusal("slope", () -> Gain.leakyRelu(Double.NaN));
  }

  private static void assertFloatsAgree(WeightInitializer initializer, Generator rng, int[] shape) {
    float[] expected = initializer.sample(rng.copy(), shape);
    assertArrayEquals(
        expected, initializer.sample(rng.copy(), Arrays.stream(shape).asLongStream().toArray()));
    float[] given = new float[expected.length];
    initializer.fill(rng.copy(), shape, given);
    assertArrayEquals(expected, given);
    FloatBuffer direct =
        ByteBuffer.allocateDirect(Float.BYTES * (expected.length + 2)).asFloatBuffer();
    initializer.fill(rng.copy(), shape, direct.position(2));
    assertEquals(FloatBuffer.wrap(expected), direct);
  }

  private static void assertDoublesAgree(
      WeightInitializer initializer, Generator rng, int[] shape) {
    double[] weights = initializer.sampleDoubles(rng.copy(), shape);
    double[] expected = new double[weights.length + 5];
    System.arraycopy(weights, 0, expected, 3, weights.length);
    double[] parameters = new double[expected.length];
    initializer.fill(rng.copy(), shape, DoubleBuffer.wrap(parameters, 3, weights.length));
    assertArrayEquals(expected, parameters);
  }
}
