package dev.variate.distribution;

import static dev.variate.properties.Laws.assertClose;
import static dev.variate.properties.Laws.assertRelative;
import static dev.variate.properties.Parameters.magnitudes;
import static dev.variate.properties.Parameters.reals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.variate.ContinuousDistribution;
import dev.variate.properties.ContinuousDistributionContract;
import java.util.List;
import java.util.Map;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Example;

/** What a user's own distribution gets from the base class, and what an affine map keeps. */
class DerivedDistributionTest extends ContinuousDistributionContract<ContinuousDistribution> {
  @Override
  protected Arbitrary<ContinuousDistribution> distributions() {
    return Arbitraries.oneOf(
        Arbitraries.of(1e-100, 0.7, 1e100).map(Rayleigh::new),
        Combinators.combine(magnitudes(1e-3, 1e3), reals(10))
            .as((a, c) -> Weibull.ofShapeScale(2, 1).times(-a).plus(c)),
        Arbitraries.just(LogUniform.of(0.1, 7).div(3).minus(0.7)));
  }

  @Override
  protected double kl(ContinuousDistribution p, ContinuousDistribution q) {
    return Information.kl(p, q);
  }

  @Example
  void defaultsMatchTheClosedForms() {
    for (double scale : new double[] {1e-100, 0.7, 1e100}) {
      Rayleigh derived = new Rayleigh(scale);
      Weibull closed = Weibull.ofShapeScale(2, scale);
      assertRelative(closed.getMean(), derived.getMean(), 1e-12);
      assertRelative(closed.getVariance(), derived.getVariance(), 1e-12);
      assertClose(closed.getEntropy(), derived.getEntropy(), 1e-12);
      for (double p : new double[] {1e-300, 1e-9, 0.3, 0.5, 0.99}) {
        assertRelative(closed.quantile(p), derived.quantile(p), 1e-12);
        assertRelative(closed.inverseSf(p), derived.inverseSf(p), 1e-12);
      }
    }
  }

  @Example
  void mapsCompose() {
    Rayleigh base = new Rayleigh(1);
    assertEquals(base.times(4).plus(2), base.times(2).plus(1).times(2));
    assertEquals(base, base.unaryMinus().unaryMinus());
    assertRefused("a", a -> base.times(1e300).times(a), 1e300);
  }

  @Example
  void aDrawIsTheQuantileOfTheMiddleOfItsUniformsStep() {
    Rayleigh derived = new Rayleigh(1);
    assertRelative(0x1p-27, derived.sample(() -> 0), 1e-14);
    assertRelative(Math.sqrt(54 * Math.log(2)), derived.sample(() -> Math.nextDown(1.0)), 1e-14);
  }

  private static final class Rayleigh extends AbstractContinuousDistribution {
    private static final long serialVersionUID = 1;

    private final double scale;

    Rayleigh(double scale) {
      this.scale = scale;
    }

    @Override
    protected List<Map.Entry<String, Object>> parameters() {
      return List.of(Map.entry("scale", scale));
    }

    @Override
    public double getLowerBound() {
      return 0;
    }

    @Override
    public double getUpperBound() {
      return Double.POSITIVE_INFINITY;
    }

    @Override
    public double logProb(double x) {
      boolean outside = x < 0 || Double.isInfinite(x);
      return outside
          ? Double.NEGATIVE_INFINITY
          : Math.log(x) + Math.log(2 / scale / scale) - square(x);
    }

    @Override
    public double cdf(double x) {
      return -Math.expm1(-square(x));
    }

    @Override
    public double sf(double x) {
      return Math.exp(-square(x));
    }

    private double square(double x) {
      double z = Math.max(x, 0) / scale;
      return z * z;
    }
  }
}
