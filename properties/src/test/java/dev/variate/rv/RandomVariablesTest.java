package dev.variate.rv;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.variate.UniformSource;
import dev.variate.properties.Laws;
import dev.variate.random.Pcg32;
import java.util.Arrays;
import java.util.stream.IntStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.constraints.IntRange;
import org.apache.commons.statistics.distribution.NormalDistribution;

/** The laws of the shared functions. {@link FaultsTest} runs them on faulty implementations. */
@PropertyDefaults(tries = 500)
class RandomVariablesTest extends Tables {
  private static final NormalDistribution NORMAL = NormalDistribution.of(0, 1);
  private static final int DRAWS = 20_000;

  private Functions f = new Functions();

  static RandomVariablesTest on(Functions functions) {
    RandomVariablesTest laws = new RandomVariablesTest();
    laws.f = functions;
    return laws;
  }

  @Property(seed = Laws.SEED)
  void expectationIsLinear(
      @ForAll("moderateTables") Table x,
      @ForAll("coefficients") double a,
      @ForAll("coefficients") double c) {
    assertEquals(a * mean(x) + c, mean(x.mapValues(v -> a * v + c)), 4 * rounding(x, a, c));
  }

  /** Moving each value by at most d moves the standard deviation by at most d. */
  @Property(seed = Laws.SEED)
  void varianceScalesByTheSquare(
      @ForAll("moderateTables") Table x,
      @ForAll("coefficients") double a,
      @ForAll("coefficients") double c) {
    double sd = Math.abs(a) * Math.sqrt(variance(x));
    assertEquals(
        sd, Math.sqrt(variance(x.mapValues(v -> a * v + c))), rounding(x, a, c) + 1e-14 * sd);
  }

  @Property(seed = Laws.SEED)
  void varianceIsNeverNegative(@ForAll("tables") Table x) {
    assertTrue(variance(x) >= 0);
  }

  @Property(seed = Laws.SEED)
  void orderDoesNotMatter(@ForAll("tables") Table x, @ForAll long seed) {
    Table reordered = new Table(Pcg32.of(seed).shuffled(x.rows()));
    assertMean(mean(x), reordered);
    Laws.assertRelative(variance(x), variance(reordered), 1e-14);
  }

  @Property(seed = Laws.SEED)
  void agreesWithExactArithmetic(@ForAll("tables") Table x) {
    assertMean(x.exactMean(), x);
    Laws.assertRelative(x.exactVariance(), variance(x), 1e-14);
  }

  @Property(seed = Laws.SEED, tries = 100)
  void whatIsNoDistributionIsRefused(
      @ForAll("tables") Table x, @ForAll @IntRange(max = 11) int anyRow) {
    int n = x.rows().size();
    int row = anyRow % n;
    for (double factor : new double[] {0, 0.5, 1 - 3e-9, 1 + 3e-9, 1e5}) {
      assertRefused("sum to 1", x.values(), x.mapProbs(p -> p * factor).probs());
    }
    for (double bad :
        new double[] {Double.NaN, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY}) {
      assertRefused("values[" + row + "]", with(x.values(), row, bad), x.probs());
      assertRefused("probs[" + row + "]", x.values(), with(x.probs(), row, bad));
    }
    double[] negative = with(Arrays.copyOf(x.probs(), n + 1), n, -Double.MIN_VALUE);
    assertRefused("non-negative", Arrays.copyOf(x.values(), n + 1), negative);
    assertRefused("length", Arrays.copyOf(x.values(), n + 1), x.probs());
    assertRefused("length", x.values(), Arrays.copyOf(x.probs(), n + 1));
    assertRefused("empty", new double[0], new double[0]);
  }

