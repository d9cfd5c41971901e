package dev.variate.compat;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.google.gson.Gson;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import dev.variate.internal.Floats;
import dev.variate.testing.Spec;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.junit.jupiter.api.DynamicTest;

/** One call that {@code spec/scripts/python_streams.py} made in Python, and what it returned. */
record Recording(JsonObject json) {
  private static final Gson GSON = new Gson();

  /**
   * Replays each run of a file. A step checks one call, and returns the generator to go on with.
   */
  static <G> Stream<DynamicTest> replay(
      String library, Function<BigInteger, G> seeding, BiFunction<G, Recording, G> step) {
    return Spec.json("reference/python-" + library + ".json").getAsJsonArray().asList().stream()
        .map(JsonElement::getAsJsonObject)
        .map(run ->
            dynamicTest(
                "seed " + run.get("seed"),
                () -> {
                  G generator = seeding.apply(run.get("seed").getAsBigInteger());
                  for (JsonElement call : run.getAsJsonArray("calls")) {
                    generator = step.apply(generator, new Recording(call.getAsJsonObject()));
                  }
                }));
  }

  String text(String key) {
    return json.get(key).getAsString();
  }

  double real(String key) {
    return json.get(key).getAsDouble();
  }

  long integer(String key) {
    return json.get(key).getAsLong();
  }

  int[] integers(String key) {
    return GSON.fromJson(json.get(key), int[].class);
  }

  int n() {
    return json.get("n").getAsInt();
  }

  boolean inFloat() {
    return json.has("type") && text("type").equals("float32");
  }

  void expect(long[] values) {
    ByteBuffer bytes = ByteBuffer.allocate(values.length * Long.BYTES);
    bytes.asLongBuffer().put(values);
    CRC32 crc = new CRC32();
    crc.update(bytes);
    assertEquals(integer("crc32"), crc.getValue(), json::toString);
  }

  void expect(float[] values) {
    expect(Floats.widen(values));
  }

  void expect(double[] values) {
    if (json.has("crc32")) {
      expect(Arrays.stream(values).mapToLong(Double::doubleToLongBits).toArray());
      return;
    }
    int[] at = integers("at");
    double[] expected = GSON.fromJson(json.get("values"), double[].class);
    for (int i = 0; i < at.length; i++) {
      assertEquals(expected[i], values[at[i]], tolerance(), json::toString);
    }
    // Rounding errors of either sign add up slowly, so the sum shows one wrong value in a million.
    assertEquals(
        real("sum"),
        Arrays.stream(values).sum(),
        tolerance() * Math.sqrt(values.length),
        json::toString);
  }

  private double tolerance() {
    if (json.has("name") && text("name").equals("orthogonal")) {
      return inFloat() ? 1e-4 : 1e-11;
    }
    return (inFloat() ? 4e-6 : 1e-13) * (json.has("sd") ? real("sd") : 1);
  }
}
