package dev.variate.distribution;

import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import org.apache.commons.statistics.distribution.GumbelDistribution;

class GumbelTest extends FittedFamily<Gumbel> {
  @Override
  protected Arbitrary<Gumbel> distributions() {
    return located(Gumbel::of);
  }

  @Override
  double[][] ordinary() {
    return new double[][] {{1.5, 2}, {-30, 0.25}};
  }

  @Override
  Gumbel of(double[] p) {
    return Gumbel.of(p[0], p[1]);
  }

  @Override
  GumbelDistribution commons(double[] p) {
    return GumbelDistribution.of(p[0], p[1]);
  }

  @Override
  Gumbel fit(double[] values) {
    return Gumbel.fit(values);
  }

  @Override
  Gumbel fit(double[] values, double[] weights) {
    return Gumbel.fit(values, weights);
  }

  @Example
  void refusesBadParameters() {
    assertRefusesBadLocationAndScale(Gumbel::of, "location", "scale");
  }
}
