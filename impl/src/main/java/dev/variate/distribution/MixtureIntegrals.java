package dev.variate.distribution;

import dev.variate.ContinuousDistribution;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/**
 * Entropy and KL of continuous distributions that may be mixtures. Quadrature over a whole mixture
 * would step over narrow components and gaps. So both are built from the divergence of each single
 * component from a mixture q, integrated in pieces that end where q has a bound or a spike. The
 * nodes crowd towards both ends of a piece, and so resolve a spike of any width.
 */
final class MixtureIntegrals {
  /**
   * A component of q counts as a spike if it is this many times narrower than the one integrated.
   */
  private static final double SPIKE = 4;

  /** Less mass than this adds nothing, and could underflow on the way. */
  private static final double NEGLIGIBLE = 1e-100;

  private static final double WORST_ERROR = 1e-6;
  private static final Quadrature.Effort EFFORT = new Quadrature.Effort(1e-11, 200, 1);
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

  static double entropy(ContinuousMixture p) {
    MixtureIntegrals own = new MixtureIntegrals(p);
    return average(p, leaf -> leaf.getEntropy() + own.divergenceOf(leaf));
  }

  static double kl(ContinuousDistribution p, ContinuousDistribution q) {
    double fromQ = average(p, new MixtureIntegrals(q)::divergenceOf);
    return p instanceof ContinuousMixture && Double.isFinite(fromQ)
        ? fromQ - average(p, new MixtureIntegrals(p)::divergenceOf)
        : fromQ;
  }

  private static Stream<ContinuousDistribution> leaves(ContinuousDistribution d) {
    return d instanceof ContinuousMixture mixture
        ? mixture.mixing().live().flatMap(MixtureIntegrals::leaves)
        : Stream.of(d);
  }

  private static double average(
      ContinuousDistribution d, ToDoubleFunction<ContinuousDistribution> ofLeaf) {
    return d instanceof ContinuousMixture mixture
        ? mixture.mixing().average(component -> average(component, ofLeaf))
        : ofLeaf.applyAsDouble(d);
  }

  private double divergenceOf(ContinuousDistribution p) {
    Outline own = Outline.of(p);
    double[] ends =
        Stream.concat(Stream.of(own), outlines.stream())
            .flatMapToDouble(other ->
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
      sum += piece(p, left, right, right <= own.median);
    }
    double doubt = Double.isFinite(sum) ? doubt(p, own.lower, 1) + doubt(p, own.upper, -1) : 0;
    if (Double.isNaN(sum) || doubt > WORST_ERROR * Math.max(1, Math.abs(sum))) {
      throw new IllegalArgumentException(
          "the divergence of " + p + " from " + q + " depends on values that a double cannot hold");
    }
    return sum;
  }

  /** Integrates over the tail probabilities of the points from left to right. */
  private double piece(ContinuousDistribution p, double left, double right, boolean belowMedian) {
    double outer = belowMedian ? p.cdf(left) : p.sf(right);
    double mass = (belowMedian ? p.cdf(right) : p.sf(left)) - outer;
    if (mass < NEGLIGIBLE) {
      return 0;
    }
    double first = inside(left, 1);
    double last = inside(right, -1);
    // Adding 1 makes the quadrature's tolerance absolute, which spares it the noise of a light
    // piece.
    DoubleUnaryOperator integrand =
        u -> {
          double x = belowMedian ? p.quantile(outer + mass * u) : p.inverseSf(outer + mass * u);
          return 1 + mass * logRatio(p, Math.max(first, Math.min(last, x)));
        };
    return Quadrature.expectation(UNIT, integrand, EFFORT) - 1;
  }

  /**
   * Estimates the error of scoring all the mass that rounds onto a bound at the nearest point
   * inside, from how fast the ratio changes there per factor of e in that mass.
   */
  private double doubt(ContinuousDistribution p, double bound, int inward) {
    double near = inside(bound, inward);
    double far = Double.isInfinite(bound) ? near / 1024 : bound + 1024 * (near - bound);
    double mass = inward > 0 ? p.cdf(near) : p.sf(near);
    double growth = Math.log((inward > 0 ? p.cdf(far) : p.sf(far)) / mass);
    return mass < NEGLIGIBLE ? 0 : mass * Math.abs(logRatio(p, far) - logRatio(p, near)) / growth;
  }

  private double logRatio(ContinuousDistribution p, double x) {
    return p.logProb(x) - q.logProb(x);
  }

  /** Returns the nearest point past an end, leaving out subnormals, which have too few digits. */
  private static double inside(double end, int inward) {
    return end == 0
        ? inward * Double.MIN_NORMAL
        : Math.nextAfter(end, inward * Double.POSITIVE_INFINITY);
  }
}
