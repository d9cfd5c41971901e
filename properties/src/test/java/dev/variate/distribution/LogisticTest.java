package dev.variate.distribution;

import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import org.apache.commons.statistics.distribution.LogisticDistribution;

class LogisticTest extends FittedFamily<Logistic> {
  @Override
  protected Arbitrary<Logistic> distributions() {
    return located(Logistic::of);
  }

  @Override
  double[][] ordinary() {
    return new double[][] {{1.5, 2}, {-30, 0.25}};
  }

  @Override
  Logistic of(double[] p) {
    return Logistic.of(p[0], p[1]);
  }

  @Override
  LogisticDistribution commons(double[] p) {
    return LogisticDistribution.of(p[0], p[1]);
  }

  @Override
  Logistic fit(double[] values) {
    return Logistic.fit(values);
  }

  @Override
  Logistic fit(double[] values, double[] weights) {
    return Logistic.fit(values, weights);
  }

  @Example
  void refusesBadParameters() {
    assertRefusesBadLocationAndScale(Logistic::of, "location", "scale");
  }
}
