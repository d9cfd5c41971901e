package dev.variate.distribution;

import static dev.variate.properties.Laws.assertRelative;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.variate.random.NormalSamplers;
import dev.variate.random.Pcg32;
import java.util.List;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import org.apache.commons.statistics.distribution.NormalDistribution;

class NormalTest extends FittedFamily<Normal> {
  @Override
  protected Arbitrary<Normal> distributions() {
    return located(Normal::of);
  }

  @Override
  double[][] ordinary() {
    return new double[][] {{1.5, 2}, {-30, 0.25}};
  }

  @Override
  Normal of(double[] p) {
    return Normal.of(p[0], p[1]);
  }

  @Override
  NormalDistribution commons(double[] p) {
    return NormalDistribution.of(p[0], p[1]);
  }

  @Override
  Normal fit(double[] values) {
    return Normal.fit(values);
  }

  @Override
  Normal fit(double[] values, double[] weights) {
    return Normal.fit(values, weights);
  }

  @Example
  void refusesBadParameters() {
    assertRefusesBadLocationAndScale(Normal::of, "mean", "sd");
    assertRefused("varianceFloor", floor -> Normal.fit(new double[] {1, 2}, floor), -1, INFINITY);
  }

  @Example
  void knownValues() {
    Normal standard = Normal.standard();
    assertRelative(-2.528376445638773, Normal.of(0, 5).logProb(0), 1e-15);
    assertRelative(1.1285884059538405e-19, standard.cdf(-9), 1e-14);
    assertRelative(-800.9189385332047, standard.logProb(-40), 1e-15);
    assertRelative(-37.0470962993612, standard.quantile(1e-300), 1e-15);
    assertRelative(1.128512207423599e-19, standard.probBetween(9, 10), 1e-14);
    assertRelative(1.128512207423599e-19, standard.probBetween(-10, -9), 1e-14);
    assertEquals("Normal(mean=0.0, sd=1.0)", standard.toString());
  }

  @Example
  void narrowIntervalKeepsItsDigits() {
    assertRelative(
        2e-20 / Math.sqrt(2 * Math.PI), Normal.standard().probBetween(-1e-20, 1e-20), 1e-14);
  }

  @Example
  void logTailsOutlastTheTails() {
    Normal normal = Normal.of(1, 2);
    assertRelative(-804.6084420137538, normal.logCdf(-79), 1e-15);
    assertRelative(-804.6084420137538, normal.logSf(81), 1e-15);
    assertRelative(-1.1285884059538405e-19, normal.logCdf(19), 1e-14);
    assertRelative(-1.25e199, normal.logSf(1e100), 1e-15);
    assertEquals(-INFINITY, normal.logCdf(-INFINITY));
    assertEquals(0, normal.logCdf(INFINITY), 0);
  }

  @Example
  void distanceFromTheMeanMayOverflow() {
    assertRelative(Normal.standard().sf(2), Normal.of(-1e308, 1e308).sf(1e308), 1e-15);
  }

  @Example
  void theSourceDecidesWhoseNormalsComeOut() {
    for (var sampler :
        List.of(NormalSamplers.boxMuller(), NormalSamplers.polar(), NormalSamplers.ziggurat())) {
      float[] expected = new float[9];
      float[] actual = new float[9];
      sampler.fill(Pcg32.of(0), 1, 2, expected);
      Normal.of(1, 2).fill(sampler.over(Pcg32.of(0)), actual);
      assertArrayEquals(expected, actual);
    }
    assertArrayEquals(
        new double[] {-0.809237002555057, 0.05487465048869301},
        Normal.standard().sample(Pcg32.of(0), 2),
        1e-15);
  }

  @Example
  void fitFloorsTheVarianceOfConstantData() {
    double[] constant = {1e9 + 0.1, 1e9 + 0.1, 1e9 + 0.1};
    assertRefused("varianceFloor", _ -> Normal.fit(constant));
    assertEquals(Normal.of(1e9 + 0.1, 0.5), Normal.fit(constant, 0.25));
    assertEquals(1, Normal.fit(new double[] {1e16, 1e16 + 2}, 0.25).getVariance());
  }
}
