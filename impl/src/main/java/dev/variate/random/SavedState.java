package dev.variate.random;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.zip.CRC32;

/** The text of a saved state: "variate-1", the generator's name, its words in hex, and a CRC-32. */
final class SavedState {
  private static final String FORMAT = "variate-1";
  private static final HexFormat HEX = HexFormat.of();

  private SavedState() {}

  static String write(String name, long[] words) {
    StringJoiner body = new StringJoiner(" ").add(FORMAT).add(name.toLowerCase(Locale.ROOT));
    for (long word : words) {
      body.add(Long.toHexString(word));
    }
    return body + " " + checksum(body.toString());
  }

  static long[] read(String name, int wordCount, String text) {
    List<String> fields =
        Arrays.asList(
            text.toLowerCase(Locale.ROOT).replaceAll("(?U)\\s+", " ").strip().split(" ", -1));
    if (!fields.getFirst().equals(FORMAT)) {
      throw refusal(name, "must begin with " + FORMAT + ", the format that this version reads");
    }
    int last = fields.size() - 1;
    if (last < 2 || !fields.get(last).equals(checksum(String.join(" ", fields.subList(0, last))))) {
      throw refusal(name, "is damaged or truncated: its checksum does not match");
    }
    if (!fields.get(1).equalsIgnoreCase(name)) {
      throw refusal(name, "belongs to another generator, " + fields.get(1));
    }
    List<String> words = fields.subList(2, last);
    if (words.size() != wordCount
        || !words.stream().allMatch(word -> word.matches("[0-9a-f]{1,16}"))) {
      throw refusal(name, "must hold " + wordCount + " hexadecimal words");
    }
    return words.stream().mapToLong(HexFormat::fromHexDigitsToLong).toArray();
  }

  static IllegalArgumentException refusal(String name, String fault) {
    return new IllegalArgumentException(name + ": the saved state " + fault);
  }

  private static String checksum(String body) {
    CRC32 crc = new CRC32();
    crc.update(body.getBytes(UTF_8));
    return HEX.toHexDigits((int) crc.getValue());
  }
}
