package dev.variate.properties;

import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.variate.ContinuousDistribution;
import dev.variate.distribution.Information;
import dev.variate.distribution.Logistic;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.util.function.Consumer;
import java.util.function.DoubleUnaryOperator;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import org.junit.jupiter.api.Test;

/** Each law must notice the fault that it is there for. */
class ContinuousDistributionContractTest {
  private static final ContinuousDistribution SOUND = Logistic.of(1, 2);

  private final ContinuousDistributionContract<ContinuousDistribution> contract =
      new ContinuousDistributionContract<>() {
        @Override
        protected Arbitrary<ContinuousDistribution> distributions() {
          return Arbitraries.just(SOUND);
        }

        @Override
        protected double kl(ContinuousDistribution p, ContinuousDistribution q) {
          return Information.kl(p, q);
        }
      };

  @Test
  void wrongFunctionsAreCaught() {
    assertCaught("logProb", x -> x + 1e-4, contract::densityIsTheSlopeOfBothTails);
    assertCaught("logProb", x -> x + 0.01, contract::totalMassIsOne);
    assertCaught("logProb", x -> x + 1e-9, d -> contract.bulkScoresAreSingleScores(d, true));
    assertCaught("sf", x -> x + 1e-8, contract::cdfRisesFromZeroToOneAndSfIsTheRest);
    assertCaught("sf", x -> 1 - (1 - x), contract::quantilesInvertBothTails);
    assertCaught("quantile", x -> x + 1e-8, contract::quantilesInvertBothTails);
    assertCaught("probBetween", x -> 1 - (1 - x), contract::intervalsAddUpInBothTails);
  }

  @Test
  void wrongSummariesAndDrawsAreCaught() {
    assertCaught("getMean", x -> x + 0.7, d -> contract.drawsHaveTheMeanAndVariance(d, 1));
    assertCaught("getVariance", Math::sqrt, d -> contract.drawsHaveTheMeanAndVariance(d, 1));
    assertCaught("getEntropy", x -> x + 0.2, d -> contract.drawsHaveTheEntropy(d, 1));
    assertCaught("cdf", x -> x * x, d -> contract.drawsFollowTheCdf(d, 1));
    assertCaught("sampleAsDouble", Math::nextUp, d -> contract.fillEqualsSingleDraws(d, 1));
  }

  private static void assertCaught(
      String method, DoubleUnaryOperator fault, Consumer<ContinuousDistribution> law) {
    law.accept(with(method, x -> x));
    assertThrows(AssertionError.class, () -> law.accept(with(method, fault)), method);
  }

  /** Returns the sound distribution with the results of one method changed. */
  private static ContinuousDistribution with(String name, DoubleUnaryOperator fault) {
    return (ContinuousDistribution)
        Proxy.newProxyInstance(
            ContinuousDistribution.class.getClassLoader(),
            new Class<?>[] {ContinuousDistribution.class},
            (proxy, method, arguments) -> {
              try {
                Object result = method.invoke(SOUND, arguments);
                return method.getName().equals(name) && result instanceof Double x
                    ? (Object) fault.applyAsDouble(x)
                    : result;
              } catch (InvocationTargetException e) {
                throw e.getCause();
              }
            });
  }
}
