package dev.variate.distribution;

import static dev.variate.properties.Laws.assertRelative;

import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import org.apache.commons.statistics.distribution.CauchyDistribution;

class CauchyTest extends FittedFamily<Cauchy> {
  @Override
  protected Arbitrary<Cauchy> distributions() {
    return located(Cauchy::of);
  }

  @Override
  double[][] ordinary() {
    return new double[][] {{1.5, 2}, {-30, 0.25}};
  }

  @Override
  Cauchy of(double[] p) {
    return Cauchy.of(p[0], p[1]);
  }

  @Override
  CauchyDistribution commons(double[] p) {
    return CauchyDistribution.of(p[0], p[1]);
  }

  @Override
  Cauchy fit(double[] values) {
    return Cauchy.fit(values);
  }

  @Override
  Cauchy fit(double[] values, double[] weights) {
    return Cauchy.fit(values, weights);
  }

  @Example
  void refusesBadParameters() {
    assertRefusesBadLocationAndScale(Cauchy::of, "location", "scale");
  }

  @Example
  void logProbOutlastsTheSquareOfZ() {
    assertRelative(
        -Math.log(Math.PI) - 900 * Math.log(10), Cauchy.of(0, 1e-300).logProb(1e300), 1e-14);
  }

  @Example
  void fitRefusesAValueThatHoldsHalfTheWeight() {
    assertRefused("coincide", _ -> Cauchy.fit(new double[] {1, 1, 2, 3}));
  }
}
