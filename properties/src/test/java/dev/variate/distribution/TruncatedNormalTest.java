package dev.variate.distribution;

import static dev.variate.properties.Laws.assertRelative;
import static dev.variate.properties.Parameters.magnitudes;
import static dev.variate.properties.Parameters.reals;

import dev.variate.properties.Laws;
import java.util.Arrays;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Example;
import org.apache.commons.statistics.distribution.TruncatedNormalDistribution;

class TruncatedNormalTest extends ContinuousFamily<TruncatedNormal> {
  @Override
  protected Arbitrary<TruncatedNormal> distributions() {
    return Combinators.combine(
            reals(1e6),
            magnitudes(1e-100, 1e100),
            reals(1e6),
            magnitudes(1e-9, 1e9),
            Arbitraries.integers().between(0, 5))
        .as((mean, sd, z, width, open) -> {
          double low = mean + sd * z;
          double high = Math.nextUp(low + sd * width);
          return TruncatedNormal.of(
              mean, sd, open == 0 ? -INFINITY : low, open == 1 ? INFINITY : high);
        });
  }

  @Override
  double[][] ordinary() {
    return new double[][] {{1.5, 2, -1, 4}, {0, 1, 1, INFINITY}, {0, 1, -3, -2.5}};
  }

  @Override
  TruncatedNormal of(double[] p) {
    return TruncatedNormal.of(p[0], p[1], p[2], p[3]);
  }

  @Override
  TruncatedNormalDistribution commons(double[] p) {
    return TruncatedNormalDistribution.of(p[0], p[1], p[2], p[3]);
  }

  @Example
  void refusesBadParameters() {
    assertRefused("mean", mean -> TruncatedNormal.of(mean, 1, 0, 1), INFINITY, 1e101);
    assertRefused("sd", sd -> TruncatedNormal.of(0, sd, 0, 1), 0, -1, 1e-151, 1e151);
    assertRefused("low", low -> TruncatedNormal.of(0, 1, low, 1), 1, INFINITY);
    assertRefused("high", high -> TruncatedNormal.of(0, 1, 0, high), -INFINITY);
  }

  @Example
  void knownValues() {
    TruncatedNormal far = TruncatedNormal.of(0, 1, 100, 101);
    double[] draws = far.sample(source(1), DRAWS);
    assertPossible(far, draws);
    assertRelative(100.00999800099926, far.getMean(), 1e-15);
    Laws.assertEstimates(
        "mean",
        100.00999800099926,
        Arrays.stream(draws).average().orElseThrow(),
        0.01 / Math.sqrt(DRAWS));
    assertRelative(-31.84078196882707, TruncatedNormal.of(0, 1, -40, -39).logProb(-39.9), 1e-14);
    assertRelative(
        0.8796256610342398, TruncatedNormal.of(0, 1, -2, 2).getStandardDeviation(), 1e-14);
  }

  @Example
  void everyProposalIsExactWhereItDiffersMostFromTheTarget() {
    double[][] cuts = {
      {-2, 2}, {0, INFINITY}, {-0.01, 1.5}, {0.5, 1.45}, {0.2, 1.5}, {-INFINITY, -0.2}, {-8.2, -8}
    };
    for (double[] cut : cuts) {
      TruncatedNormal normal = TruncatedNormal.of(0, 1, cut[0], cut[1]);
      Laws.assertFitsCdf(normal.sample(source(1), 100_000), normal::cdf);
    }
  }

  @Example
  void theLargestBoundsCutNothing() {
    TruncatedNormal uncut = TruncatedNormal.of(1, 2, -Double.MAX_VALUE, Double.MAX_VALUE);
    assertRelative(1, uncut.getMean(), 1e-15);
    assertRelative(4, uncut.getVariance(), 1e-14);
    assertRelative(Normal.of(1, 2).getEntropy(), uncut.getEntropy(), 1e-14);
  }

  @Example
  void floatFillNeedsAFloatWithinTheBounds() {
    assertRefused(
        "float",
        _ -> {
          TruncatedNormal.of(0, 1, 1 + 1e-12, 1 + 2e-12).fill(source(1), new float[1]);
          return null;
        });
  }
}
