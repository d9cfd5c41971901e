package dev.variate.random;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.variate.Generator;
import dev.variate.NormalSampler;
import dev.variate.Purpose;
import dev.variate.UniformSource;
import dev.variate.distribution.Uniform;
import dev.variate.testing.Golden;
import dev.variate.testing.Spec;
import java.util.function.Consumer;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

class GeneratorStreamTest {
  private static final int FEW = 64;

  /** Enough to reach the ziggurat's wedges a few dozen times, and its tail. */
  private static final int NORMALS = 30_000;

  @TestFactory
  Stream<DynamicTest> generators() {
    Golden golden = new Golden("generators.json");
    for (Generators kind : Generators.values()) {
      String name = kind.of(0).getClass().getSimpleName() + ".of(0)";
      golden
          .pin(
              name + ".bits32()",
              () -> each(kind.of(0), rng -> (double) Integer.toUnsignedLong(rng.bits32())))
          .pin(name + ".uniform()", () -> each(kind.of(0), UniformSource::uniform))
          .pin(name + ".below(1000)", () -> each(kind.of(0), rng -> rng.below(1000)))
          .pin(
              name + ".below(10^15)",
              () -> each(kind.of(0), rng -> (double) rng.below(1_000_000_000_000_000L)))
          .pin(name + ".nextNormal()", () -> each(kind.of(0), Generator::nextNormal))
          .pinFloats(name + ".fillUniform(float[])", () -> floats(FEW, kind.of(0)::fillUniform))
          .pinFloats(
              name + ".fillUniform(-1, 2, float[])",
              () -> floats(FEW, out -> kind.of(0).fillUniform(-1, 2, out)))
          .pin(
              name + ".substream(INIT).substream(7).uniform()",
              () -> each(kind.of(0).substream(Purpose.INIT).substream(7), UniformSource::uniform))
          .pin(name + ".split().uniform()", () -> each(kind.of(0).split(), UniformSource::uniform));
    }
    golden.pin(
        "Parallel.fill(Uniform.of(0, 1), Sfc64.of(0), double[])",
        () -> {
          double[] out = new double[70_000];
          Parallel.fill(Uniform.of(0, 1), Sfc64.of(0), out);
          return out;
        });
    return golden.tests();
  }

  @TestFactory
  Stream<DynamicTest> normals() {
    Golden golden = new Golden("normals.json");
    for (NormalSampler method : Generators.METHODS) {
      golden
          .pin(method + " on Pcg32.of(0), double[]", () -> method.sample(Pcg32.of(0), NORMALS))
          .pin(method + " on Sfc64.of(0), double[]", () -> method.sample(Sfc64.of(0), NORMALS))
          .pinFloats(
              method + " on Sfc64.of(0), mean 1, sd 0.1, float[]",
              () -> floats(NORMALS, out -> method.fill(Sfc64.of(0), 1, 0.1, out)));
    }
    return golden.tests();
  }

  @Test
  void storedStatesStillOpen() {
    for (Generators kind : Generators.values()) {
      Generator expected = kind.of(0).substream(Purpose.INIT);
      expected.nextNormal();
      String stored =
          Spec.json("vectors/saved-states.json")
              .getAsJsonObject()
              .get(expected.getClass().getSimpleName())
              .getAsString();
      assertEquals(stored, expected.saveState());
      Generator restored = kind.of(99);
      restored.restoreState(stored);
      assertEquals(expected.nextNormal(), restored.nextNormal());
      assertEquals(expected.bits64(), restored.bits64());
    }
  }

  private static double[] each(Generator rng, ToDoubleFunction<Generator> draw) {
    return DoubleStream.generate(() -> draw.applyAsDouble(rng)).limit(FEW).toArray();
  }

  private static float[] floats(int n, Consumer<float[]> fill) {
    float[] out = new float[n];
    fill.accept(out);
    return out;
  }
}
