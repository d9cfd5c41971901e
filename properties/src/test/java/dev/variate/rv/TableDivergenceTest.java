package dev.variate.rv;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.variate.distribution.Bernoulli;
import dev.variate.distribution.Binomial;
import dev.variate.distribution.Information;
import dev.variate.distribution.Poisson;
import org.junit.jupiter.api.Test;

/** KL between a table and a discrete family. */
class TableDivergenceTest {
  private static final ProbabilityTable THIRDS =
      ProbabilityTable.ofCounts(new double[] {0, 1, 2}, new double[] {1, 1, 1});

  @Test
  void isTheSumOverTheSupport() {
    assertEquals(Math.log(32.0 / 27) / 3, Information.kl(THIRDS, Binomial.of(2, 0.5)), 1e-12);
    assertEquals(Math.log(9.0 / 8) / 2, Information.kl(Binomial.of(2, 0.5), THIRDS), 1e-12);
    assertEquals(Math.log(1.5), Information.kl(Bernoulli.of(0.5), THIRDS), 1e-12);
  }

  @Test
  void isInfiniteHoweverLittleMassIsMissed() {
    assertEquals(Double.POSITIVE_INFINITY, Information.kl(THIRDS, Bernoulli.of(0.5)));
    assertEquals(Double.POSITIVE_INFINITY, Information.kl(Poisson.of(1e-200), THIRDS));
    assertEquals(Double.POSITIVE_INFINITY, Information.kl(Binomial.of(9, 1), THIRDS));
  }
}
