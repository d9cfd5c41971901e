package dev.variate.distribution;

import dev.variate.ContinuousDistribution;
import dev.variate.UniformSource;
import dev.variate.properties.ContinuousDistributionContract;
import dev.variate.properties.Parameters;
import dev.variate.random.Sfc64;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;

/** The contract as the families with shape parameters run it: on the fast source, to the limits. */
abstract class ShapeFamilyContract<D extends ContinuousDistribution>
    extends ContinuousDistributionContract<D> {
  static final double[] BAD_SHAPES = {0, -1, 1e-151, 1e151, Double.POSITIVE_INFINITY};
  static final double[] BAD_SCALES = {0, -1, 1e-301, 1e301, Double.POSITIVE_INFINITY};

  static Arbitrary<Double> shapes() {
    return Arbitraries.oneOf(
        Parameters.magnitudes(1e-3, 1e9), Parameters.magnitudes(1e-150, 1e150));
  }

  static Arbitrary<Double> scales() {
    return Parameters.magnitudes(1e-300, 1e300);
  }

  @Override
  protected UniformSource source(long seed) {
    return Sfc64.of(seed);
  }

  @Override
  protected double kl(D p, D q) {
    return Information.kl(p, q);
  }
}
