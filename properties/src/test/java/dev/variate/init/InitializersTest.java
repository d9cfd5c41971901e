package dev.variate.init;

import static dev.variate.init.FanMode.FAN_AVERAGE;
import static dev.variate.init.FanMode.FAN_IN;
import static dev.variate.init.FanMode.FAN_OUT;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.variate.UniformSource;
import dev.variate.internal.Floats;
import dev.variate.properties.Laws;
import dev.variate.random.Pcg32;
import dev.variate.random.Sfc64;
import dev.variate.rv.RandomVariables;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import net.jqwik.api.constraints.IntRange;
import org.apache.commons.statistics.distribution.ContinuousDistribution;
import org.apache.commons.statistics.distribution.NormalDistribution;
import org.apache.commons.statistics.distribution.TruncatedNormalDistribution;
import org.apache.commons.statistics.distribution.UniformContinuousDistribution;

class InitializersTest {
  @Property(seed = Laws.SEED, tries = 10)
  void weightsHaveTheirLawVarianceAndBounds(
      @ForAll @IntRange(min = 20, max = 50) int outputs,
      @ForAll @IntRange(min = 40, max = 90) int inputs,
      @ForAll @IntRange(min = 1, max = 3) int kernel,
      @ForAll @DoubleRange(min = 0.1, max = 10) double gain,
      @ForAll Layout layout,
      @ForAll long seed) {
    int[] shape =
        layout == Layout.OUTPUT_FIRST
            ? new int[] {outputs, inputs, kernel, 2}
            : new int[] {kernel, 2, inputs, outputs};
    Layer layer = new Layer(Sfc64.of(seed), layout, shape);
    double fanIn = 2.0 * kernel * inputs;
    double fanOut = 2.0 * kernel * outputs;
    double average = (fanIn + fanOut) / 2;
    double square = gain * gain;
    layer.check(Initializers.normal(gain), normal(square));
    layer.check(Initializers.normal(3, gain), NormalDistribution.of(3, gain));
    layer.check(Initializers.uniform(-1, gain), UniformContinuousDistribution.of(-1, gain));
    layer.check(
        Initializers.truncatedNormalAbsolute(1, gain, 0, 3),
        TruncatedNormalDistribution.of(1, gain, 0, 3));
    layer.check(
        Initializers.truncatedNormalInSds(1, gain, 1.5),
        TruncatedNormalDistribution.of(1, gain, 1 - 1.5 * gain, 1 + 1.5 * gain));
    layer.check(Initializers.xavierUniform(gain), uniform(square / average));
    layer.check(Initializers.xavierNormal(gain), normal(square / average));
    layer.check(Initializers.kaimingUniform(FAN_IN, gain), uniform(square / fanIn));
    layer.check(Initializers.kaimingNormal(FAN_OUT, gain), normal(square / fanOut));
    layer.check(Initializers.lecunUniform(), uniform(1 / fanIn));
    layer.check(Initializers.lecunNormal(), normal(1 / fanIn));
    layer.check(Initializers.lecunNormalCutAtTwoSds(), cut(1 / fanIn));
    layer.check(Initializers.varianceScalingUniform(FAN_OUT, gain), uniform(gain / fanOut));
    layer.check(Initializers.varianceScalingNormal(FAN_AVERAGE, gain), normal(gain / average));
    layer.check(Initializers.varianceScalingNormalCutAtTwoSds(FAN_OUT, gain), cut(gain / fanOut));
  }

  @Property(seed = Laws.SEED, tries = 20)
  void pcg32GivesTheCrossLanguageWeights(
      @ForAll long seed, @ForAll @IntRange(min = 1, max = 99) int rows) {
    float[] normal = Initializers.normal(0.02).sample(Pcg32.of(seed), rows, 7);
    float[] uniform = Initializers.uniform(-0.3, 0.3).sample(Pcg32.of(seed), rows, 7);
    double[] z = RandomVariables.normal(Pcg32.of(seed), 7 * rows);
    Pcg32 rng = Pcg32.of(seed);
    for (int i = 0; i < z.length; i++) {
      assertEquals((float) (0.02 * z[i]), normal[i]);
      assertEquals((float) (-0.3 + 2 * 0.3 * rng.uniform()), uniform[i]);
    }
  }

  @Example
  void distantCutIsNeverApproached() {
    float[] weights =
        Initializers.truncatedNormalAbsolute(0, 0.001, -2, 2).sample(Sfc64.of(1), 1 << 22);
    for (float weight : weights) {
      assertTrue(Math.abs(weight) < 0.008);
    }
    double[] fromLeast =
        Initializers.truncatedNormalAbsolute(0, 0.001, -2, 2).sampleDoubles(startingAtZero(), 4);
    assertTrue(Arrays.stream(fromLeast).allMatch(weight -> Math.abs(weight) < 0.04));
  }

