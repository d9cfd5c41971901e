package dev.variate.distribution;

import static dev.variate.properties.Laws.assertRelative;
import static dev.variate.properties.Parameters.counts;
import static dev.variate.testing.Refusals.assertRefusal;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Map;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;

/** Runs the contract on a distribution that supplies no more than the base class requires. */
class DerivedDiscreteTest extends DiscreteFamilyContract<DerivedDiscreteTest.EvenValues> {
  /**
   * The even numbers from -2 n to 2 n, equally likely: a sum that skipped terms would be fooled.
   */
  static final class EvenValues extends AbstractDiscreteDistribution {
    private static final long serialVersionUID = 1;
    private final int n;

    EvenValues(int n) {
      this.n = n;
    }

    @Override
    public double getLowerBound() {
      return -2.0 * n;
    }

    @Override
    public double getUpperBound() {
      return 2.0 * n;
    }

    @Override
    protected double logMass(int k) {
      return k % 2 == 0 ? -Math.log(2.0 * n + 1) : -INFINITY;
    }

    @Override
    protected double massUpTo(int k) {
      return (n + Math.floorDiv(k, 2) + 1) / (2.0 * n + 1);
    }

    @Override
    protected double massAbove(int k) {
      return (n - Math.floorDiv(k, 2)) / (2.0 * n + 1);
    }

    @Override
    protected List<Map.Entry<String, Object>> parameters() {
      return List.of(Map.entry("n", n));
    }
  }

  @Override
  protected Arbitrary<EvenValues> distributions() {
    return counts(0, 2000).map(EvenValues::new);
  }

  @Override
  protected double kl(EvenValues p, EvenValues q) {
    return DiscreteSums.kl(p, q);
  }

  @Example
  void roughMassesAreSummedTermByTermUpToALimit() {
    assertRelative(Math.log(16385), new EvenValues(8192).getEntropy(), 1e-14);
    DiscreteUniform all = DiscreteUniform.ofClosed(-16384, 16384);
    assertRelative(Math.log(32769.0 / 16385), Information.kl(new EvenValues(8192), all), 1e-14);
    assertEquals(INFINITY, Information.kl(all, new EvenValues(8192)));
    assertRefusal("at most 2^26 terms", () -> new EvenValues(1 << 28).getEntropy());
  }
}
