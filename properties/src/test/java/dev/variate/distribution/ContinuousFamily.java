package dev.variate.distribution;

import static dev.variate.properties.Laws.assertClose;
import static dev.variate.properties.Laws.assertRelative;
import static dev.variate.properties.Parameters.magnitudes;
import static dev.variate.properties.Parameters.reals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.variate.UniformSource;
import dev.variate.properties.ContinuousDistributionContract;
import dev.variate.random.Sfc64;
import dev.variate.testing.Serial;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.function.BiFunction;
import java.util.function.DoubleFunction;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Example;

/** The contract on {@link Sfc64}'s fast paths, and a comparison with Commons Statistics. */
abstract class ContinuousFamily<D extends AbstractContinuousDistribution>
    extends ContinuousDistributionContract<D> {
  static final double INFINITY = Double.POSITIVE_INFINITY;

  /** Returns parameters at which Commons Statistics is accurate. The first set has no equal two. */
  abstract double[][] ordinary();

  abstract D of(double[] p);

  abstract org.apache.commons.statistics.distribution.ContinuousDistribution commons(double[] p);

  @Override
  protected UniformSource source(long seed) {
    return Sfc64.of(seed);
  }

  @Override
  protected double kl(D p, D q) {
    return Information.kl(p, q);
  }

  static <D> Arbitrary<D> located(BiFunction<Double, Double, D> factory) {
    return Combinators.combine(reals(1e300), magnitudes(1e-300, 1e300)).as(factory::apply);
  }

  static void assertRefusesBadLocationAndScale(
      BiFunction<Double, Double, ?> factory, String location, String scale) {
    assertRefused(location, x -> factory.apply(x, 1.0), INFINITY, -INFINITY);
    assertRefusesAllButPositive(scale, x -> factory.apply(1.0, x));
  }

  static void assertRefusesAllButPositive(String parameter, DoubleFunction<?> factory) {
    assertRefused(parameter, factory, 0, -1, INFINITY);
  }

  @Example
  void agreesWithCommonsStatistics() {
    for (double[] parameters : ordinary()) {
      D ours = of(parameters);
      var theirs = commons(parameters);
      assertClose(theirs.getMean(), ours.getMean(), 1e-12);
      assertRelative(theirs.getVariance(), ours.getVariance(), 1e-11);
      assertEquals(theirs.getSupportLowerBound(), ours.getLowerBound());
      assertEquals(theirs.getSupportUpperBound(), ours.getUpperBound());
      for (double p = 0.01; p < 1; p += 0.07) {
        double x = theirs.inverseCumulativeProbability(p);
        assertClose(x, ours.quantile(p), 1e-12);
        assertClose(theirs.inverseSurvivalProbability(p), ours.inverseSf(p), 1e-12);
        assertClose(theirs.logDensity(x), ours.logProb(x), 1e-12);
        assertRelative(theirs.cumulativeProbability(x), ours.cdf(x), 1e-12);
        assertRelative(theirs.survivalProbability(x), ours.sf(x), 1e-12);
      }
    }
  }

  @Example
  void damagedSerialFormIsRefused() throws IOException {
    double[] parameters = ordinary()[0];
    ByteBuffer form = ByteBuffer.wrap(Serial.write(of(parameters)));
    for (int i = 0; i + Double.BYTES <= form.limit(); i++) {
      if (form.getDouble(i) == parameters[0]) {
        form.putDouble(i, Double.NaN);
      }
    }
    assertThrows(IllegalArgumentException.class, () -> Serial.read(form.array()));
  }
}
