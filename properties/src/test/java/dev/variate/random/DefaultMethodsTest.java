package dev.variate.random;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.variate.UniformSource;
import dev.variate.distribution.Normal;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.util.LinkedList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What the interfaces give every source. */
class DefaultMethodsTest {
  private static final UniformSource LOWEST = () -> 0;
  private static final UniformSource HIGHEST = () -> Math.nextDown(1.0);

  @Test
  void uniformsNeverRoundOutOfTheirBounds() {
    float[] floats = new float[1];
    HIGHEST.fillUniform(floats);
    assertEquals(Math.nextDown(1f), floats[0]);
    HIGHEST.fillUniform(1, 2, floats);
    assertEquals(Math.nextDown(2f), floats[0]);
    LOWEST.fillUniform(0.7, 1, floats);
    assertEquals(Math.nextUp(0.7f), floats[0]); // 0.7f is below 0.7
    double[] doubles = new double[1];
    HIGHEST.fillUniform(Math.nextDown(-1.0), -1, doubles);
    assertEquals(Math.nextDown(-1.0), doubles[0]);
    UniformSource threeQuarters = () -> 0.75;
    threeQuarters.fillUniform(-Double.MAX_VALUE, Double.MAX_VALUE, doubles);
    assertEquals(Double.MAX_VALUE / 2, doubles[0], Math.ulp(Double.MAX_VALUE));
  }

  @Test
  void boundsThatFloatsCannotHoldAreRefused() {
    assertThrows(IllegalArgumentException.class, () -> LOWEST.fillUniform(0, 1e39, new float[1]));
    assertThrows(
        IllegalArgumentException.class,
        () -> LOWEST.fillUniform(1 + 1e-10, 1 + 2e-10, new float[1]));
  }

  @Test
  void aSourceThatIsAlwaysRejectedIsReported() {
    for (long n : new long[] {3, 3L << 40}) {
      Exception refusal = assertThrows(IllegalStateException.class, () -> LOWEST.below(n));
      assertTrue(refusal.getMessage().contains("the source is not random"));
    }
    assertEquals((1L << 32) - 1, HIGHEST.below(1L << 32));
  }

  @Test
  @SuppressWarnings("JdkObsolete") // a list without random access
  void everyKindOfArrayAndListIsShuffledAlike() {
    int[] order = Pcg32.of(0).permutation(4);
    long[] longs = {0, 1, 2, 3};
    double[] doubles = {0, 1, 2, 3};
    float[] floats = {0, 1, 2, 3};
    Integer[] objects = {0, 1, 2, 3};
    List<Integer> linked = new LinkedList<>(List.of(objects));
    Pcg32.of(0).shuffle(longs);
    Pcg32.of(0).shuffle(doubles);
    Pcg32.of(0).shuffle(floats);
    Pcg32.of(0).shuffle(objects);
    Pcg32.of(0).shuffle(linked);
    for (int i = 0; i < order.length; i++) {
      for (double item :
          new double[] {(double) longs[i], doubles[i], floats[i], objects[i], linked.get(i)}) {
        assertEquals(order[i], item);
      }
    }
  }

  @Test
  void anUnmodifiableListIsRefusedBeforeAnyDraw() {
    Pcg32 rng = Pcg32.of(0);
    assertThrows(UnsupportedOperationException.class, () -> rng.shuffle(List.of(1, 2, 3)));
    assertEquals(Pcg32.of(0).saveState(), rng.saveState());
  }

  @ParameterizedTest
  @EnumSource
  void asRandomSharesTheStream(Generators kind) {
    Random view = kind.of(0).asRandom();
    var twin = kind.of(0);
    assertEquals(twin.below(10), view.nextInt(10));
    assertEquals(twin.below(1L << 40), view.nextLong(1L << 40));
    assertEquals(twin.bits32(), view.nextInt());
    assertEquals(twin.bits64(), view.nextLong());
    assertEquals(twin.uniform(), view.nextDouble());
    assertEquals(twin.nextNormal(), view.nextGaussian());
    assertEquals(twin.nextNormal(), view.nextGaussian());
    assertThrows(UnsupportedOperationException.class, () -> view.setSeed(1));
  }

  @ParameterizedTest
  @EnumSource
  void aLongDirectBufferGetsWhatAnArrayGets(Generators kind) {
    float[] expected = new float[20_003];
    Normal.of(1, 2).fill(kind.of(0), expected);
    FloatBuffer buffer = ByteBuffer.allocateDirect(Float.BYTES * expected.length).asFloatBuffer();
    Normal.of(1, 2).fill(kind.of(0), buffer);
    float[] actual = new float[expected.length];
    buffer.get(actual);
    assertArrayEquals(expected, actual);
    assertThrows(
        IllegalArgumentException.class,
        () -> Normal.standard().fill(kind.of(0), buffer.asReadOnlyBuffer()));
  }
}
