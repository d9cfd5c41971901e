package dev.variate.distribution;

import java.util.function.IntToDoubleFunction;
import org.apache.commons.numbers.core.Sum;

/**
 * Sums a smooth function over a long run of ints from a few of its terms. By the Euler-Maclaurin
 * formula a trapezoid sum is a series in the square of its stride. Romberg's method extrapolates
 * that to a stride of 0 for an integral; here it goes to a stride of 1, and a block that has not
 * converged is halved.
 */
final class SmoothSum {
  private static final int HALVINGS = 6;

  /** A run this short costs no more term by term than one failed try and its halves. */
  private static final int SHORT = 4 << HALVINGS;

  /** Bounds the error of the last estimate but one; that of the last is far smaller. */
  private static final double RELATIVE_ERROR = 1e-11;

  private SmoothSum() {}

  /** Returns the sum from first to last, where each block may also be off by the given error. */
  static double of(IntToDoubleFunction term, long first, long last, double absoluteError) {
    if (last - first <= SHORT) {
      return termByTerm(term, first, last);
    }
    // A block looks at the term after its end, which must exist.
    long length = Long.highestOneBit(last - first);
    return block(term, first, length, absoluteError)
        + of(term, first + length, last, absoluteError);
  }

  /** Returns the sum from first to last of any function. */
  static double termByTerm(IntToDoubleFunction term, long first, long last) {
    Sum sum = Sum.create();
    for (long k = first; k <= last; k++) {
      sum.add(term.applyAsDouble((int) k));
    }
    return sum.getAsDouble();
  }

  private static double block(
      IntToDoubleFunction term, long first, long length, double absoluteError) {
    if (length <= SHORT) {
      return termByTerm(term, first, first + length - 1);
    }
    double start = term.applyAsDouble((int) first);
    double end = term.applyAsDouble((int) (first + length));
    double nodes = (start + end) / 2;
    double[] estimates = new double[HALVINGS + 1];
    estimates[0] = nodes * (double) length;
    double previous = Double.NaN;
    for (int level = 1; level <= HALVINGS; level++) {
      long stride = length >> level;
      for (long offset = stride; offset < length; offset += 2 * stride) {
        nodes += term.applyAsDouble((int) (first + offset));
      }
      previous = estimates[0];
      extrapolate(estimates, level, (double) stride, nodes * (double) stride);
    }
    if (!Double.isFinite(nodes)) {
      return nodes;
    }
    if (Math.abs(estimates[0] - previous) <= RELATIVE_ERROR * Math.abs(previous) + absoluteError) {
      return estimates[0] + (start - end) / 2;
    }
    long half = length / 2;
    return block(term, first, half, absoluteError) + block(term, first + half, half, absoluteError);
  }

  /** Adds a trapezoid sum to Neville's scheme, whose element i rests on the levels from i on. */
  private static void extrapolate(double[] estimates, int level, double stride, double trapezoid) {
    estimates[level] = trapezoid;
    double fine = stride * stride;
    double coarse = fine;
    for (int i = level - 1; i >= 0; i--) {
      coarse *= 4;
      estimates[i] =
          estimates[i + 1] + (estimates[i + 1] - estimates[i]) * ((fine - 1) / (coarse - fine));
    }
  }
}
