package dev.variate.quality;

import java.io.IOException;

/** Runs one of the long statistical tests, and fails if it does. */
public final class LongRun {
  private LongRun() {}

  /** Runs the test that the one argument names: "normals" or "dieharder". */
  public static void main(String[] args) throws IOException, InterruptedException {
    boolean passed =
        switch (args[0]) {
          case "normals" -> BillionNormals.run();
          case "dieharder" -> Dieharder.run();
          default ->
              throw new IllegalArgumentException(
                  "the run must be normals or dieharder, was " + args[0]);
        };
    System.exit(passed ? 0 : 1);
  }
}
