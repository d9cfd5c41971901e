package dev.variate.bench;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Times the comparisons whose "SUITE name" matches a pattern, and prints a table of ratios. */
public final class Ratios {
  /** A fill may take this many times as long as a bare loop over the source. */
  private static final double BARE_LOOP_ALLOWANCE = 1.25;

  /** Forks differ, so a row within this factor of its target, on either side, has more of them. */
  private static final double CLOSE = 1.3;

  private static final int FORKS = 2;
  private static final int FORKS_IF_CLOSE = 4;

  /** JMH itself uses Unsafe, of which the JDK would warn in every fork. */
  private static final String QUIET_UNSAFE = "--sun-misc-unsafe-memory-access=allow";

  private static final int ITERATION_MILLIS = 10;
  private static final int WARMUPS = 4;
  private static final int MEASUREMENTS = 8;

  private Ratios() {}

  /** Runs the comparisons that the one argument, a regular expression, finds. */
  public static void main(String[] args) throws RunnerException {
    Pattern wanted = Pattern.compile(args[0].strip(), Pattern.CASE_INSENSITIVE);
    List<Row> rows = new ArrayList<>();
    for (Suites suite : Suites.values()) {
      List<Comparison> comparisons = suite.create().comparisons();
      for (int i = 0; i < comparisons.size(); i++) {
        if (wanted.matcher(suite + " " + comparisons.get(i).name).find()) {
          rows.add(new Row(suite, i, comparisons.get(i), new HashMap<>()));
        }
      }
    }
    if (rows.isEmpty()) {
      throw new IllegalArgumentException("no comparison matches " + wanted);
    }
    System.out.println("JDK " + Runtime.version() + ", nanoseconds per value\n");
    System.out.println("| Suite | Work | Variate | Fastest peer | Its time | Ratio | Target |");
    System.out.println("|---|---|--:|---|--:|--:|--:|");
    // A virtual core can run at half speed for seconds on end, so a row's forks are far apart.
    for (int round = 0; round < FORKS_IF_CLOSE; round++) {
      for (Row row : rows) {
        if (round < FORKS || row.isClose()) {
          row.timeEachSide();
        }
      }
    }
    rows.forEach(row -> System.out.println(row.line()));
  }

  /** One comparison, and the best time that each of its sides has had. */
  private record Row(Suites suite, int index, Comparison comparison, Map<String, Double> times) {
    boolean isClose() {
      double margin = Math.max(ratio() / comparison.target, bareLoopMargin());
      return margin > 1 / CLOSE && margin < CLOSE;
    }

    String line() {
      return String.format(
          Locale.ROOT,
          "| %s | %s | %.2f | %s | %.2f | %.2f | %s |",
          suite.name().toLowerCase(Locale.ROOT),
          comparison.name,
          timeOf(Comparison.OURS),
          fastestPeer(),
          timeOf(fastestPeer()),
          ratio(),
          verdict());
    }

    void timeEachSide() throws RunnerException {
      for (String side : comparison.sides.keySet()) {
        if (!side.equals(Comparison.BARE_LOOP)) {
          time(side);
        }
      }
      if (ratio() < comparison.target && comparison.sides.containsKey(Comparison.BARE_LOOP)) {
        time(Comparison.BARE_LOOP);
      }
    }

    private void time(String side) throws RunnerException {
      double nanos = nanosPerCall(Timed.id(suite, index, side));
      times.merge(side, nanos / comparison.valuesPerCall(side), Math::min);
    }

    private double timeOf(String side) {
      return requireNonNull(times.get(side));
    }

    private String fastestPeer() {
      return times.keySet().stream()
          .filter(side -> !side.equals(Comparison.OURS) && !side.equals(Comparison.BARE_LOOP))
          .min(Comparator.comparingDouble(this::timeOf))
          .orElseThrow();
    }

    private double ratio() {
      return timeOf(fastestPeer()) / timeOf(Comparison.OURS);
    }

    private double bareLoopMargin() {
      double bare = times.getOrDefault(Comparison.BARE_LOOP, 0.0);
      return BARE_LOOP_ALLOWANCE * bare / timeOf(Comparison.OURS);
    }

    private String verdict() {
      if (comparison.target == 0) {
        return "none";
      }
      String target = String.format(Locale.ROOT, "%.2g", comparison.target);
      if (ratio() >= comparison.target) {
        return target;
      }
      return target + (bareLoopMargin() >= 1 ? " or bare loop" : " missed");
    }
  }

  private static double nanosPerCall(String id) throws RunnerException {
    Options options =
        new OptionsBuilder()
            .include(Timed.class.getName())
            .param("id", id)
            .mode(Mode.AverageTime)
            .timeUnit(TimeUnit.NANOSECONDS)
            .forks(1)
            .jvmArgs(
                "-Xms512m", "-Xmx512m") // a heap that grows would charge one side for fresh pages
            .jvmArgsAppend(QUIET_UNSAFE)
            .warmupIterations(WARMUPS)
            .warmupTime(TimeValue.milliseconds(ITERATION_MILLIS))
            .measurementIterations(MEASUREMENTS)
            .measurementTime(TimeValue.milliseconds(ITERATION_MILLIS))
            .shouldFailOnError(true)
            .verbosity(VerboseMode.SILENT)
            .build();
    RunResult result = new Runner(options).runSingle();
    return result.getPrimaryResult().getStatistics().getMin();
  }
}
