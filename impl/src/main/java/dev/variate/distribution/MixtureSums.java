package dev.variate.distribution;

import static dev.variate.distribution.DiscreteSums.NEGLIGIBLE_TAIL;
import static dev.variate.distribution.DiscreteSums.isSmooth;

import dev.variate.DiscreteDistribution;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * The cross-entropy of discrete distributions that may be mixtures. Each component of p is summed
 * by itself, in runs that end where a component of q begins or fades, so that within a run the
 * terms are as smooth as the components are.
 */
final class MixtureSums {

  private static final double ABSOLUTE_ERROR = 1e-14;

  private final DiscreteDistribution q;
  private final List<DiscreteDistribution> leaves;
  private final long[] ends;

  private MixtureSums(DiscreteDistribution q) {
    this.q = q;
    leaves = leaves(q).toList();
    ends =
        leaves.stream()
            .flatMapToLong(
                leaf -> LongStream.concat(Arrays.stream(support(leaf)), Arrays.stream(bulk(leaf))))
            .sorted()
            .distinct()
            .toArray();
  }

  /** Returns the mean under p of -log q. */
  static double crossEntropy(DiscreteDistribution p, DiscreteDistribution q) {
    return new MixtureSums(q).under(p);
  }

  private double under(DiscreteDistribution p) {
    if (p instanceof DiscreteMixture mixture) {
      return mixture.mixing().average(this::under);
    }
    // A gap in q counts even where p is too small to add to a finite sum.
    if (LongStream.concat(Arrays.stream(ends), Arrays.stream(support(p)))
        .anyMatch(end -> isGap(p, end - 1) || isGap(p, end))) {
      return Double.POSITIVE_INFINITY;
    }
    IntToDoubleFunction term =
        k -> {
          double mass = p.prob(k);
          return mass == 0 ? 0 : -mass * q.logProb(k);
        };
    long[] bulk = bulk(p);
    long[] cuts =
        LongStream.concat(
                Arrays.stream(ends).filter(end -> end > bulk[0] && end < bulk[1]),
                Arrays.stream(bulk))
            .sorted()
            .toArray();
    double sum = 0;
    for (int i = 1; i < cuts.length; i++) {
      long first = cuts[i - 1];
      long last = cuts[i] - 1;
      boolean smooth =
          isSmooth(p)
              && leaves.stream()
                  .allMatch(leaf ->
                      isSmooth(leaf)
                          || leaf.getUpperBound() < (double) first
                          || leaf.getLowerBound() > (double) last);
      sum +=
          smooth
              ? SmoothSum.of(term, first, last, ABSOLUTE_ERROR)
              : SmoothSum.termByTerm(term, first, last);
    }
    return sum;
  }

  private boolean isGap(DiscreteDistribution p, long k) {
    return p.logProb(k) > Double.NEGATIVE_INFINITY && q.logProb(k) == Double.NEGATIVE_INFINITY;
  }

  private static Stream<DiscreteDistribution> leaves(DiscreteDistribution d) {
    return d instanceof DiscreteMixture mixture
        ? mixture.mixing().live().flatMap(MixtureSums::leaves)
        : Stream.of(d);
  }

  /** Returns the first value and the one after the last. */
  private static long[] support(DiscreteDistribution d) {
    return new long[] {d.quantile(0), d.quantile(1) + 1L};
  }

  /** Returns the same without the negligible tails. */
  private static long[] bulk(DiscreteDistribution d) {
    int first = d.quantile(NEGLIGIBLE_TAIL);
    return new long[] {
      first, IntSearch.least(k -> d.sf(k) <= NEGLIGIBLE_TAIL, first, d.quantile(1), first) + 1L
    };
  }
}
