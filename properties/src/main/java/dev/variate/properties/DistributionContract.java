package dev.variate.properties;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.variate.Distribution;
import dev.variate.NormalSampler;
import dev.variate.UniformSource;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.DoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;
import org.apache.commons.statistics.distribution.NormalDistribution;

/**
 * The laws of every distribution. To run them, extend this class or one of its subclasses and
 * supply {@link #distributions()}.
 *
 * @param <D> the type under test
 */
@PropertyDefaults(tries = 30, shrinking = ShrinkingMode.OFF)
public abstract class DistributionContract<D extends Distribution> {
  /** Names the generated distributions, as in {@code @ForAll(ANY)}. */
  protected static final String ANY = "anyDistribution";

  private static final float UNTOUCHED = -12345.5f;
  private static final NormalDistribution NORMAL = NormalDistribution.of(0, 1);
  private static final NormalSampler UNPAIRED =
      rng -> NORMAL.inverseCumulativeProbability(Math.max(rng.uniform(), 0x1p-54));

  /** Creates the contract. */
  protected DistributionContract() {}

  /** Returns the distributions to test, extreme ones included; {@link Parameters} helps. */
  protected abstract Arbitrary<D> distributions();

  /** Returns one draw by the single-draw method. */
  protected abstract double[] drawOne(D distribution, UniformSource rng);

  /**
   * Returns a seeded source whose normals do not come in pairs. Override it to test a fast path.
   */
  protected UniformSource source(long seed) {
    return UNPAIRED.over(plainSource(seed));
  }

  /** Asserts that the distribution can give these draws: by default only that none is NaN. */
  protected void assertPossible(D distribution, double[] draws) {
    assertFalse(Arrays.stream(draws).anyMatch(Double::isNaN), "a draw was NaN");
  }

  /** Returns that many draws, end to end, from one fill. */
  protected final double[] draws(D distribution, UniformSource rng, int points) {
    double[] out = new double[points * distribution.getDimension()];
    distribution.fill(rng, out);
    return out;
  }

  /**
   * Asserts that a factory refuses NaN and each given value, with a message naming the parameter.
   */
  protected static void assertRefused(
      String parameter, DoubleFunction<?> factory, double... values) {
    for (double value :
        DoubleStream.concat(DoubleStream.of(Double.NaN), Arrays.stream(values)).toArray()) {
      Exception refusal =
          assertThrows(
              IllegalArgumentException.class,
              () -> factory.apply(value),
              parameter + " = " + value);
      assertTrue(String.valueOf(refusal.getMessage()).contains(parameter), refusal::getMessage);
    }
  }

  @Provide(ANY)
  Arbitrary<D> anyDistribution() {
    return distributions();
  }

