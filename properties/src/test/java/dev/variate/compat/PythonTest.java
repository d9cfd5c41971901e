package dev.variate.compat;

import static java.util.Map.entry;
import static java.util.Objects.requireNonNull;

import dev.variate.Distribution;
import dev.variate.Generator;
import dev.variate.distribution.Normal;
import dev.variate.distribution.Uniform;
import dev.variate.init.FanMode;
import dev.variate.init.Gain;
import dev.variate.init.Initializers;
import dev.variate.init.WeightInitializer;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.DoubleStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Makes the calls that were recorded from the real libraries, and expects their results. */
class PythonTest {
  private static final Map<String, WeightInitializer> INITIALIZERS =
      Map.ofEntries(
          entry("uniform", Initializers.uniform(-0.1, 0.3)),
          entry("xavierUniform", Initializers.xavierUniform(Gain.tanh())),
          entry("kaimingUniform", Initializers.kaimingUniform(FanMode.FAN_IN, Gain.relu())),
          entry(
              "kaimingUniformFanOut",
              Initializers.kaimingUniform(FanMode.FAN_OUT, Gain.leakyRelu(0.2))),
          entry("lecunUniform", Initializers.lecunUniform()),
          entry("normal", Initializers.normal(0.02)),
          entry("xavierNormal", Initializers.xavierNormal(Gain.selu())),
          entry("kaimingNormal", Initializers.kaimingNormal(FanMode.FAN_IN, Gain.relu())),
          entry(
              "kaimingNormalFanOut", Initializers.kaimingNormal(FanMode.FAN_OUT, Gain.leakyRelu())),
          entry("lecunNormal", Initializers.lecunNormal()),
          entry("orthogonal", Initializers.orthogonal(Gain.relu())));

  @TestFactory
  Stream<DynamicTest> defaultRng() {
    return Recording.replay("default-rng", NumPy::defaultRng, PythonTest::spawnOrDraw);
  }

  @TestFactory
  Stream<DynamicTest> randomState() {
    return Recording.replay(
        "random-state", seed -> NumPy.randomState(seed.longValueExact()), PythonTest::draw);
  }

  @TestFactory
  Stream<DynamicTest> torch() {
    return Stream.of("torch", "torch-init")
        .flatMap(file ->
            Recording.replay(
                file, seed -> Torch.manualSeed(seed.longValueExact()), PythonTest::draw));
  }

  @TestFactory
  Stream<DynamicTest> jax() {
    return Recording.replay("jax", seed -> Jax.key(seed.longValueExact()), PythonTest::useKey);
  }

  private static NumPyGenerator spawnOrDraw(NumPyGenerator rng, Recording call) {
    switch (call.text("call")) {
      case "spawn" ->
          call.expect(rng.spawn(call.n()).stream().mapToDouble(Generator::uniform).toArray());
      case "descend" -> {
        NumPyGenerator child = rng.spawn(call.n()).get(call.n() - 1);
        call.expect(new double[] {child.uniform()});
        return child;
      }
      default -> draw(rng, call);
    }
    return rng;
  }

  private static Generator draw(Generator rng, Recording call) {
    switch (call.text("call")) {
      case "uniform" -> fill(call, rng::fillUniform, rng::fillUniform);
      case "between" -> fill(call, rng, Uniform.of(call.real("low"), call.real("high")));
      case "normal" -> fill(call, rng, Normal.of(call.real("mean"), call.real("sd")));
      case "nextNormal" ->
          call.expect(DoubleStream.generate(rng::nextNormal).limit(call.n()).toArray());
      case "below" -> {
        long bound = call.integer("bound");
        call.expect(LongStream.generate(() -> rng.below(bound)).limit(call.n()).toArray());
      }
      case "permutation" ->
          call.expect(Arrays.stream(rng.permutation(call.n())).asLongStream().toArray());
      case "shuffle" -> {
        List<Long> items = new ArrayList<>(LongStream.range(0, call.n()).boxed().toList());
        rng.shuffle(items);
        call.expect(items.stream().mapToLong(Long::longValue).toArray());
      }
      case "linear" -> call.expect(linearLayer(rng, call.integers("shape")));
      case "initializer" -> {
        WeightInitializer initializer = requireNonNull(INITIALIZERS.get(call.text("name")));
        if (call.inFloat()) {
          call.expect(initializer.sample(rng, call.integers("shape")));
        } else {
          call.expect(initializer.sampleDoubles(rng, call.integers("shape")));
        }
      }
      default -> throw new AssertionError(call);
    }
    return rng;
  }

  private static JaxKey useKey(JaxKey key, Recording call) {
    switch (call.text("call")) {
      case "uniform" -> call.expect(key.uniform(call.n()));
      case "normal" -> call.expect(key.normal(call.n()));
      case "split" -> {
        List<JaxKey> keys = key.split(call.n());
        call.expect(keys.stream().map(JaxKey::getData).flatMapToLong(Arrays::stream).toArray());
        return keys.get(call.n() - 1);
      }
      case "foldIn" -> {
        JaxKey folded = key.foldIn(call.integer("data"));
        call.expect(folded.getData());
        return folded;
      }
      default -> throw new AssertionError(call);
    }
    return key;
  }

  /** Returns the weights and then the biases. */
  private static float[] linearLayer(Generator rng, int[] shape) {
    float[] weights =
        Initializers.kaimingUniform(FanMode.FAN_IN, Gain.leakyRelu(Math.sqrt(5)))
            .sample(rng, shape);
    double bound = 1 / Math.sqrt(shape[1]);
    float[] biases = Initializers.uniform(-bound, bound).sample(rng, shape[0]);
    return FloatBuffer.allocate(weights.length + biases.length).put(weights).put(biases).array();
  }

  private static void fill(Recording call, Generator rng, Distribution distribution) {
    fill(call, out -> distribution.fill(rng, out), out -> distribution.fill(rng, out));
  }

  private static void fill(
      Recording call, Consumer<double[]> ofDoubles, Consumer<float[]> ofFloats) {
    if (call.inFloat()) {
      float[] out = new float[call.n()];
      ofFloats.accept(out);
      call.expect(out);
    } else {
      double[] out = new double[call.n()];
      ofDoubles.accept(out);
      call.expect(out);
    }
  }
}
