package dev.variate.distribution;

import static dev.variate.properties.Laws.assertRelative;
import static dev.variate.testing.Refusals.assertRefusal;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.variate.properties.MultivariateDistributionContract;
import dev.variate.random.Pcg32;
import dev.variate.stats.Rows;
import java.util.OptionalDouble;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;

class OneHotCategoricalTest extends MultivariateDistributionContract<OneHotCategorical> {
  @Override
  protected Arbitrary<OneHotCategorical> distributions() {
    return CategoricalTest.tables(8).map(OneHotCategorical::of);
  }

  @Override
  protected OneHotCategorical nearby(OneHotCategorical p) {
    return OneHotCategorical.of(MultinomialTest.tilted(p.getLogProbs(), 0.5));
  }

  @Override
  protected OptionalDouble entropy(OneHotCategorical p) {
    return OptionalDouble.of(p.getEntropy());
  }

  @Override
  protected OptionalDouble kl(OneHotCategorical p, OneHotCategorical q) {
    return OptionalDouble.of(Information.kl(p, q));
  }

  @Example
  void isACategoricalDrawAsAVector() {
    double[] probs = {0.1, 0.42, 0.04, 0.44};
    OneHotCategorical oneHot = OneHotCategorical.of(probs);
    assertArrayEquals(probs, oneHot.getMean(), 1e-16);
    double[][] rows = oneHot.sample(Pcg32.of(1), 100);
    int[] classes = Categorical.of(probs).sample(Pcg32.of(1), 100);
    for (int i = 0; i < rows.length; i++) {
      double[] expected = new double[probs.length];
      expected[classes[i]] = 1;
      assertArrayEquals(expected, rows[i]);
      assertRelative(Math.log(probs[classes[i]]), oneHot.logProb(rows[i]), 1e-15);
    }
    assertEquals(Double.NEGATIVE_INFINITY, oneHot.logProb(new double[] {0.5, 0.5, 0, 0}));
    assertEquals(Double.NEGATIVE_INFINITY, oneHot.logProb(new double[] {1, 1, -1, 0}));
  }

  @Example
  void fitsTheShareOfEachClassAndRefusesBadInput() {
    double[][] rows = {{0, 1}, {1, 0}, {0, 1}, {0, 1}};
    assertEquals(OneHotCategorical.of(0.25, 0.75), OneHotCategorical.fit(rows));
    assertEquals(OneHotCategorical.of(1, 0), OneHotCategorical.fit(new double[] {1, 0, 1, 0}, 2));
    assertEquals(
        OneHotCategorical.ofWeights(new float[] {2, 4}), OneHotCategorical.fit(Rows.of(rows), 1));
    assertRefusal("rows[0]", () -> OneHotCategorical.fit(new double[][] {{1, 1}}));
    assertRefused("OneHotCategorical: probs", p -> OneHotCategorical.of(0.5, p), -0.5, 0.6);
  }
}
