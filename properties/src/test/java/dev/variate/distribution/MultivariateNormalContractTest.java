package dev.variate.distribution;

import dev.variate.UniformSource;
import dev.variate.properties.MultivariateDistributionContract;
import dev.variate.properties.Parameters;
import dev.variate.random.Sfc64;
import java.util.Arrays;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

class MultivariateNormalContractTest extends MultivariateDistributionContract<MultivariateNormal> {
  /** Any rank, with elements in units up to 1e200 apart, and some of them constant. */
  @Override
  protected Arbitrary<MultivariateNormal> distributions() {
    return Combinators.combine(
            Parameters.counts(1, 47),
            Arbitraries.integers().between(-3, 3),
            Parameters.magnitudes(1e-100, 1e100).list().ofSize(47),
            Parameters.reals(1e6),
            Arbitraries.longs())
        .as((d, surplus, units, shift, seed) -> {
          double[][] a = Matrices.random(seed, d, Math.max(0, d + surplus));
          Arrays.setAll(
              a, i -> Matrices.map(a[i], x -> surplus == -3 && i == 1 ? 0 : x * units.get(i)));
          double[] mean = IntStream.range(0, d).mapToDouble(i -> shift * units.get(i)).toArray();
          MultivariateNormal normal = MultivariateNormal.of(mean, Matrices.gram(a));
          return surplus == 3 ? MultivariateNormal.ofCholesky(mean, normal.getFactor()) : normal;
        });
  }

  @Override
  protected UniformSource source(long seed) {
    return Sfc64.of(seed);
  }

  @Override
  protected MultivariateNormal nearby(MultivariateNormal normal) {
    double[] shift =
        Matrices.times(normal.getFactor(), Matrices.map(new double[normal.getRank()], x -> 0.2));
    return MultivariateNormal.of(
            normal.getMean(), Matrices.map(normal.getCovariance(), x -> 1.3 * x))
        .plus(shift);
  }

  @Override
  protected OptionalDouble entropy(MultivariateNormal normal) {
    return OptionalDouble.of(normal.getEntropy());
  }

  @Override
  protected OptionalDouble kl(MultivariateNormal p, MultivariateNormal q) {
    return OptionalDouble.of(Information.kl(p, q));
  }
}
