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
  private static final int ITERATION_MILLIS = 100;

  /** The JIT compiles some forks worse than others. A short run can afford the best of three. */
  private static final int FEW_ROWS = 30;

  /** JMH itself uses Unsafe, of which newer JDKs would warn in every fork. */
  private static final String[] QUIET_UNSAFE =
      Runtime.version().feature() < 24
          ? new String[0]
          : new String[] {"--sun-misc-unsafe-memory-access=allow"};

  private static final int WARMUPS = 2;
  private static final int MEASUREMENTS = 3;

  private Ratios() {}

  /** Runs the comparisons that the one argument, a regular expression, finds. */
  public static void main(String[] args) throws RunnerException {
    Pattern wanted = Pattern.compile(args[0].strip(), Pattern.CASE_INSENSITIVE);
    List<Row> rows = new ArrayList<>();
    for (Suites suite : Suites.values()) {
      List<Comparison> comparisons = suite.create().comparisons();
      for (int i = 0; i < comparisons.size(); i++) {
        if (wanted.matcher(suite + " " + comparisons.get(i).name).find()) {
          rows.add(new Row(suite, i, comparisons.get(i)));
        }
      }
    }
    if (rows.isEmpty()) {
      throw new IllegalArgumentException("no comparison matches " + wanted);
    }
    System.out.println("JDK " + Runtime.version() + ", nanoseconds per value\n");
    System.out.println("| Suite | Work | Variate | Fastest peer | Its time | Ratio | Target |");
    System.out.println("|---|---|--:|---|--:|--:|--:|");
    for (Row row : rows) {
      System.out.println(row.measure(rows.size() <= FEW_ROWS ? 3 : 1));
    }
  }

  private record Row(Suites suite, int index, Comparison comparison) {
    String measure(int forks) throws RunnerException {
      Map<String, Double> times = new HashMap<>();
      for (String side : comparison.sides.keySet()) {
        if (!side.equals(Comparison.BARE_LOOP)) {
          times.put(side, nanosPerValue(side, forks));
        }
      }
      double ours = requireNonNull(times.remove(Comparison.OURS));
      Map.Entry<String, Double> peer =
          times.entrySet().stream().min(Comparator.comparing(Map.Entry::getValue)).orElseThrow();
      double ratio = peer.getValue() / ours;
      return String.format(
          Locale.ROOT,
          "| %s | %s | %.2f | %s | %.2f | %.2f | %.2g%s |",
          suite.name().toLowerCase(Locale.ROOT),
          comparison.name,
          ours,
          peer.getKey(),
          peer.getValue(),
          ratio,
          comparison.target,
          ratio < comparison.target ? shortfall(ours, forks) : "");
    }

    private String shortfall(double ours, int forks) throws RunnerException {
      boolean nearBareLoop =
          comparison.sides.containsKey(Comparison.BARE_LOOP)
              && ours <= 1.25 * nanosPerValue(Comparison.BARE_LOOP, forks);
      return nearBareLoop ? " or bare loop" : " missed";
    }

    private double nanosPerValue(String side, int forks) throws RunnerException {
      double best = Double.POSITIVE_INFINITY;
      for (int fork = 0; fork < forks; fork++) {
        best = Math.min(best, nanosPerCall(Timed.id(suite, index, side)));
      }
      return best / comparison.valuesPerCall(side);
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
    return result.getPrimaryResult().getStatistics().getPercentile(50);
  }
}
