package dev.variate.distribution;

import dev.variate.ContinuousDistribution;
import dev.variate.DiscreteDistribution;
import dev.variate.Distribution;
import dev.variate.UnivariateDistribution;

/** How far one distribution is from another, in nats. */
public final class Information {
  private Information() {}

  /**
   * Returns the Kullback-Leibler divergence KL(p || q), the mean under p of log p - log q. It is
   * Infinity if p has mass where q has none. Within a family it has a closed form; any other two
   * continuous distributions are integrated, and any other two discrete ones summed. Diagonal and
   * full normals count as one family. An integral is good to about 1e-12, or at worst to 1e-6 where
   * much of p rounds onto a few doubles, as it does beside a pole away from 0.
   *
   * @throws IllegalArgumentException if the dimensions differ, if one is continuous and the other
   *     discrete, if two multivariate families have no formula, or if the integral depends on
   *     values that a double cannot hold
   */
  public static double kl(Distribution p, Distribution q) {
    if (p.getDimension() != q.getDimension()) {
      throw new IllegalArgumentException(
          "kl: p and q must have one dimension, were "
              + p.getDimension()
              + " and "
              + q.getDimension());
    }
    if (p.equals(q)) {
      return 0;
    }
    double divergence = Double.NaN;
    if (p instanceof AbstractDistribution family && p.getClass() == q.getClass()) {
      divergence = family.klWithinFamily((AbstractDistribution) q);
    }
    // Rounding can take a divergence of nearly 0 below it.
    return Math.max(0, Double.isNaN(divergence) ? acrossFamilies(p, q) : divergence);
  }

  /**
   * Returns the cross-entropy, the mean under p of -log q, which is p's entropy plus {@link #kl}.
   *
   * @throws IllegalArgumentException where {@link #kl} does, or if p's entropy is not known
   */
  public static double crossEntropy(Distribution p, Distribution q) {
    return kl(p, q) + entropy(p);
  }

  private static double entropy(Distribution p) {
    if (p instanceof UnivariateDistribution univariate) {
      return univariate.getEntropy();
    }
    double entropy =
        p instanceof AbstractMultivariateDistribution family ? family.getEntropy() : Double.NaN;
    if (Double.isNaN(entropy)) {
      throw new IllegalArgumentException(
          "crossEntropy: p must have a known entropy, was a " + name(p));
    }
    return entropy;
  }

  private static double acrossFamilies(Distribution p, Distribution q) {
    if (p instanceof ContinuousDistribution first && q instanceof ContinuousDistribution second) {
      return integrated(first, second);
    }
    if (p instanceof DiscreteDistribution first && q instanceof DiscreteDistribution second) {
      return p instanceof DiscreteMixture || q instanceof DiscreteMixture
          ? MixtureSums.crossEntropy(first, second) - first.getEntropy()
          : DiscreteSums.kl(first, second);
    }
    if (p instanceof AbstractFiniteDistribution table && q instanceof DiscreteDistribution counts) {
      return table.klTo(counts);
    }
    if (p instanceof DiscreteDistribution counts && q instanceof AbstractFiniteDistribution table) {
      return table.klFrom(counts);
    }
    if (p instanceof DiagonalNormal diagonal && q instanceof MultivariateNormal) {
      return kl(full(diagonal), q);
    }
    if (p instanceof MultivariateNormal && q instanceof DiagonalNormal diagonal) {
      return kl(p, full(diagonal));
    }
    throw new IllegalArgumentException(
        "kl: p and q must be univariate and both continuous or both discrete, or of one family with a formula, were a "
            + name(p)
            + " and a "
            + name(q));
  }

  private static double integrated(ContinuousDistribution p, ContinuousDistribution q) {
    if (p.getLowerBound() < q.getLowerBound() || p.getUpperBound() > q.getUpperBound()) {
      return Double.POSITIVE_INFINITY;
    }
    double divergence =
        p instanceof ContinuousMixture || q instanceof ContinuousMixture
            ? MixtureIntegrals.kl(p, q)
            : -Quadrature.expectation(p, q::logProb, Quadrature.SMOOTH) - p.getEntropy();
    if (Double.isNaN(divergence)) {
      throw new IllegalArgumentException(
          "kl: the integral must have a value, but was NaN for " + p + " and " + q);
    }
    return divergence;
  }

  private static MultivariateNormal full(DiagonalNormal normal) {
    return MultivariateNormal.ofCholesky(
        normal.getMean(), AbstractMultivariateDistribution.diagonal(normal.getStandardDeviation()));
  }

  private static String name(Distribution distribution) {
    return distribution.getClass().getSimpleName();
  }
}
