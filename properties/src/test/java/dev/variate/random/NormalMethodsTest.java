package dev.variate.random;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.variate.NormalSampler;
import dev.variate.UniformSource;
import dev.variate.rv.RandomVariables;
import dev.variate.testing.Spec;
import java.util.Arrays;
import java.util.PrimitiveIterator;
import java.util.stream.IntStream;
import org.hipparchus.random.SobolSequenceGenerator;
import org.junit.jupiter.api.Test;

/** What is particular to each method, against its plain formula. */
class NormalMethodsTest {
  @Test
  void boxMullerIsWithinFourUlpOverTenMillionDraws() {
    Pcg32 ours = Pcg32.of(0);
    Pcg32 plain = Pcg32.of(0);
    for (int round = 0; round < 100; round++) {
      assertPlainBoxMuller(plain, RandomVariables.normal(ours, 100_000));
    }
  }

  @Test
  void boxMullerIsWithinFourUlpAtTheZerosOfSineAndCosine() {
    double[] uniforms =
        IntStream.range(0, 4 * 101)
            .mapToDouble(i -> (i % 4) * 0.25 + ((i >> 2) - 50) * 0x1p-53)
            .flatMap(u2 -> Arrays.stream(new double[] {0.3, u2 < 0 ? 1 + u2 : u2}))
            .toArray();
    assertPlainBoxMuller(
        replaying(uniforms), RandomVariables.normal(replaying(uniforms), uniforms.length));
  }

  @Test
  void polarFollowsItsFormula() {
    Sfc64 plain = Sfc64.of(0);
    Sfc64 ours = Sfc64.of(0);
    double[] z = NormalSamplers.polar().sample(ours, 100_000);
    for (int i = 0; i < z.length; ) {
      double x = 2 * plain.uniform() - 1;
      double y = 2 * plain.uniform() - 1;
      double square = x * x + y * y;
      if (square > 0 && square < 1) {
        double factor = Math.sqrt(-2 * StrictMath.log(square) / square);
        assertWithinUlps(4, x * factor, z[i++]);
        assertWithinUlps(4, y * factor, z[i++]);
      }
    }
    assertEquals(plain.saveState(), ours.saveState());
  }

  @Test
  void inverseCdfAgreesWithMpmathOutToTheLastTail() {
    double[][] rows = Spec.read("reference/normal-quantiles.json", double[][].class);
    double[] uniforms = Arrays.stream(rows).mapToDouble(row -> row[0]).toArray();
    uniforms[0] = 0; // stands for 2^-54, the table's first row
    double[] z = NormalSamplers.inverseCdf().sample(replaying(uniforms), rows.length);
    for (int i = 0; i < rows.length; i++) {
      assertWithinUlps(6, rows[i][1], z[i]);
      assertEquals(z[i], NormalSamplers.inverseCdf().sample(replaying(uniforms[i])));
    }
  }

  @Test
  void inverseCdfIsMonotoneWithinItsAccuracy() {
    double farTail = Math.rint(Math.exp(-25) * 0x1p53) * 0x1p-53;
    for (double centre :
        new double[] {0x1p-43, farTail, 0.01, 0.075, 0.3, 0.5, 0.925, 1 - farTail}) {
      double[] uniforms =
          IntStream.range(-1024, 1024).mapToDouble(k -> centre + k * 0x1p-53).toArray();
      double highest = Double.NEGATIVE_INFINITY;
      for (double z : NormalSamplers.inverseCdf().sample(replaying(uniforms), uniforms.length)) {
        assertTrue(z >= highest - 6 * Math.ulp(z), () -> "falls near " + centre);
        highest = Math.max(highest, z);
      }
    }
  }

  /** Plain Monte Carlo would miss E[Z^2] by about 0.011 here. */
  @Test
  void sobolPointsKeepTheirEvenness() {
    SobolSequenceGenerator sobol = new SobolSequenceGenerator(1);
    double[] z = NormalSamplers.inverseCdf().sample(() -> sobol.nextVector()[0], 1 << 14);
    assertEquals(1, Arrays.stream(z).skip(1).map(x -> x * x).average().orElseThrow(), 0.002);
  }

