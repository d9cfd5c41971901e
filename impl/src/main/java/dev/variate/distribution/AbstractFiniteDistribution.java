package dev.variate.distribution;

import dev.variate.DiscreteDistribution;
import dev.variate.UnivariateDistribution;
import java.util.function.DoubleUnaryOperator;

/** The base of a distribution over finitely many numbers, whose entropy and KL are plain sums. */
public abstract class AbstractFiniteDistribution extends AbstractUnivariateDistribution {
  private static final long serialVersionUID = 1;

  /** Creates the base of a distribution, which should be immutable. */
  protected AbstractFiniteDistribution() {}

  /** Returns E[f(X)]. The function sees only the values of positive probability. */
  public abstract double expectation(DoubleUnaryOperator f);

  @Override
  public double getEntropy() {
    return expectation(x -> 0 - logProb(x));
  }

  @Override
  double klWithinFamily(AbstractDistribution q) {
    return klTo((UnivariateDistribution) q);
  }

  /** Returns KL(this || q). */
  final double klTo(UnivariateDistribution q) {
    return expectation(x -> logProb(x) - q.logProb(x));
  }

  /**
   * Returns KL(p || this) as a sum over these values. Mass of p that they miss may be too small to
   * show in a total, so each value's neighbours are checked too.
   */
  final double klFrom(DiscreteDistribution p) {
    double covered = expectation(x -> Math.exp(p.logProb(x) - logProb(x)));
    double gaps = expectation(x -> misses(p, x - 1) || misses(p, x + 1) ? 1 : 0);
    if (covered < 1 - 1e-9 || gaps > 0) {
      return Double.POSITIVE_INFINITY;
    }
    return expectation(x -> {
      double logRatio = p.logProb(x) - logProb(x);
      return Double.isInfinite(logRatio) ? 0 : Math.exp(logRatio) * logRatio;
    });
  }

  private boolean misses(DiscreteDistribution p, double x) {
    return Double.isInfinite(logProb(x)) && Double.isFinite(p.logProb(x));
  }
}
