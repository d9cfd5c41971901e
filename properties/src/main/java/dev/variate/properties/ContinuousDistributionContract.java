package dev.variate.properties;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.variate.ContinuousDistribution;
import java.util.Arrays;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/**
 * The laws of a distribution with a density. With extreme parameters much of the mass rounds onto a
 * few doubles, so each law looks only at points that doubles resolve.
 *
 * @param <D> the type under test
 */
public abstract class ContinuousDistributionContract<D extends ContinuousDistribution>
    extends UnivariateDistributionContract<D> {
  private static final double[] TAILS = {1e-250, 1e-30, 1e-9, 1e-3, 0.07, 0.31, 0.49};
  private static final int PANELS = 200;
  private static final int BINS = 32;

  /** Creates the contract. */
  protected ContinuousDistributionContract() {}

  @Override
  protected boolean isResolved(D distribution) {
    return DoubleStream.of(1e-4, 0.5, 1 - 1e-4)
        .allMatch(p -> blur(distribution, distribution.quantile(p)) < 1e-6);
  }

  @Property(seed = Laws.SEED)
  void quantilesInvertBothTails(@ForAll(ANY) D distribution) {
    assertEquals(distribution.getLowerBound(), distribution.quantile(0), 0);
    assertEquals(distribution.getUpperBound(), distribution.quantile(1), 0);
    assertEquals(distribution.getUpperBound(), distribution.inverseSf(0), 0);
    assertEquals(distribution.getLowerBound(), distribution.inverseSf(1), 0);
    assertRefused("p", distribution::inverseSf, -1e-300, Math.nextUp(1.0));
    for (double p :
        DoubleStream.concat(Arrays.stream(TAILS), DoubleStream.of(0.5, 0.8, 0.999)).toArray()) {
      double x = distribution.quantile(p);
      double y = distribution.inverseSf(p);
      assertPossible(distribution, new double[] {x, y});
      assertTrue(
          atMost(distribution.cdf(nudge(x, -1e-12)), p)
              && atMost(p, distribution.cdf(nudge(x, 1e-12))),
          () -> "quantile(" + p + ") = " + x + ", whose cdf is " + distribution.cdf(x));
      assertTrue(
          atMost(distribution.sf(nudge(y, 1e-12)), p)
              && atMost(p, distribution.sf(nudge(y, -1e-12))),
          () -> "inverseSf(" + p + ") = " + y + ", whose sf is " + distribution.sf(y));
    }
  }

  @Property(seed = Laws.SEED)
  void densityIsTheSlopeOfBothTails(@ForAll(ANY) D distribution) {
    for (double p : TAILS) {
      double further = p * (1 - 1e-4);
      double a = distribution.quantile(further);
      double b = distribution.quantile(p);
      assertSlope(distribution, a, b, distribution.cdf(b) - distribution.cdf(a));
      a = distribution.inverseSf(p);
      b = distribution.inverseSf(further);
      assertSlope(distribution, a, b, distribution.sf(a) - distribution.sf(b));
    }
  }

  @Property(seed = Laws.SEED, tries = 15)
  void totalMassIsOne(@ForAll(ANY) D distribution) {
    double[] edges = quantiles(distribution, PANELS);
    double total = distribution.cdf(edges[0]) + distribution.sf(edges[edges.length - 1]);
    for (int i = 1; i < edges.length; i++) {
      double integral = simpson(distribution, edges[i - 1], edges[i]);
      total += Double.isNaN(integral) ? distribution.probBetween(edges[i - 1], edges[i]) : integral;
    }
    assertEquals(1, total, 0.2 / PANELS);
  }

  @Property(seed = Laws.SEED)
  void drawsFollowTheCdf(@ForAll(ANY) D distribution, @ForAll long seed) {
    double[] draws = distribution.sample(source(seed), DRAWS);
    assertPossible(distribution, draws);
    if (isResolved(distribution)) {
      Laws.assertFitsCdf(draws, distribution::cdf);
    }
    assertFitsBins(distribution, draws, 1);
  }

  @Property(seed = Laws.SEED)
  void floatDrawsFollowTheCdf(@ForAll(ANY) D distribution, @ForAll long seed) {
    float[] draws = new float[DRAWS];
    if (DoubleStream.of(1e-9, 1 - 1e-9).allMatch(p -> Math.abs(distribution.quantile(p)) < 1e30)
        && Math.abs(distribution.quantile(0.5)) + distribution.getStandardDeviation() > 1e-30
        && distribution.quantile(1 - 1e-9) - distribution.quantile(1e-9)
            > 4 * Math.ulp((float) distribution.quantile(0.5))) {
      distribution.fill(source(seed), draws);
      assertFitsBins(distribution, widen(draws), 0x1p29);
    }
  }

  @Property(seed = Laws.SEED, tries = 15)
  void bulkCdfAndQuantileAreTheSingleOnes(@ForAll(ANY) D distribution) {
    double[] points = withDraws(distribution);
    double[] p = points.clone();
    distribution.cdf(p, p);
    for (int i = 0; i < p.length; i++) {
      Laws.assertRelative(distribution.cdf(points[i]), p[i], 1e-12);
    }
    double[] levels = Arrays.stream(p).filter(level -> level >= 0).limit(300).toArray();
    double[] x = levels.clone();
    distribution.quantile(x, x);
    for (int i = 0; i < x.length; i++) {
      Laws.assertRelative(distribution.quantile(levels[i]), x[i], 1e-12);
    }
    double[] out = {7, 7};
    assertThrows(
        IllegalArgumentException.class, () -> distribution.quantile(new double[] {0.5, 2}, out));
    assertThrows(IllegalArgumentException.class, () -> distribution.quantile(new double[1], out));
    assertThrows(IllegalArgumentException.class, () -> distribution.cdf(new double[1], out));
    assertArrayEquals(new double[] {7, 7}, out);
  }

  @Property(seed = Laws.SEED)
  void scalingAndShiftingMoveEverything(@ForAll(ANY) D distribution, @ForAll boolean mirrored) {
    assertRefused("a", distribution::times, 0, Double.POSITIVE_INFINITY);
    assertRefused("c", distribution::plus, Double.NEGATIVE_INFINITY);
    double a = mirrored ? -0.75 : 2.5;
    double spread = distribution.quantile(0.75) - distribution.quantile(0.25);
    if (!(isResolved(distribution) && spread < 1e300)) {
      return;
    }
    double c = 3 * spread;
    ContinuousDistribution moved = distribution.times(a).plus(c);
    Laws.assertClose(distribution.getEntropy() + Math.log(Math.abs(a)), moved.getEntropy(), 1e-5);
    Laws.assertRelative(
        Math.abs(a) * distribution.getStandardDeviation(), moved.getStandardDeviation(), 1e-5);
    assertMoved(a * distribution.getMean(), c, moved.getMean());
    assertMoved(
        a * distribution.getLowerBound(),
        c,
        mirrored ? moved.getUpperBound() : moved.getLowerBound());
    for (double p : new double[] {0.07, 0.31, 0.93}) {
      double x = distribution.quantile(p);
      double y = a * x + c;
      assertMoved(a * x, c, mirrored ? moved.inverseSf(p) : moved.quantile(p));
      if (blur(moved, y) < 1e-9 && blur(distribution, x) < 1e-9) {
        assertEquals(p, mirrored ? moved.sf(y) : moved.cdf(y), 1e-7);
        Laws.assertClose(distribution.logProb(x) - Math.log(Math.abs(a)), moved.logProb(y), 1e-6);
      }
    }
    assertFitsBins(moved, moved.sample(source(1), DRAWS / 5), 1);
  }

  private static void assertMoved(double scaled, double c, double actual) {
    double slack = Double.isFinite(scaled) ? 1e-9 * (Math.abs(scaled) + c) : 0;
    assertEquals(scaled + c, actual, slack);
  }

  private static void assertSlope(
      ContinuousDistribution distribution, double a, double b, double mass) {
    double integral = simpson(distribution, a, b);
    if (!Double.isNaN(integral)) {
      assertEquals(mass, integral, 1e-5 * mass, "the mass from " + a + " to " + b);
    }
  }

  /** Integrates the density, or returns NaN where it is not nearly level or not resolved. */
  private static double simpson(ContinuousDistribution distribution, double a, double b) {
    double[] logs = DoubleStream.of(a, a / 2 + b / 2, b).map(distribution::logProb).toArray();
    boolean level = Math.abs(logs[0] - logs[1]) + Math.abs(logs[2] - logs[1]) < 0.2;
    if (!(level
        && Double.isFinite(b - a)
        && b - a > Math.max(1e6 * Math.ulp(a), Double.MIN_NORMAL))) {
      return Double.NaN;
    }
    double logWidth = Math.log(b - a);
    return (Math.exp(logs[0] + logWidth)
            + 4 * Math.exp(logs[1] + logWidth)
            + Math.exp(logs[2] + logWidth))
        / 6;
  }

  /** Pearson's test, on bins whose edges a rounding of that many ulps would not blur. */
  private static void assertFitsBins(
      ContinuousDistribution distribution, double[] draws, double ulps) {
    double[] edges =
        DoubleStream.concat(
                Arrays.stream(quantiles(distribution, BINS)),
                DoubleStream.of(1e-300, 1e-30, 0.5, 1 - 1e-12, 1e300))
            .filter(x ->
                blur(distribution, x, ulps) < 1e-4 && (ulps == 1 || Math.abs(x) > Float.MIN_NORMAL))
            .sorted()
            .distinct()
            .toArray();
    long[] counts = new long[edges.length + 1];
    for (double x : draws) {
      int found = Arrays.binarySearch(edges, x);
      counts[found < 0 ? -found - 1 : found]++;
    }
    double[] probs = new double[counts.length];
    for (int i = 0; i < probs.length; i++) {
      double low = i == 0 ? Double.NEGATIVE_INFINITY : edges[i - 1];
      probs[i] =
          distribution.probBetween(low, i == edges.length ? Double.POSITIVE_INFINITY : edges[i])
              + 1e-12;
    }
    Laws.assertFitsCounts(counts, probs);
  }

  private static double[] quantiles(ContinuousDistribution distribution, int parts) {
    return IntStream.range(1, parts)
        .mapToDouble(i -> distribution.quantile((double) i / parts))
        .sorted()
        .toArray();
  }

  private static double blur(ContinuousDistribution distribution, double x) {
    return blur(distribution, x, 1);
  }

  /** Returns the mass that a few roundings of that many ulps could carry across x. */
  private static double blur(ContinuousDistribution distribution, double x, double ulps) {
    return distribution.cdf(nudge(x, ulps * 0x1p-50)) - distribution.cdf(nudge(x, -ulps * 0x1p-50));
  }

  /**
   * Moves x by a share of its size, past all subnormals, and from an infinity to a finite value.
   */
  private static double nudge(double x, double share) {
    double finite = Math.clamp(x, -Double.MAX_VALUE, Double.MAX_VALUE);
    return finite + share * Math.abs(finite) + Math.copySign(Double.MIN_NORMAL, share);
  }
}
