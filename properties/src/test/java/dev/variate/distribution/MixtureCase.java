package dev.variate.distribution;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

/**
 * A row of the mpmath tables of mixtures. A part is a probability and its component's parameters.
 */
@SuppressWarnings("ArrayRecordComponent") // only read
record MixtureCase(double[][] p, double[][] q, double entropy, double kl, double[][] points) {
  interface Factory<C, M> {
    M of(double[] probs, List<C> components);
  }

  static <C, M> M build(double[][] parts, Function<double[], C> component, Factory<C, M> factory) {
    return factory.of(
        Arrays.stream(parts).mapToDouble(part -> part[0]).toArray(),
        Arrays.stream(parts).map(component).toList());
  }

  /**
   * Generates mixtures of one to four components, of which any but the first may have no chance.
   */
  static <C, M> Arbitrary<M> mixtures(Arbitrary<C> components, Factory<C, M> factory) {
    return Combinators.combine(
            components.list().ofMinSize(1).ofMaxSize(4),
            Arbitraries.of(0.0, 0.1, 1.0, 3.0).list().ofSize(4))
        .as((list, chances) -> {
          double[] weights = chances.stream().limit(list.size()).mapToDouble(w -> w).toArray();
          weights[0] += 0.5;
          double total = Arrays.stream(weights).sum();
          return factory.of(Matrices.map(weights, w -> w / total), list);
        });
  }
}
