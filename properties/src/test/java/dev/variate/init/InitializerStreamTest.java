package dev.variate.init;

import dev.variate.random.Pcg32;
import dev.variate.testing.Golden;
import java.util.Arrays;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class InitializerStreamTest {
  private final Golden golden = new Golden("initializers.json");

  @TestFactory
  Stream<DynamicTest> streamsAreStable() {
    pin("normal(0.02)", Initializers.normal(0.02), 7, 9);
    pin("uniform(-0.1, 0.3)", Initializers.uniform(-0.1, 0.3), 7, 9);
    pin("xavierUniform(1)", Initializers.xavierUniform(1), 8, 3, 3, 3);
    pin(
        "xavierNormal(1).withLayout(KERNEL_FIRST)",
        Initializers.xavierNormal(1).withLayout(Layout.KERNEL_FIRST),
        3,
        3,
        3,
        8);
    pin(
        "kaimingUniform(FAN_OUT, relu)",
        Initializers.kaimingUniform(FanMode.FAN_OUT, Gain.relu()),
        7,
        9);
    pin(
        "kaimingNormal(FAN_IN, relu)",
        Initializers.kaimingNormal(FanMode.FAN_IN, Gain.relu()),
        7,
        9);
    pin("lecunNormalCutAtTwoSds()", Initializers.lecunNormalCutAtTwoSds(), 7, 9);
    pin("orthogonal(1)", Initializers.orthogonal(1), 37, 37);
    pin("orthogonal(1)", Initializers.orthogonal(1), 70, 6);
    pin("orthogonal(2)", Initializers.orthogonal(2), 7, 3, 3, 3);
    return golden.tests();
  }

  private void pin(String call, WeightInitializer initializer, int... shape) {
    String name = call + " " + Arrays.toString(shape);
    golden.pin(name + " double", () -> initializer.sampleDoubles(Pcg32.of(0), shape));
    golden.pinFloats(name + " float", () -> initializer.sample(Pcg32.of(0), shape));
  }
}
