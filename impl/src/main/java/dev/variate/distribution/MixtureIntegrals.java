package dev.variate.distribution;

import dev.variate.ContinuousDistribution;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/**
 * The cross-entropy of continuous distributions that may be mixtures. Quadrature over a whole
 * mixture would step over narrow components and gaps, so each component of p is integrated by
 * itself, in pieces that end where q has a bound or a spike. The nodes crowd towards both ends of a
 * piece, and so resolve a spike of any width.
 */
final class MixtureIntegrals {
  /** A component of q counts as a spike if it is this many times narrower than that of p. */
  private static final double SPIKE = 4;

  /** Less mass than this adds nothing, and could underflow on the way. */
  private static final double NEGLIGIBLE = 1e-100;

  private static final Uniform UNIT = Uniform.of(0, 1);

  private final ContinuousDistribution q;
  private final List<Outline> outlines;

  private record Outline(double lower, double median, double upper, double width) {
    static Outline of(ContinuousDistribution d) {
      return new Outline(
          d.getLowerBound(),
          d.quantile(0.5),
          d.getUpperBound(),
          d.quantile(0.75) - d.quantile(0.25));
    }
  }

  private MixtureIntegrals(ContinuousDistribution q) {
    this.q = q;
    outlines = leaves(q).map(Outline::of).toList();
  }

  /** Returns the mean under p of -log q. */
  static double crossEntropy(ContinuousDistribution p, ContinuousDistribution q) {
    return new MixtureIntegrals(q).under(p);
  }

  private static Stream<ContinuousDistribution> leaves(ContinuousDistribution d) {
    return d instanceof ContinuousMixture mixture
        ? mixture.mixing().live().flatMap(MixtureIntegrals::leaves)
        : Stream.of(d);
  }

  private double under(ContinuousDistribution p) {
    if (p instanceof ContinuousMixture mixture) {
      return mixture.mixing().average(this::under);
    }
    Outline own = Outline.of(p);
    double[] ends =
        Stream.concat(Stream.of(own), outlines.stream())
            .flatMapToDouble(
                other ->
                    other.equals(own) || other.width * SPIKE < own.width
                        ? DoubleStream.of(other.lower, other.median, other.upper)
                        : DoubleStream.of(other.lower, other.upper))
            .filter(x -> x >= own.lower && x <= own.upper)
            .map(x -> x + 0.0) // -0 and 0 are one end
            .sorted()
            .distinct()
            .toArray();
    double sum = 0;
    for (int i = 1; i < ends.length; i++) {
      double left = ends[i - 1];
      double right = ends[i];
      if (outlines.stream().noneMatch(other -> other.lower <= left && other.upper >= right)) {
        return Double.POSITIVE_INFINITY;
      }
      sum +=
          right <= own.median
              ? piece(p::quantile, p.cdf(left), p.cdf(right), left, right)
              : piece(p::inverseSf, p.sf(right), p.sf(left), left, right);
    }
    return sum;
  }

  /** Integrates over the points whose tail probabilities lie between outer and inner. */
  private double piece(
      DoubleUnaryOperator point, double outer, double inner, double left, double right) {
    double mass = inner - outer;
    if (mass < NEGLIGIBLE) {
      return 0;
    }
    double first = Math.nextUp(left);
    double last = Math.nextDown(right);
    DoubleUnaryOperator surprise =
        u -> -q.logProb(Math.max(first, Math.min(last, point.applyAsDouble(outer + mass * u))));
    return mass * Quadrature.expectation(UNIT, surprise, Quadrature.ROUGH);
  }
}
