package dev.variate.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.gson.Gson;
import com.google.gson.JsonElement;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

/** Reads the files of {@code variate-spec}. */
public final class Spec {
  private static final Gson GSON = new Gson();

  private Spec() {}

  /** Returns a file such as {@code "vectors/pcg32.json"} as text. */
  public static String text(String path) {
    try (InputStream in = Spec.class.getResourceAsStream("/dev/variate/spec/" + path)) {
      return new String(requireNonNull(in, path).readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Returns a JSON file as a tree. */
  public static JsonElement json(String path) {
    return JsonParser.parseString(text(path));
  }

  /** Returns a JSON file bound to a type, such as an array of records. */
  public static <T> T read(String path, Class<T> type) {
    return GSON.fromJson(text(path), type);
  }
}
