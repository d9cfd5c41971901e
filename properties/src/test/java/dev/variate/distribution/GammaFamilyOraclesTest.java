package dev.variate.distribution;

import dev.variate.ContinuousDistribution;
import dev.variate.properties.Laws;
import dev.variate.properties.Parameters;
import dev.variate.testing.ReferenceTables;
import java.util.stream.Stream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;
import org.apache.commons.statistics.distribution.BetaDistribution;
import org.apache.commons.statistics.distribution.ChiSquaredDistribution;
import org.apache.commons.statistics.distribution.FDistribution;
import org.apache.commons.statistics.distribution.GammaDistribution;
import org.apache.commons.statistics.distribution.TDistribution;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** The gamma family and its kin against mpmath and Commons Statistics. */
@PropertyDefaults(tries = 50, shrinking = ShrinkingMode.OFF)
class GammaFamilyOraclesTest {
  private static final String SHAPE = "shape";

  @TestFactory
  Stream<DynamicTest> agreeWithMpmath() {
    return Stream.of("gamma.json", "beta.json", "fisher_student.json", "von_mises.json")
        .flatMap(ReferenceTables::tests);
  }

  /** Commons Statistics is itself accurate in this range. */
  @Provide(SHAPE)
  Arbitrary<Double> shapes() {
    return Parameters.magnitudes(0.3, 1000);
  }

  @Property(seed = Laws.SEED)
  void agreeWithCommons(@ForAll(SHAPE) double a, @ForAll(SHAPE) double b) {
    assertAgree(GammaDistribution.of(a, b), Gamma.ofShapeScale(a, b));
    assertAgree(ChiSquaredDistribution.of(a), ChiSquared.of(a));
    assertAgree(BetaDistribution.of(a, b), Beta.of(a, b));
    assertAgree(TDistribution.of(a), StudentT.of(a));
    assertAgree(FDistribution.of(a, b), FisherSnedecor.of(a, b));
    InverseGamma inverse = InverseGamma.ofShapeScale(a, b);
    Laws.assertRelative(
        0.1, GammaDistribution.of(a, 1 / b).survivalProbability(1 / inverse.quantile(0.1)), 1e-10);
  }

  private static void assertAgree(
      org.apache.commons.statistics.distribution.ContinuousDistribution commons,
      ContinuousDistribution ours) {
    if (Double.isFinite(commons.getVariance())) {
      Laws.assertRelative(commons.getMean(), ours.getMean(), 1e-13);
      Laws.assertRelative(commons.getVariance(), ours.getVariance(), 1e-13);
    }
    for (double p : new double[] {0.01, 0.3, 0.6, 0.95}) {
      double x = ours.quantile(p);
      Laws.assertRelative(commons.inverseCumulativeProbability(p), x, 1e-9);
      Laws.assertClose(commons.logDensity(x), ours.logProb(x), 1e-10);
      Laws.assertRelative(commons.cumulativeProbability(x), ours.cdf(x), 1e-10);
      Laws.assertRelative(commons.survivalProbability(x), ours.sf(x), 1e-10);
    }
  }
}