  @Test
  void zigguratGivesSfc64TheNumbersOfTheGeneralPath() {
    Sfc64 fused = Sfc64.of(0);
    UniformSource general = UniformSource.fromLongs(Sfc64.of(0)::bits64);
    NormalSampler ziggurat = NormalSamplers.ziggurat();
    for (double z : ziggurat.sample(fused, 50_000)) {
      assertEquals(ziggurat.sample(general), z);
    }
    float[][] floats = new float[2][50_000];
    ziggurat.fill(fused, floats[0]);
    ziggurat.fill(general, floats[1]);
    assertArrayEquals(floats[1], floats[0]);
    assertEquals(ziggurat.sample(general), fused.nextNormal());
  }

  @Test
  void floatsBeyondTheirRangeAreInfiniteAndNeverNaN() {
    for (NormalSampler method : Generators.METHODS) {
      float[][] floats = new float[2][100];
      method.fill(Sfc64.of(0), floats[0]);
      method.fill(Sfc64.of(0), 1e300, 1e300, floats[1]);
      for (int i = 0; i < 100; i++) {
        assertEquals((1 + floats[0][i]) * Float.POSITIVE_INFINITY, floats[1][i]);
      }
    }
  }

  @Test
  void sourcesOutsideTheIntervalOrStuckAreReported() {
    for (NormalSampler method : Generators.METHODS) {
      for (double bad : new double[] {1, -0.1, Double.NaN}) {
        assertThrows(IllegalStateException.class, () -> method.sample(() -> bad));
        assertThrows(IllegalStateException.class, () -> method.sample(() -> bad, 4));
        assertThrows(IllegalStateException.class, () -> method.fill(() -> bad, new float[99]));
      }
    }
    assertThrows(IllegalStateException.class, () -> NormalSamplers.polar().sample(() -> 0, 99));
  }

  @Test
  void aSourceMayItselfDrawNormals() {
    for (NormalSampler method : Generators.METHODS) {
      Sfc64 rng = Sfc64.of(0);
      UniformSource busy =
          UniformSource.fromLongs(() -> {
            method.fill(Pcg32.of(1), new double[100]);
            return rng.bits64();
          });
      UniformSource idle = UniformSource.fromLongs(Sfc64.of(0)::bits64);
      assertArrayEquals(method.sample(idle, 200), method.sample(busy, 200));
    }
  }

  @Test
  void theSourceDecidesTheMethod() {
    assertSame(NormalSamplers.boxMuller(), NormalSamplers.of(() -> 0.5));
    assertSame(NormalSamplers.boxMuller(), NormalSamplers.of(Pcg32.of(0)));
    assertSame(NormalSamplers.boxMuller(), NormalSamplers.of(Philox.of(0)));
    assertSame(NormalSamplers.ziggurat(), Sfc64.of(0).getNormalSampler());
    assertSame(NormalSamplers.polar(), NormalSamplers.of(NormalSamplers.polar().over(Sfc64.of(0))));
  }

  private static void assertPlainBoxMuller(UniformSource plain, double[] z) {
    for (int i = 0; i < z.length; i += 2) {
      double radius = Math.sqrt(-2 * StrictMath.log(1 - plain.uniform()));
      double theta = 2 * Math.PI * plain.uniform();
      assertWithinUlps(4, radius * StrictMath.cos(theta), z[i]);
      assertWithinUlps(4, radius * StrictMath.sin(theta), z[i + 1]);
    }
  }

  private static void assertWithinUlps(int ulps, double expected, double actual) {
    assertEquals(expected, actual, ulps * Math.ulp(expected));
  }

  private static UniformSource replaying(double... uniforms) {
    PrimitiveIterator.OfDouble next = Arrays.stream(uniforms).iterator();
    return next::nextDouble;
  }
}
