package dev.variate.distribution;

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
    return expectation(x -> logProb(x) - ((UnivariateDistribution) q).logProb(x));
  }
}
