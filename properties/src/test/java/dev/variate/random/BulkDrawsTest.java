package dev.variate.random;

import static dev.variate.testing.Refusals.assertRefusal;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.variate.Generator;
import dev.variate.NormalSampler;
import dev.variate.UniformSource;
import dev.variate.compat.NumPy;
import dev.variate.compat.Torch;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

/** The loops that generators have for long fills, beside their single draws. */
class BulkDrawsTest {
  @Test
  void philoxFillsFromAnyPosition() {
    for (long start : new long[] {0, 1, 2, 3, (1L << 34) - 100, -100}) {
      for (int length : new int[] {32, 33, 2500}) {
        Philox bulk = Philox.of(-7).substream(5);
        bulk.setPosition(start);
        assertFillsAsSingleDraws(bulk, bulk.copy(), length);
      }
    }
  }

  @Test
  void aSourceOfLongsFills() {
    assertFillsAsSingleDraws(
        UniformSource.fromJdk(new SplittableRandom(1)),
        UniformSource.fromJdk(new SplittableRandom(1)),
        100);
  }

  @Test
  void sfc64MovesToAnothersWholeState() {
    Sfc64 rng = Sfc64.of(1);
    Sfc64 other = Sfc64.of(2).substream(3);
    rng.moveTo(other);
    assertEquals(other.saveState(), rng.saveState());
    assertEquals("Sfc64(seed=1, sequence=54)", Sfc64.of(1).toString());
  }

  @Test
  void sfc64GoesOnAfterAFloatFillAndScalesItInFloat() {
    float[] unit = new float[8];
    Sfc64.of(1).fillUniform(unit);
    float[] scaled = new float[8];
    Sfc64 rng = Sfc64.of(1);
    rng.fillUniform(-1, 2, scaled, 0, 4);
    rng.fillUniform(-1, 2, scaled, 4, 8);
    for (int i = 0; i < unit.length; i++) {
      assertEquals(-1 + 3 * unit[i], scaled[i]);
    }
  }

  @Test
  void sfc64FillsFloatsWhoseWidthOverflows() {
    float[] floats = new float[4];
    double[] doubles = new double[4];
    Sfc64.of(1).fillUniform(-3e38, 3e38, floats);
    Sfc64.of(1).fillUniform(-3e38, 3e38, doubles);
    for (int i = 0; i < floats.length; i++) {
      assertEquals((float) doubles[i], floats[i]);
    }
  }

  @Test
  void aRareFloatIsReplacedInAnIncompleteTriple() {
    Sfc64 rng = Sfc64.of(0);
    float[] out = new float[3];
    for (int i = 0; i < 20_000; i++) {
      NormalSamplers.ziggurat().fill(rng, out, 1, 3);
      assertTrue(out[0] == 0 && Float.isFinite(out[1] + out[2]));
    }
  }

  @Test
  void parallelNormalsOnTheCommonPoolAreTheSerialOnes() {
    double[] out = new double[300_000];
    Parallel.fillNormal(Pcg32.of(1), out);
    assertArrayEquals(NormalSamplers.boxMuller().sample(Pcg32.of(1), out.length), out);
  }

  @Test
  void pythonsSamplersCheckBeforeTheyDraw() {
    for (Generator rng : List.of(NumPy.defaultRng(0), NumPy.randomState(0), Torch.manualSeed(0))) {
      NormalSampler sampler = rng.getNormalSampler();
      String before = rng.saveState();
      assertRefusal("sd", () -> sampler.fill(rng, 0, -1, new double[2]));
      assertRefusal("sd", () -> sampler.fill(rng, 0, -1, new float[0]));
      assertRefusal("range", () -> sampler.fill(rng, new double[2], 2, 1));
      assertRefusal("range", () -> sampler.fill(rng, new float[2], 2, 1));
      assertEquals(before, rng.saveState());
    }
  }

  private static void assertFillsAsSingleDraws(UniformSource bulk, UniformSource single, int n) {
    double[] out = new double[n + 1];
    bulk.fillUniform(out, 1, n + 1);
    for (int i = 1; i <= n; i++) {
      assertEquals(single.uniform(), out[i]);
    }
    assertEquals(single.bits32(), bulk.bits32());
    assertEquals(single.bits64(), bulk.bits64());
  }
}
