package dev.variate.rv;

import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.fail;

import dev.variate.UniformSource;
import dev.variate.properties.Laws;
import java.util.Arrays;
import java.util.function.BiFunction;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.IntStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.lifecycle.PerProperty;
import net.jqwik.api.lifecycle.PropertyExecutionResult;

/** Nine classic mistakes, each shown to break a law on the cases that the law is run on. */
@PropertyDefaults(tries = 500, shrinking = ShrinkingMode.OFF)
class FaultsTest extends Tables {
  private static final BiFunction<Double, Double, NormalPair> CORRECT =
      (u1, u2) -> polar(-2 * Math.log(1 - u1), 2 * Math.PI * u2);

  @Property(seed = Laws.SEED)
  @PerProperty(MustFail.class)
  void averagingWithoutTheProbabilities(@ForAll("tables") Table x) {
    withMean((values, probs) -> Arrays.stream(values).average().orElseThrow())
        .agreesWithExactArithmetic(x);
  }

  @Property(seed = Laws.SEED)
  @PerProperty(MustFail.class)
  void standardDeviationForVariance(
      @ForAll("moderateTables") Table x,
      @ForAll("coefficients") double a,
      @ForAll("coefficients") double c) {
    withVariance((values, probs) -> Math.sqrt(RandomVariables.variance(values, probs)))
        .varianceScalesByTheSquare(x, a, c);
  }

  @Property(seed = Laws.SEED)
  @PerProperty(MustFail.class)
  void meanOfSquaresLessSquareOfMean(@ForAll("moderateTables") Table x) {
    withVariance((values, probs) ->
            RandomVariables.expectation(Arrays.stream(values).map(v -> v * v).toArray(), probs)
                - Math.pow(RandomVariables.expectation(values, probs), 2))
        .varianceIsNeverNegative(x);
  }

  @Property(seed = Laws.SEED)
  @PerProperty(MustFail.class)
  void notValidatingTheTable(@ForAll("tables") Table x) {
    withMean((values, probs) ->
            IntStream.range(0, values.length).mapToDouble(i -> values[i] * probs[i]).sum())
        .whatIsNoDistributionIsRefused(x, 0);
  }

  @Property(seed = Laws.SEED)
  @PerProperty(MustFail.class)
  void logOfU1(@ForAll long seed) {
    withPair((u1, u2) -> polar(-2 * Math.log(u1), 2 * Math.PI * u2))
        .boxMullerIsThePointAtItsRadiusAndAngle(seed);
  }

  @Property(seed = Laws.SEED, tries = 30)
  @PerProperty(MustFail.class)
  void radiusWithoutItsFactorOfTwo(@ForAll long seed) {
    withPair((u1, u2) -> polar(-Math.log(1 - u1), 2 * Math.PI * u2))
        .normalsHaveTheNormalShape(seed);
  }

  @Property(seed = Laws.SEED, tries = 30)
  @PerProperty(MustFail.class)
  void halfTheAngle(@ForAll long seed) {
    withPair((u1, u2) -> polar(-2 * Math.log(1 - u1), Math.PI * u2))
        .normalsHaveTheNormalShape(seed);
  }

  @Property(seed = Laws.SEED)
  @PerProperty(MustFail.class)
  void sineFirst(@ForAll long seed) {
    withPair(CORRECT.andThen(z -> new NormalPair(z.z1(), z.z0())))
        .boxMullerIsThePointAtItsRadiusAndAngle(seed);
  }

  @Example
  void bothHalvesFromTheCosine() {
    RandomVariablesTest laws = withPair(CORRECT.andThen(z -> new NormalPair(z.z0(), z.z0())));
    assertThrows(AssertionError.class, laws::twentyThousandDrawsPassTheClassicalTests);
  }

  /** The faults above fail for their own sake, not for the way they are plugged in. */
  @Property(seed = Laws.SEED, tries = 5)
  void theFormulaWithoutAFaultPasses(@ForAll long seed) {
    RandomVariablesTest laws = withPair(CORRECT);
    laws.boxMullerIsThePointAtItsRadiusAndAngle(seed);
    laws.normalsHaveTheNormalShape(seed);
    laws.twentyThousandDrawsPassTheClassicalTests();
  }

  private static NormalPair polar(double squaredRadius, double angle) {
    return new NormalPair(
        Math.sqrt(squaredRadius) * Math.cos(angle), Math.sqrt(squaredRadius) * Math.sin(angle));
  }

  private static RandomVariablesTest withMean(ToDoubleBiFunction<double[], double[]> mean) {
    return RandomVariablesTest.on(
        new Functions() {
          @Override
          double expectation(double[] values, double[] probs) {
            return mean.applyAsDouble(values, probs);
          }
        });
  }

  private static RandomVariablesTest withVariance(ToDoubleBiFunction<double[], double[]> variance) {
    return RandomVariablesTest.on(
        new Functions() {
          @Override
          double variance(double[] values, double[] probs) {
            return variance.applyAsDouble(values, probs);
          }
        });
  }

  private static RandomVariablesTest withPair(BiFunction<Double, Double, NormalPair> pair) {
    return RandomVariablesTest.on(
        new Functions() {
          @Override
          NormalPair boxMuller(double u1, double u2) {
            return pair.apply(u1, u2);
          }

          @Override
          double[] normal(UniformSource rng, int n) {
            double[] z = new double[n + 1];
            for (int i = 0; i < n; i += 2) {
              NormalPair next = boxMuller(rng.uniform(), rng.uniform());
              z[i] = next.z0();
              z[i + 1] = next.z1();
            }
            return Arrays.copyOf(z, n);
          }
        });
  }

  /** Passes a property only if one of its assertions fails. */
  static class MustFail implements PerProperty.Lifecycle {
    @Override
    public void onSuccess() {
      fail("the law did not catch the fault");
    }

    @Override
    public PropertyExecutionResult onFailure(PropertyExecutionResult result) {
      return result.throwable().filter(AssertionError.class::isInstance).isPresent()
          ? result.mapToSuccessful()
          : result;
    }
  }
}
