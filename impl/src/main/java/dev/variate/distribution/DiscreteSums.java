package dev.variate.distribution;

import dev.variate.DiscreteDistribution;
import dev.variate.distribution.kernel.Softmax;
import java.util.function.IntToDoubleFunction;

/**
 * Sums over the support of a discrete distribution. Those of a smooth one are quick at any size.
 */
final class DiscreteSums {
  /** A support this short is summed whole; a longer one up to where its tails are negligible. */
  private static final int SHORT_SUPPORT = 1 << 10;

  static final double NEGLIGIBLE_TAIL = 1e-40;
  private static final double ABSOLUTE_ERROR = 1e-13;
  private static final long MAX_ROUGH_TERMS = 1 << 26;

  private DiscreteSums() {}

  /** Returns KL(p || q) for any two discrete distributions. */
  static double kl(DiscreteDistribution p, DiscreteDistribution q) {
    if ((p.getLowerBound() < q.getLowerBound() && reaches(p, p.getLowerBound()))
        || (p.getUpperBound() > q.getUpperBound() && reaches(p, p.getUpperBound()))) {
      return Double.POSITIVE_INFINITY;
    }
    IntToDoubleFunction term =
        k -> {
          double logP = p.logProb(k);
          return Softmax.klTerm(Math.exp(logP), logP, q.logProb(k));
        };
    if (isSmooth(p) && isSmooth(q)) {
      // A large divergence allows as large an error, which spares refining the tails.
      int middle = (int) p.getMean();
      double size = Math.max(1, Math.abs(p.logProb(middle) - q.logProb(middle)));
      return Math.max(0, smoothSum(p, term, size * ABSOLUTE_ERROR));
    }
    // A table may have a hole anywhere, even where p is too small to add to a finite sum.
    return Math.max(0, roughSum(p, term, q instanceof Categorical));
  }

  /** Returns E[f(X)], for an f that is smooth if the distribution is. */
  static double expectation(DiscreteDistribution p, IntToDoubleFunction f) {
    IntToDoubleFunction term =
        k -> {
          double mass = p.prob(k);
          return mass == 0 ? 0 : mass * f.applyAsDouble(k);
        };
    return isSmooth(p)
        ? smoothSum(p, term, ABSOLUTE_ERROR)
        : roughSum(p, term, p instanceof Categorical);
  }

  /**
   * Returns P(first &le; X &le; last), for ends within the support, with a small relative error.
   */
  static double mass(DiscreteDistribution p, long first, long last) {
    return isSmooth(p)
        ? SmoothSum.of(p::prob, first, last, Double.MIN_NORMAL)
        : SmoothSum.termByTerm(p::prob, first, last);
  }

  /** Returns the entropy of a count that {@link #expectationOverBell} can sum. */
  static double entropyOfBell(DiscreteDistribution p) {
    return expectationOverBell(p, k -> -p.logProb(k));
  }

  /**
   * Returns E[f(X)] for a smooth f and a sum of independent trials, such as a Poisson or binomial
   * count, from under a hundred terms. Over so smooth a bell a stride of sd / 3 changes the sum by
   * less than e^-70, as Poisson's summation formula shows.
   */
  static double expectationOverBell(DiscreteDistribution p, IntToDoubleFunction f) {
    double mean = p.getMean();
    double sd = p.getStandardDeviation();
    int stride = Math.max(1, (int) (sd / 3));
    long first = (long) Math.max(p.getLowerBound(), mean - 10 * sd - 20);
    long last = (long) Math.min(p.getUpperBound(), Integer.MAX_VALUE);
    double total = 0;
    double sum = 0;
    for (long k = first; k <= last; k += stride) {
      double mass = p.prob((int) k);
      total += mass;
      sum += mass == 0 ? 0 : mass * f.applyAsDouble((int) k);
      if (k > mean && mass < 1e-20 * total) {
        break;
      }
    }
    return sum / total;
  }

  private static double smoothSum(DiscreteDistribution p, IntToDoubleFunction term, double error) {
    Span span = Span.of(p, false);
    return SmoothSum.of(term, span.first, span.last, error);
  }

  private static double roughSum(DiscreteDistribution p, IntToDoubleFunction term, boolean whole) {
    Span span = Span.of(p, whole);
    long terms = (long) span.last - span.first + 1;
    if (!whole && terms > MAX_ROUGH_TERMS) {
      throw new IllegalArgumentException(
          "a sum must have at most 2^26 terms unless every mass in it is smooth, but that over "
              + p
              + " has "
              + terms);
    }
    return SmoothSum.termByTerm(term, span.first, span.last);
  }

  private static boolean reaches(DiscreteDistribution p, double bound) {
    return Double.isInfinite(bound) || p.logProb(bound) > Double.NEGATIVE_INFINITY;
  }

  static boolean isSmooth(DiscreteDistribution p) {
    return p instanceof AbstractDiscreteDistribution known && known.isSmooth();
  }

  /** The values to sum over: the whole support, or what lies between its negligible tails. */
  private record Span(int first, int last) {
    static Span of(DiscreteDistribution p, boolean whole) {
      int lower = (int) p.getLowerBound();
      int upper = (int) p.getUpperBound();
      if (whole || (long) upper - lower <= SHORT_SUPPORT) {
        return new Span(lower, upper);
      }
      int first = IntSearch.least(k -> p.cdf(k) > NEGLIGIBLE_TAIL, lower, upper, 0);
      return new Span(first, IntSearch.least(k -> p.sf(k) <= NEGLIGIBLE_TAIL, first, upper, first));
    }
  }
}
