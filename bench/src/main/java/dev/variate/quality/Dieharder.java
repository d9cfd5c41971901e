package dev.variate.quality;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.variate.Generator;
import dev.variate.random.Pcg32;
import dev.variate.random.Philox;
import dev.variate.random.Sfc64;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Runs part of Brown's dieharder on the interleaved words of neighbouring substreams. */
final class Dieharder {
  private static final int SUBSTREAMS = 8;

  /** The quicker of the tests that dieharder itself rates as good. */
  private static final int[] TESTS = {
    0, 1, 3, 4, 8, 9, 10, 11, 12, 15, 16, 100, 101, 102, 203, 204, 205
  };

  private Dieharder() {}

  /** Prints a table, and tells whether no test failed. */
  static boolean run() throws IOException, InterruptedException {
    System.out.println("| Generator | Passed | Weak | Failed |\n|---|--:|--:|--:|");
    boolean passed = true;
    for (Generator parent : List.of(Pcg32.of(0), Sfc64.of(0), Philox.of(0))) {
      List<String> lines = new ArrayList<>();
      for (int test : TESTS) {
        lines.addAll(report(parent, test));
      }
      System.out.printf(
          "| %s | %s | %s | %s |%n",
          parent.getClass().getSimpleName(),
          count(lines, "PASSED"),
          count(lines, "WEAK"),
          count(lines, "FAILED"));
      passed &= count(lines, "FAILED") == 0;
    }
    return passed;
  }

  private static List<String> report(Generator parent, int test)
      throws IOException, InterruptedException {
    // Generator 200 reads 32-bit words from standard input.
    Process dieharder =
        new ProcessBuilder("dieharder", "-g", "200", "-d", Integer.toString(test))
            .redirectErrorStream(true)
            .start();
    feed(parent, dieharder.getOutputStream());
    String report = new String(dieharder.getInputStream().readAllBytes(), UTF_8);
    if (dieharder.waitFor() != 0 || !report.matches("(?s).*(PASSED|WEAK|FAILED).*")) {
      throw new IOException("dieharder gave no result:\n" + report);
    }
    return report.lines().toList();
  }

  private static void feed(Generator parent, OutputStream pipe) {
    List<Generator> streams = IntStream.range(0, SUBSTREAMS).mapToObj(parent::substream).toList();
    ByteBuffer bytes = ByteBuffer.allocate(1 << 16).order(ByteOrder.nativeOrder());
    try (pipe) {
      while (true) {
        for (bytes.clear(); bytes.hasRemaining(); ) {
          streams.forEach(stream -> bytes.putInt(stream.bits32()));
        }
        pipe.write(bytes.array());
      }
    } catch (IOException closed) {
      // The test has read all that it needs.
    }
  }

  private static long count(List<String> lines, String verdict) {
    return lines.stream().filter(line -> line.contains(verdict)).count();
  }
}
