package dev.variate.distribution;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.variate.properties.Laws;
import dev.variate.properties.Parameters;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Example;

class VonMisesTest extends ShapeFamilyContract<VonMises> {
  @Override
  protected Arbitrary<VonMises> distributions() {
    return Combinators.combine(Parameters.reals(1e3), shapes().edgeCases(cases -> cases.add(0.0)))
        .as(VonMises::of);
  }

  @Example
  void badParametersAreRefused() {
    assertRefused("location", location -> VonMises.of(location, 1), Double.POSITIVE_INFINITY);
    assertRefused("concentration", k -> VonMises.of(0, k), -1e-300, 1e151);
  }

  /** I1(2) / I0(2) and ln(I0(5) / I0(2)), by mpmath. */
  @Example
  void circularMeasuresFollowTheBesselFunctions() {
    double resultant = 0.697774657964008;
    double logRatio = 2.4806882343395773;
    VonMises p = VonMises.of(3, 2);
    VonMises q = VonMises.of(-40, 5);
    Laws.assertRelative(1 - resultant, p.getCircularVariance(), 1e-14);
    Laws.assertClose(logRatio + resultant * (2 - 5 * Math.cos(43)), p.circularKl(q), 1e-14);
    assertEquals(Double.POSITIVE_INFINITY, Information.kl(p, q));
  }

  @Example
  void wrappingBringsAnAngleIntoTheSupport() {
    VonMises distribution = VonMises.of(3, 2);
    assertEquals(0.1, distribution.wrap(0.1));
    Laws.assertClose(2 * Math.PI - 3, distribution.wrap(-3), 1e-15);
    Laws.assertClose(100 - 30 * Math.PI, distribution.wrap(100), 1e-14);
  }
}
