package dev.variate.distribution;

import dev.variate.distribution.kernel.BernoulliKernel;
import dev.variate.distribution.kernel.Softmax;
import dev.variate.internal.Checks;
import dev.variate.internal.Stirling;
import java.io.Serializable;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One trial: the chances of success and failure and their logs, each with all its digits. */
final class Trial implements Serializable {
  private static final long serialVersionUID = 1;

  private final double p;
  private final double q;

  /** The logit that the trial was made from, or NaN if it was made from p. */
  private final double logit;

  // Most draws do not need these. Threads may race for them: each would find the same values.
  private transient @Nullable Logs logs;

  private record Logs(double ofP, double ofQ) {}

  private Trial(double p, double q, double logit) {
    this.p = p;
    this.q = q;
    this.logit = logit;
  }

  /** Returns the trial with a chance of success. The name is that of p, for the error. */
  static Trial of(String name, double p) {
    double chance = Checks.probability(name, p) + 0.0;
    return new Trial(chance, 1 - chance, Double.NaN);
  }

  /** Returns the trial with a logit, which is infinite for a certain outcome. */
  static Trial ofLogit(String name, double logit) {
    if (Double.isNaN(logit)) {
      throw Checks.refusal(name, "be a number", logit);
    }
    return new Trial(BernoulliKernel.chance(logit), BernoulliKernel.chance(-logit), logit + 0.0);
  }

  double p() {
    return p;
  }

  double q() {
    return q;
  }

  double logP() {
    return logs().ofP;
  }

  double logQ() {
    return logs().ofQ;
  }

  /** Returns this trial made anew from its parameter, as one that was deserialized must be. */
  Trial rebuilt(String family) {
    return Double.isNaN(logit) ? of(family + ": p", p) : ofLogit(family + ": logit", logit);
  }

  Map.Entry<String, Object> parameter() {
    return Double.isNaN(logit) ? Map.entry("p", p) : Map.entry("logit", logit);
  }

  double logOdds() {
    return Double.isNaN(logit) ? logP() - logQ() : logit;
  }

  boolean canSucceed() {
    return logP() > Double.NEGATIVE_INFINITY;
  }

  boolean canFail() {
    return logQ() > Double.NEGATIVE_INFINITY;
  }

  double entropy() {
    return 0 - Softmax.klTerm(p, logP(), 0) - Softmax.klTerm(q, logQ(), 0);
  }

  /**
   * Returns KL(this || other) as two terms that cannot cancel, so that many trials can scale it.
   */
  double kl(Trial other) {
    double excess = p + other.p <= 1 ? p - other.p : other.q - q;
    return deviance(p, logP(), other.p, other.logP(), excess)
        + deviance(q, logQ(), other.q, other.logQ(), -excess);
  }

  /** Returns x ln(x / y) - excess, for two chances with their logs and the excess x - y. */
  static double deviance(double x, double logX, double y, double logY, double excess) {
    return Math.min(x, y) >= Double.MIN_NORMAL
        ? Stirling.deviance(x, y, excess)
        : Math.max(0, Softmax.klTerm(x, logX, logY) - excess);
  }

  private Logs logs() {
    Logs known = logs;
    if (known == null) {
      known = new Logs(logProb(true), logProb(false));
      logs = known;
    }
    return known;
  }

  private double logProb(boolean success) {
    return Double.isNaN(logit)
        ? BernoulliKernel.logProb(success, p)
        : BernoulliKernel.logProbOfLogit(success, logit);
  }
}
