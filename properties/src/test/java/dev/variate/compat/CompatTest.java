package dev.variate.compat;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.variate.Generator;
import dev.variate.NormalSampler;
import dev.variate.UniformSource;
import dev.variate.internal.Floats;
import dev.variate.properties.Laws;
import dev.variate.random.Pcg32;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.commons.statistics.distribution.NormalDistribution;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

/** What the recordings do not reach: refusals, saved state, and use beyond Python's own calls. */
class CompatTest {
  private static List<Generator> generators(int seed) {
    return List.of(NumPy.defaultRng(seed), NumPy.randomState(seed), Torch.manualSeed(seed));
  }

  @Test
  void whatPythonRefusesIsRefused() {
    List<Executable> calls =
        List.of(
            () -> NumPy.defaultRng(-1),
            () -> NumPy.defaultRng(BigInteger.TEN.pow(30).negate()),
            () -> NumPy.defaultRng(0).spawn(-1),
            () -> NumPy.randomState(-1),
            () -> NumPy.randomState(1L << 32),
            () -> Jax.key(0).foldIn(-1),
            () -> Jax.key(0).foldIn(1L << 32),
            () -> Jax.key(0).split(-1),
            () -> Jax.key(0).normal(-1));
    calls.forEach(call -> assertThrows(IllegalArgumentException.class, call));
  }

  @Test
  void savedStateKeepsThePlaceInTheFamilyTree() {
    NumPyGenerator child = NumPy.defaultRng(1).spawn(2).get(1);
    child.spawn(3);
    NumPyGenerator restored = NumPy.defaultRng(2);
    restored.restoreState(child.saveState());
    NumPyGenerator copy = child.copy();
    String next = child.spawn(1).get(0).saveState();
    assertEquals(next, restored.spawn(1).get(0).saveState());
    assertEquals(next, copy.spawn(1).get(0).saveState());
  }

  @Test
  void stateThatNoSeedReachesIsRefused() {
    assertThrows(IllegalArgumentException.class, () -> TorchGenerator.of(1).restore(new long[625]));
    assertThrows(IllegalArgumentException.class, () -> NumPy.defaultRng(1).restore(new long[11]));
    long[] pastTheEnd = RandomState.of(1).state();
    pastTheEnd[624]++;
    assertThrows(IllegalArgumentException.class, () -> RandomState.of(1).restore(pastTheEnd));
  }

  @Test
  void spawnedSiblingsHaveSubstreamsOfTheirOwn() {
    List<Long> words =
        NumPy.defaultRng(1).spawn(100).stream().map(child -> child.substream(0).bits64()).toList();
    assertEquals(100, Set.copyOf(words).size());
  }

  @Test
  void normalMethodsWorkOverAnySource() {
    for (Generator owner : generators(1)) {
      String before = owner.saveState();
      NormalSampler sampler = owner.getNormalSampler();
      UniformSource rng = Pcg32.of(1);
      float[] floats = new float[20_001];
      sampler.fill(rng, floats);
      double[] singles = IntStream.range(0, 20_000).mapToDouble(i -> sampler.sample(rng)).toArray();
      for (double[] draws : List.of(singles, sampler.sample(rng, 20_001), Floats.widen(floats))) {
        Laws.assertFitsCdf(draws, NormalDistribution.of(0, 1)::cumulativeProbability);
      }
      assertEquals(before, owner.saveState());
      assertThrows(IllegalArgumentException.class, () -> sampler.fill(owner, 0, -1, floats));
      assertThrows(IllegalArgumentException.class, () -> sampler.fill(owner, singles, 1, 20_001));
      assertEquals(before, owner.saveState());
    }
  }

  /** With PyTorch's own error of up to 2e-6, this bound keeps every pair within 4e-6 of it. */
  @Test
  void floatBoxMullerIsAccurateAtEveryRadiusAndAngle() {
    FloatBoxMuller pairs = new FloatBoxMuller(2);
    for (int k = 0; k < 1 << 24; k += 61) {
      float[] u1 = {1 - 0x1p-24f, k * 0x1p-24f};
      float[] u2 = {k * 0x1p-24f, 0};
      pairs.set(0, u1[0], u2[0]);
      pairs.set(1, u1[1], u2[1]);
      pairs.transform(2, 0, 1);
      for (int i = 0; i < 2; i++) {
        double radius = Math.sqrt(-2 * Math.log1p(-u1[i]));
        float angle = (float) (2 * Math.PI) * u2[i];
        assertEquals(radius * Math.cos(angle), pairs.first[i], 2e-6);
        assertEquals(radius * Math.sin(angle), pairs.second[i], 2e-6);
      }
    }
  }

  @Test
  void torchStaysBelowAnUpperBoundThatPyTorchWouldReach() {
    float[] floats = new float[1000];
    Torch.manualSeed(1).fillUniform(1000, 1000.001, floats);
    assertTrue(Arrays.stream(Floats.widen(floats)).allMatch(x -> x >= 1000 && x < 1000.001f));
  }

  @Test
  void keyIsAValue() {
    JaxKey key = Jax.key(42);
    assertEquals(key.foldIn(1), key.split().get(1));
    assertEquals(key.foldIn(1).hashCode(), key.split().get(1).hashCode());
    assertNotEquals(key.foldIn(0), key.foldIn(1));
    assertEquals("JaxKey[64467757, 2916123636]", key.foldIn(1).toString());
    assertArrayEquals(key.normal(3), Arrays.copyOf(key.normal(10), 3));
  }
}
