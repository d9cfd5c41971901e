package dev.variate.distribution;

import static dev.variate.properties.Laws.assertRelative;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.variate.internal.NormalQuantile;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** A search that starts badly still ends at the right value, so these count its steps. */
class SearchEffortTest {
  private static final double[] LEVELS = {0.02, 0.2, 0.4, 0.7, 0.98};

  @Test
  void firstGuessesAreClose() {
    assertGuessesWithin(0.002, Gamma.ofShapeScale(8, 3));
    assertGuessesWithin(0.002, InverseGamma.ofShapeScale(8, 3));
    assertGuessesWithin(0.002, StudentT.of(8));
    assertGuessesWithin(0.025, FisherSnedecor.of(6, 10));
    assertGuessesWithin(0.025, FisherSnedecor.of(10, 6));
    assertGuessesWithin(0.025, Beta.of(3, 5));
    assertGuessesWithin(0.003, Beta.of(9, 9));
  }

  @Test
  void aLogConcaveQuantileTakesAFewTails() {
    for (AbstractLogConcave family :
        List.of(Gamma.ofShapeScale(2.5, 3), Beta.of(2, 5), FisherSnedecor.of(5, 10))) {
      for (double p : new double[] {1e-9, 0.02, 0.2, 0.4, 0.7, 0.98, 1 - 1e-9}) {
        Counted counted = new Counted(family);
        assertEquals(family.quantile(p), counted.quantile(p));
        int most = Math.min(p, 1 - p) < 0.01 ? 5 : 3;
        assertTrue(counted.tails <= most, () -> family + " took " + counted.tails + " at " + p);
      }
    }
  }

  @Test
  void aRootTakesAboutTwentyValues() {
    for (double root : new double[] {1e-200, 0.3, 7e100}) {
      int[] calls = {0};
      double found =
          Roots.ofRising(
              x -> {
                calls[0]++;
                return Math.cbrt(x / root) - 1;
              },
              0,
              Double.POSITIVE_INFINITY);
      assertRelative(root, found, 2e-15);
      assertTrue(calls[0] <= 25, () -> calls[0] + " values for " + root);
    }
  }

  @Test
  void aSmoothDiscreteQuantileStartsNearItsValue() {
    CountedPoisson counted = new CountedPoisson();
    assertEquals(CountedPoisson.POISSON.quantile(0.9), counted.quantile(0.9));
    assertTrue(counted.tails <= 4, () -> counted.tails + " tails");
  }

  private static void assertGuessesWithin(double error, AbstractLogConcave family) {
    for (double p : LEVELS) {
      double level = family.cdf(family.roughQuantile(NormalQuantile.at(p)));
      assertEquals(p, level, error * 4 * Math.sqrt(p * (1 - p)), family::toString);
    }
  }

  @SuppressWarnings("serial")
  private static final class Counted extends AbstractLogConcave {
    private final AbstractLogConcave family;
    int tails;

    Counted(AbstractLogConcave family) {
      this.family = family;
    }

    @Override
    public double cdf(double x) {
      tails++;
      return family.cdf(x);
    }

    @Override
    public double sf(double x) {
      tails++;
      return family.sf(x);
    }

    @Override
    public double logProb(double x) {
      return family.logProb(x);
    }

    @Override
    public double getUpperBound() {
      return family.getUpperBound();
    }

    @Override
    double roughQuantile(double z) {
      return family.roughQuantile(z);
    }

    @Override
    double slope(double x) {
      return family.slope(x);
    }

    @Override
    double stretch(double x) {
      return family.stretch(x);
    }

    @Override
    double move(double x, double factor) {
      return family.move(x, factor);
    }

    @Override
    protected List<Map.Entry<String, Object>> parameters() {
      return family.parameters();
    }
  }

  @SuppressWarnings("serial")
  private static final class CountedPoisson extends AbstractDiscreteDistribution {
    static final Poisson POISSON = Poisson.of(1e6);
    int tails;

    @Override
    protected double massUpTo(int k) {
      tails++;
      return POISSON.cdf(k);
    }

    @Override
    protected double massAbove(int k) {
      return POISSON.sf(k);
    }

    @Override
    protected double logMass(int k) {
      return POISSON.logProb(k);
    }

    @Override
    protected boolean isSmooth() {
      return true;
    }

    @Override
    public double getMean() {
      return POISSON.getMean();
    }

    @Override
    public double getVariance() {
      return POISSON.getVariance();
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
    protected List<Map.Entry<String, Object>> parameters() {
      return POISSON.parameters();
    }
  }
}
