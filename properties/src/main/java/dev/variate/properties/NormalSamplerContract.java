package dev.variate.properties;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.variate.NormalSampler;
import dev.variate.UniformSource;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.LongFunction;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.constraints.DoubleRange;
import net.jqwik.api.constraints.IntRange;
import org.apache.commons.statistics.distribution.NormalDistribution;

/** The laws of a normal method. To run them, extend this class and supply {@link #sampler()}. */
@PropertyDefaults(tries = 20, shrinking = ShrinkingMode.OFF)
public abstract class NormalSamplerContract {
  private static final int DRAWS = 30_000;
  private static final NormalDistribution NORMAL = NormalDistribution.of(0, 1);

  /** Creates the contract. */
  protected NormalSamplerContract() {}

  /** Returns the method under test. */
  protected abstract NormalSampler sampler();

  /** Returns the kinds of source to run each law over, each as a function of a seed. */
  protected List<LongFunction<UniformSource>> sources() {
    return List.of(seed -> new SplittableRandom(seed)::nextDouble);
  }

  @Property(seed = Laws.SEED, tries = 2)
  void drawsAreIndependentStandardNormals(@ForAll long seed) {
    overEachSource(
        seed,
        source -> {
          UniformSource rng = source.get();
          assertStandardNormal(sampler().sample(rng, DRAWS));
          assertStandardNormal(
              DoubleStream.generate(() -> sampler().sample(rng)).limit(DRAWS).toArray());
          assertStandardNormal(DistributionContract.widen(floats(rng, DRAWS)));
        });
  }

  @Property(seed = Laws.SEED)
  void shorterFillIsAPrefix(@ForAll long seed, @ForAll @IntRange(max = 7000) int n) {
    overEachSource(
        seed,
        source -> {
          double[] doubles = sampler().sample(source.get(), 7001);
          float[] floats = floats(source.get(), 7001);
          assertEquals(doubles[0], sampler().sample(source.get()));
          for (int length : new int[] {n % 100, n}) {
            assertArrayEquals(
                Arrays.copyOf(doubles, length), sampler().sample(source.get(), length));
            assertArrayEquals(Arrays.copyOf(floats, length), floats(source.get(), length));
          }
        });
  }

  @Property(seed = Laws.SEED)
  void scalesARangeAndTouchesNothingElse(
      @ForAll long seed,
      @ForAll @IntRange(max = 4000) int n,
      @ForAll @DoubleRange(min = -100, max = 100) double mean,
      @ForAll @DoubleRange(max = 100) double sd) {
    overEachSource(
        seed,
        source -> {
          double[] z = sampler().sample(source.get(), n);
          float[] floatZ = floats(source.get(), n);
          double[] doubles = new double[n + 5];
          float[] floats = new float[n + 5];
          sampler().fill(source.get(), mean, sd, doubles, 3, 3 + n);
          sampler().fill(source.get(), mean, sd, floats, 3, 3 + n);
          for (int i = -3; i < n + 2; i++) {
            boolean inside = i >= 0 && i < n;
            double size = inside ? Math.abs(mean) + sd * (Math.abs(z[i]) + Math.abs(floatZ[i])) : 0;
            assertEquals(inside ? mean + sd * z[i] : 0, doubles[3 + i], 4 * Math.ulp(size));
            assertEquals(
                inside ? mean + sd * floatZ[i] : 0, floats[3 + i], 4 * Math.ulp((float) size));
          }
        });
  }

  @Property(seed = Laws.SEED, tries = 1)
  void badInputAndEmptyFillsDrawNothing(@ForAll long seed) {
    overEachSource(
        seed,
        source -> {
          UniformSource rng = source.get();
          List<Runnable> calls =
              List.of(
                  () -> sampler().sample(rng, -1),
                  () -> sampler().fill(rng, new double[2], 1, 3),
                  () -> sampler().fill(rng, new float[2], 2, 1),
                  () -> sampler().fill(rng, Double.NaN, 1, new double[2]),
                  () -> sampler().fill(rng, 0, Double.POSITIVE_INFINITY, new double[2]),
                  () -> sampler().fill(rng, 0, -1, new float[2]));
          calls.forEach(call -> assertThrows(IllegalArgumentException.class, call::run));
          sampler().fill(rng, new double[0]);
          sampler().fill(rng, new float[0]);
          assertEquals(source.get().uniform(), rng.uniform());
        });
  }

  @Property(seed = Laws.SEED, tries = 5)
  void stuckSourceGivesFiniteValuesOrAClearError(@ForAll @IntRange(min = 1, max = 100) int n) {
    for (double stuck : new double[] {0, 0.5, Math.nextDown(1.0)}) {
      try {
        assertTrue(Double.isFinite(sampler().sample(() -> stuck)));
        assertTrue(Arrays.stream(sampler().sample(() -> stuck, n)).allMatch(Double::isFinite));
      } catch (IllegalStateException refusal) {
        assertTrue(String.valueOf(refusal.getMessage()).contains("source"), refusal::getMessage);
      }
    }
  }

  private void overEachSource(long seed, Consumer<Supplier<UniformSource>> law) {
    sources().forEach(kind -> law.accept(() -> kind.apply(seed)));
  }

  private float[] floats(UniformSource rng, int n) {
    float[] out = new float[n];
    sampler().fill(rng, out);
    return out;
  }

  private static void assertStandardNormal(double[] z) {
    Laws.assertFitsCdf(z, NORMAL::cumulativeProbability);
    long[] bins = new long[500];
    Arrays.stream(z).forEach(x -> bins[(int) (NORMAL.cumulativeProbability(x) * bins.length)]++);
    Laws.assertEquallyLikely(bins);
    double[] squares = Arrays.stream(z).map(x -> x * x).toArray();
    Laws.assertEstimates("the mean", 0, Arrays.stream(z).sum() / DRAWS, Math.sqrt(1.0 / DRAWS));
    Laws.assertEstimates(
        "the variance", 1, Arrays.stream(squares).sum() / DRAWS, Math.sqrt(2.0 / DRAWS));
    for (double[] series : List.of(z, squares)) {
      for (int lag = 1; lag <= 2; lag++) {
        Laws.assertUncorrelatedAtLag(series, lag);
      }
    }
  }
}