  @Property(seed = Laws.SEED)
  void isASerializableValue(@ForAll(ANY) D distribution, @ForAll(ANY) D other)
      throws IOException, ClassNotFoundException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
      out.writeObject(distribution);
    }
    Distribution copy =
        (Distribution)
            new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject();
    assertEquals(distribution, copy);
    assertEquals(distribution.hashCode(), copy.hashCode());
    assertEquals(distribution.toString(), copy.toString());
    assertNotEquals(distribution, new Object());
    assertEquals(distribution.toString().equals(other.toString()), distribution.equals(other));
    double[] expected = draws(distribution, source(1), 20);
    double[] actual = new double[expected.length];
    copy.fill(source(1), actual);
    assertArrayEquals(expected, actual);
    assertArrayEquals(scores(distribution, expected), scores(copy, expected));
  }

  @Property(seed = Laws.SEED)
  void fillEqualsSingleDraws(@ForAll(ANY) D distribution, @ForAll long seed) {
    for (int length : new int[] {3, 16, 1100}) {
      assertFillEqualsSingleDraws(distribution, source(seed), source(seed), length);
    }
    assertFillEqualsSingleDraws(
        distribution, UNPAIRED.over(plainSource(seed)), UNPAIRED.over(plainSource(seed)), 300);
  }

  /** A plain source may get its normals in pairs, and then only this much holds. */
  @Property(seed = Laws.SEED)
  void shorterFillIsAPrefix(@ForAll(ANY) D distribution, @ForAll long seed) {
    double[] longer = draws(distribution, plainSource(seed), 40);
    for (double[] shorter :
        List.of(
            drawOne(distribution, plainSource(seed)), draws(distribution, plainSource(seed), 7))) {
      assertArrayEquals(Arrays.copyOf(longer, shorter.length), shorter);
    }
  }

  @Property(seed = Laws.SEED)
  void rangesAndBuffersGetWhatAnArrayGets(@ForAll(ANY) D distribution, @ForAll long seed) {
    double[] whole = draws(distribution, source(seed), 1 + 300 / distribution.getDimension());
    double[] expected = untouched(whole.length + 5);
    System.arraycopy(whole, 0, expected, 3, whole.length);
    double[] actual = untouched(expected.length);
    distribution.fill(source(seed), actual, 3, 3 + whole.length);
    assertArrayEquals(expected, actual);
    DoubleBuffer buffer = DoubleBuffer.wrap(untouched(expected.length), 3, whole.length);
    distribution.fill(source(seed), buffer);
    assertArrayEquals(expected, buffer.array());
    assertEquals(3, buffer.position());
  }

  @Property(seed = Laws.SEED)
  void floatFillsAgreeOrAreRefusedWhole(@ForAll(ANY) D distribution, @ForAll long seed) {
    int length = (1 + 1100 / distribution.getDimension()) * distribution.getDimension();
    float[] whole = narrow(untouched(length));
    UniformSource rng = source(seed);
    try {
      distribution.fill(rng, whole);
    } catch (IllegalArgumentException beyondFloats) {
      assertArrayEquals(narrow(untouched(length)), whole);
      assertEquals(source(seed).uniform(), rng.uniform());
      return;
    }
    assertPossible(distribution, widen(whole));
    float[] expected = narrow(untouched(length + 5));
    float[] actual = expected.clone();
    FloatBuffer buffer = FloatBuffer.wrap(expected.clone(), 3, length);
    System.arraycopy(whole, 0, expected, 3, length);
    distribution.fill(source(seed), actual, 3, 3 + length);
    distribution.fill(source(seed), buffer);
    assertArrayEquals(expected, actual);
    assertArrayEquals(expected, buffer.array());
  }

  @Property(seed = Laws.SEED)
  void floatsAreScoredInDouble(@ForAll(ANY) D distribution) {
    int count = 1 + 1100 / distribution.getDimension();
    float[] points = narrow(draws(distribution, source(1), count));
    points[0] = Float.NaN;
    float[] out = new float[count];
    distribution.logProb(points, out);
    assertArrayEquals(narrow(scores(distribution, widen(points))), out);
    assertEquals(Float.NaN, out[0]);
  }

  @Property(seed = Laws.SEED, tries = 5)
  void badInputChangesNothing(@ForAll(ANY) D distribution) {
    int size = distribution.getDimension();
    double[] doubles = untouched(2 * size);
    float[] floats = narrow(doubles);
    UniformSource rng = source(1);
    int[][] ranges = {{-size, size}, {size, 0}, {0, 3 * size}, {0, size == 1 ? -1 : size + 1}};
    for (int[] range : ranges) {
      assertThrows(
          IllegalArgumentException.class,
          () -> distribution.fill(rng, doubles, range[0], range[1]));
      assertThrows(
          IllegalArgumentException.class, () -> distribution.fill(rng, floats, range[0], range[1]));
    }
    assertThrows(
        IllegalArgumentException.class, () -> distribution.logProb(new double[size], doubles));
    assertThrows(
        IllegalArgumentException.class, () -> distribution.logProb(new float[size], floats));
    distribution.fill(rng, doubles, size, size);
    assertArrayEquals(untouched(2 * size), doubles);
    assertArrayEquals(narrow(doubles), floats);
    assertEquals(source(1).uniform(), rng.uniform());
  }

  @Property(seed = Laws.SEED, tries = 10)
  void stuckSourceGivesAPossibleDrawOrAClearError(@ForAll(ANY) D distribution) {
    for (double stuck : new double[] {0, 0.5, Math.nextDown(1.0)}) {
      try {
        assertPossible(distribution, drawOne(distribution, () -> stuck));
        assertPossible(distribution, draws(distribution, () -> stuck, 40));
      } catch (IllegalStateException refusal) {
        assertTrue(String.valueOf(refusal.getMessage()).contains("source"), refusal::getMessage);
      }
    }
  }

  @Property(seed = Laws.SEED, tries = 10)
  void sourceOutsideTheUnitIntervalIsReported(@ForAll(ANY) D distribution) {
    for (double bad : new double[] {1, -0.25, Double.NaN}) {
      AtomicBoolean asked = new AtomicBoolean();
      UniformSource rng =
          () -> {
            asked.set(true);
            return bad;
          };
      for (Runnable call :
          List.<Runnable>of(() -> drawOne(distribution, rng), () -> draws(distribution, rng, 40))) {
        asked.set(false);
        try {
          call.run();
          assertFalse(asked.get(), "drew from a source that returned " + bad);
        } catch (IllegalStateException refusal) {
          assertTrue(String.valueOf(refusal.getMessage()).contains("[0, 1)"), refusal::getMessage);
        }
      }
    }
  }

  @Property(seed = Laws.SEED, tries = 5)
  void canBeSharedBetweenThreads(@ForAll(ANY) D distribution) {
    int points = 1 + 2000 / distribution.getDimension();
    List<CompletableFuture<double[]>> results =
        IntStream.range(0, 4)
            .mapToObj(seed ->
                CompletableFuture.supplyAsync(
                    () -> scores(distribution, draws(distribution, source(seed), points)),
                    task -> new Thread(task).start()))
            .toList();
    for (int seed = 0; seed < results.size(); seed++) {
      assertArrayEquals(
          scores(distribution, draws(distribution, source(seed), points)),
          results.get(seed).join());
    }
  }

  private void assertFillEqualsSingleDraws(
      D distribution, UniformSource filling, UniformSource single, int length) {
    int points = Math.max(2, length / distribution.getDimension());
    double[] singles =
        IntStream.range(0, points)
            .mapToObj(i -> drawOne(distribution, single))
            .flatMapToDouble(Arrays::stream)
            .toArray();
    assertArrayEquals(singles, draws(distribution, filling, points));
    assertEquals(single.uniform(), filling.uniform(), "the source's next value");
  }

  static double[] scores(Distribution distribution, double[] points) {
    double[] out = new double[points.length / distribution.getDimension()];
    distribution.logProb(points, out);
    return out;
  }

  static double[] widen(float[] values) {
    return IntStream.range(0, values.length).mapToDouble(i -> values[i]).toArray();
  }

  private static float[] narrow(double[] values) {
    FloatBuffer floats = FloatBuffer.allocate(values.length);
    Arrays.stream(values).forEach(value -> floats.put((float) value));
    return floats.array();
  }

  private static double[] untouched(int length) {
    return DoubleStream.generate(() -> UNTOUCHED).limit(length).toArray();
  }

  private static UniformSource plainSource(long seed) {
    return new SplittableRandom(seed)::nextDouble;
  }
}
