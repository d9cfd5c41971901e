package dev.variate.compat;

import dev.variate.Generator;
import dev.variate.Purpose;
import dev.variate.testing.Golden;
import java.math.BigInteger;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Pins what Python does not decide: the branches, and the last bits of the normals. */
class CompatStreamTest {
  private final Golden golden = new Golden("compat.json");

  @TestFactory
  Stream<DynamicTest> streamsAreStable() {
    pin("NumPy.defaultRng(0)", () -> NumPy.defaultRng(0));
    pin("NumPy.randomState(0)", () -> NumPy.randomState(0));
    pin("Torch.manualSeed(0)", () -> Torch.manualSeed(0));
    pinUniforms(
        "NumPy.defaultRng(0).spawn(1).get(0).substream(0)",
        () -> NumPy.defaultRng(0).spawn(1).get(0).substream(0));
    pinUniforms(
        "NumPy.defaultRng(2^64).substream(0)",
        () -> NumPy.defaultRng(BigInteger.ONE.shiftLeft(64)).substream(0));
    return golden.pinFloats("Jax.key(0).normal", () -> Jax.key(0).normal(4096)).tests();
  }

  private void pin(String name, Supplier<Generator> seeded) {
    pinUniforms(name + ".substream(INIT)", () -> seeded.get().substream(Purpose.INIT));
    pinUniforms(name + ".substream(3).substream(0)", () -> seeded.get().substream(3).substream(0));
    pinUniforms(name + ".split()", () -> seeded.get().split());
    for (int n : new int[] {15, 16_389}) {
      golden.pin(
          name + " " + n + " normals",
          () -> {
            Generator rng = seeded.get();
            return rng.getNormalSampler().sample(rng, n);
          });
      golden.pinFloats(
          name + " " + n + " float normals",
          () -> {
            Generator rng = seeded.get();
            float[] out = new float[n];
            rng.getNormalSampler().fill(rng, out);
            return out;
          });
    }
  }

  private void pinUniforms(String name, Supplier<Generator> seeded) {
    golden.pin(
        name + " uniforms",
        () -> DoubleStream.generate(seeded.get()::uniform).limit(1000).toArray());
  }
}