  @Property(seed = Laws.SEED)
  void boxMullerIsThePointAtItsRadiusAndAngle(@ForAll long seed) {
    Pcg32 rng = Pcg32.of(seed);
    double u1 = rng.uniform();
    double u2 = rng.uniform();
    NormalPair z = f.boxMuller(u1, u2);
    assertEquals(u1, -Math.expm1(-(z.z0() * z.z0() + z.z1() * z.z1()) / 2), 1e-15);
    assertEquals(u2, (Math.atan2(z.z1(), z.z0()) / (2 * Math.PI) + 1) % 1, 1e-15);
    assertArrayEquals(new double[] {z.component1(), z.component2()}, f.normal(Pcg32.of(seed), 2));
  }

  @Property(seed = Laws.SEED, tries = 30)
  void normalsHaveTheNormalShape(@ForAll long seed) {
    double[] z = f.normal(Pcg32.of(seed), 5000);
    Laws.assertFitsCdf(z, NORMAL::cumulativeProbability);
    Laws.assertEquallyLikely(twentyBins(z));
  }

  /** These limits are for one try each, so they are run on the three seeds of the vectors only. */
  @Example
  void twentyThousandDrawsPassTheClassicalTests() {
    for (long seed : new long[] {0, 1, Long.MIN_VALUE}) {
      double[] z = f.normal(Pcg32.of(seed), DRAWS);
      double mean = Arrays.stream(z).sum() / DRAWS;
      assertEquals(0, mean, 3 / Math.sqrt(DRAWS));
      assertEquals(
          1,
          Arrays.stream(z).map(x -> (x - mean) * (x - mean)).sum() / (DRAWS - 1),
          3 * Math.sqrt(2.0 / DRAWS));
      double pearson =
          Arrays.stream(twentyBins(z))
              .mapToDouble(count -> Math.pow((double) count - 1000, 2) / 1000)
              .sum();
      assertTrue(pearson < 43.82, () -> "Pearson's statistic was " + pearson);
      assertEquals(0, Laws.correlation(half(z, 0), half(z, 1)), 3 / Math.sqrt(DRAWS / 2.0));
    }
  }

  @Property(seed = Laws.SEED, tries = 100)
  void normalDrawsWholePairs(@ForAll long seed, @ForAll @IntRange(max = 2100) int anyCount) {
    for (int n : new int[] {3, anyCount}) {
      Pcg32 rng = Pcg32.of(seed);
      int[] calls = {0};
      UniformSource counting =
          () -> {
            calls[0]++;
            return rng.uniform();
          };
      assertArrayEquals(Arrays.copyOf(f.normal(Pcg32.of(seed), n + 1), n), f.normal(counting, n));
      assertEquals(n + n % 2, calls[0]);
    }
  }

  private double mean(Table x) {
    return f.expectation(x.values(), x.probs());
  }

  private double variance(Table x) {
    return f.variance(x.values(), x.probs());
  }

  /** Values that cancel leave an error of the square of a rounding, relative to their size. */
  private void assertMean(double expected, Table x) {
    assertEquals(
        expected, mean(x), 4 * Math.ulp(expected) + 1e-29 * x.largestSize() + Double.MIN_NORMAL);
  }

  private void assertRefused(String cause, double[] values, double[] probs) {
    for (Exception refusal :
        new Exception[] {
          assertThrows(IllegalArgumentException.class, () -> f.expectation(values, probs)),
          assertThrows(IllegalArgumentException.class, () -> f.variance(values, probs))
        }) {
      assertTrue(refusal.getMessage().contains(cause), refusal::getMessage);
    }
  }

  /** Bounds the error of computing a x + c itself. */
  private static double rounding(Table x, double a, double c) {
    return Math.ulp(Math.abs(a) * x.largestSize() + Math.abs(c));
  }

  private static double[] with(double[] array, int index, double value) {
    array[index] = value;
    return array;
  }

  private static long[] twentyBins(double[] z) {
    long[] counts = new long[20];
    Arrays.stream(z).forEach(x -> counts[(int) (20 * NORMAL.cumulativeProbability(x))]++);
    return counts;
  }

  private static double[] half(double[] z, int offset) {
    return IntStream.range(0, z.length / 2).mapToDouble(i -> z[2 * i + offset]).toArray();
  }
}
