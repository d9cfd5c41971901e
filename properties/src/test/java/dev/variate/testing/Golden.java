package dev.variate.testing;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonObject;
import dev.variate.Distribution;
import dev.variate.UniformSource;
import dev.variate.internal.Floats;
import dev.variate.random.Pcg32;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.junit.jupiter.api.DynamicTest;

/**
 * Pins streams against a file of {@code spec/vectors}: the first values of each, and a checksum of
 * all. This shows stability only. {@code -Dvariate.pin=DIR} writes the files to DIR instead.
 */
public final class Golden {
  private static final int DRAWS = 4096;
  private static final int SHOWN = 4;
  private static final Gson GSON = new GsonBuilder().disableHtmlEscaping().create();

  private final String file;
  private final Map<String, Supplier<double[]>> streams = new LinkedHashMap<>();

  private record Pin(int count, List<Double> first, String crc32) {
    static Pin of(double[] values) {
      ByteBuffer bytes = ByteBuffer.allocate(values.length * Double.BYTES);
      bytes.asDoubleBuffer().put(values);
      CRC32 crc = new CRC32();
      crc.update(bytes);
      List<Double> first = Arrays.stream(values).limit(SHOWN).boxed().toList();
      return new Pin(values.length, first, HexFormat.of().toHexDigits((int) crc.getValue()));
    }
  }

  /** Starts the pins of a file such as {@code "normals.json"}. */
  public Golden(String file) {
    this.file = file;
  }

  /** Pins any values. */
  public Golden pin(String name, Supplier<double[]> values) {
    assertEquals(null, streams.put(name, values), name);
    return this;
  }

  /** Pins floats, widened to double. */
  public Golden pinFloats(String name, Supplier<float[]> values) {
    return pin(name, () -> Floats.widen(values.get()));
  }

  /** Pins a fill of doubles from {@code Pcg32.of(0)}. The name is the call that builds it. */
  public Golden pin(String name, Distribution distribution) {
    return pin(name, () -> draws(distribution, Pcg32.of(0)));
  }

  /** Returns one test per stream, and one that the file pins nothing else. */
  public Stream<DynamicTest> tests() {
    String directory = System.getProperty("variate.pin");
    if (directory != null) {
      write(Path.of(directory, file));
      return Stream.empty();
    }
    JsonObject pinned = Spec.json("vectors/" + file).getAsJsonObject();
    return Stream.concat(
        Stream.of(dynamicTest("names", () -> assertEquals(pinned.keySet(), streams.keySet()))),
        streams.keySet().stream()
            .map(name ->
                dynamicTest(
                    name,
                    () ->
                        assertEquals(
                            GSON.fromJson(pinned.get(name), Pin.class), drawn(name), name))));
  }

  private Pin drawn(String name) {
    return Pin.of(streams.get(name).get());
  }

  private void write(Path path) {
    String text =
        streams.keySet().stream()
            .map(name -> "  " + GSON.toJson(name) + ": " + GSON.toJson(drawn(name)))
            .collect(Collectors.joining(",\n", "{\n", "\n}\n"));
    try {
      Files.writeString(path, text);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static double[] draws(Distribution distribution, UniformSource rng) {
    int dimension = distribution.getDimension();
    double[] out = new double[Math.max(1, DRAWS / dimension) * dimension];
    distribution.fill(rng, out);
    return out;
  }
}