  @Example
  void truncatedLecunIsWidenedByTheSdAfterTheCut() {
    double sd = 1 / Math.sqrt(64) / Double.parseDouble("0.87962566103423975");
    assertArrayEquals(
        Initializers.truncatedNormalInSds(0, sd, 2).sampleDoubles(Pcg32.of(1), 5, 64),
        Initializers.lecunNormalCutAtTwoSds().sampleDoubles(Pcg32.of(1), 5, 64),
        1e-15);
  }

  @Example
  void kernelFirstShapeHasItsOwnFans() {
    WeightInitializer xavier = Initializers.xavierUniform(1);
    double bound = -xavier.withLayout(Layout.KERNEL_FIRST).sampleDoubles(() -> 0, 3, 3, 1, 16)[0];
    Laws.assertRelative(0.19802950859533486, bound, 1e-15);
    assertEquals(-bound, xavier.sampleDoubles(() -> 0, 16, 1, 3, 3)[0]);
    assertNotEquals(xavier, xavier.withLayout(Layout.KERNEL_FIRST));
  }

  @Example
  void gainsAreThoseOfPyTorch() {
    assertArrayEquals(
        new double[] {
          1, 1, 1.6666666666666667, 1.4142135623730951, 1.4141428569978354, 1.3867504905630728, 0.75
        },
        new double[] {
          Gain.linear(),
          Gain.sigmoid(),
          Gain.tanh(),
          Gain.relu(),
          Gain.leakyRelu(),
          Gain.leakyRelu(0.2),
          Gain.selu()
        });
  }

  /** Each layer adds about 5 / width to the variance of the log of the signal (Hanin 2018). */
  @Property(seed = Laws.SEED, tries = 3)
  void signalHoldsThroughReluLayersUnderKaimingAndHalvesUnderXavier(@ForAll long seed) {
    double error = Math.sqrt(20 * 5.0 / 512);
    Laws.assertEstimates(
        "Kaiming", 0, logGrowth(Initializers.kaimingNormal(FAN_IN, Gain.relu()), seed), error);
    Laws.assertEstimates(
        "Xavier", -20 * Math.log(2), logGrowth(Initializers.xavierUniform(1), seed), error);
  }

  /** Returns the log of the mean square after 20 layers of width 512, for an input of ones. */
  private static double logGrowth(WeightInitializer initializer, long seed) {
    UniformSource rng = Sfc64.of(seed);
    double[] signal = new double[512];
    Arrays.fill(signal, 1);
    for (int layer = 0; layer < 20; layer++) {
      float[] weights = initializer.sample(rng, 512, 512);
      double[] next = new double[512];
      for (int i = 0; i < weights.length; i++) {
        next[i / 512] += weights[i] * signal[i % 512];
      }
      signal = Arrays.stream(next).map(x -> Math.max(x, 0)).toArray();
    }
    return Math.log(Arrays.stream(signal).map(x -> x * x).average().orElseThrow());
  }

  /** A uniform of 0 is what sends an inversion to the cut. */
  private static UniformSource startingAtZero() {
    var uniforms =
        DoubleStream.concat(DoubleStream.of(0), new SplittableRandom(1).doubles()).iterator();
    return uniforms::nextDouble;
  }

  private static ContinuousDistribution normal(double variance) {
    return NormalDistribution.of(0, Math.sqrt(variance));
  }

  private static ContinuousDistribution uniform(double variance) {
    return UniformContinuousDistribution.of(-Math.sqrt(3 * variance), Math.sqrt(3 * variance));
  }

  private static ContinuousDistribution cut(double variance) {
    double sd = Math.sqrt(variance / TruncatedNormalDistribution.of(0, 1, -2, 2).getVariance());
    return TruncatedNormalDistribution.of(0, sd, -2 * sd, 2 * sd);
  }

  private static final class Layer {
    private final UniformSource rng;
    private final Layout layout;
    private final int[] shape;

    Layer(UniformSource rng, Layout layout, int[] shape) {
      this.rng = rng;
      this.layout = layout;
      this.shape = shape;
    }

    void check(WeightInitializer initializer, ContinuousDistribution law) {
      double[] weights = Floats.widen(initializer.withLayout(layout).sample(rng, shape));
      Laws.assertFitsCdf(weights, law::cumulativeProbability);
      assertTrue(Arrays.stream(weights).allMatch(w -> law.density(w) > 0), initializer::toString);
      double mean = law.getMean();
      DoubleUnaryOperator squared = w -> (w - mean) * (w - mean) / law.getVariance();
      double ratio = Arrays.stream(weights).map(squared).average().orElseThrow();
      Laws.assertEstimates(initializer + " variance", 1, ratio, Math.sqrt(2.0 / weights.length));
    }
  }
}
