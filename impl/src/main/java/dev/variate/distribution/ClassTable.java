package dev.variate.distribution;

import dev.variate.distribution.kernel.Softmax;
import dev.variate.internal.Block;
import dev.variate.internal.Checks;
import dev.variate.internal.Probabilities;
import java.io.Serializable;
import java.util.Arrays;
import java.util.Map;
import org.apache.commons.numbers.core.Sum;
import org.jspecify.annotations.Nullable;

/**
 * The checked probabilities of some classes, with their logs and tails, which are found on first
 * use. Its arrays are shared within this package and never changed. A factory takes the family's
 * name for its errors.
 */
final class ClassTable implements Serializable {
  private static final long serialVersionUID = 1;
  private static final String ADVICE = "for weights or counts use ofWeights";

  final double[] probs;
  private final double @Nullable [] logits;
  private final transient double maxLogit;
  private final transient double logSum;

  // Threads may race for these: each would find the same values.
  private transient volatile double @Nullable [] logProbs;
  private transient volatile double @Nullable [] upTo;
  private transient volatile double @Nullable [] above;

  private ClassTable(double[] probs, double @Nullable [] logits, double maxLogit, double logSum) {
    this.probs = probs;
    this.logits = logits;
    this.maxLogit = maxLogit;
    this.logSum = logSum;
  }

  static ClassTable of(String family, double[] probs) {
    return ofNormalized(Probabilities.normalized(family + ": probs", probs, ADVICE));
  }

  static ClassTable of(String family, float[] probs) {
    return ofNormalized(Probabilities.normalized(family + ": probs", probs, ADVICE));
  }

  static ClassTable ofWeights(String family, double[] weights) {
    double[] probs = Probabilities.summable(family + ": weights", weights);
    Softmax.normalize(probs, probs.length);
    return ofNormalized(probs);
  }

  static ClassTable ofLogits(String family, double[] given) {
    double[] logits = given.clone();
    int n = logits.length;
    double max = Softmax.max(logits, n);
    if (!Double.isFinite(max)) {
      throw refusalOf(family + ": logits", logits);
    }
    double[] probs = new double[n];
    return new ClassTable(probs, logits, max, Softmax.probs(logits, n, max, probs, new double[n]));
  }

  /** Returns this table checked anew, as one that was deserialized must be. */
  ClassTable rebuilt(String family) {
    if (logits != null) {
      return ofLogits(family, logits);
    }
    // Dividing by the sum again could move the last bits.
    double[] copy = probs.clone();
    Probabilities.checkedSum(family + ": probs", copy, ADVICE);
    return ofNormalized(copy);
  }

  Map.Entry<String, Object> parameter() {
    return logits == null ? Map.entry("probs", probs) : Map.entry("logits", logits);
  }

  int size() {
    return probs.length;
  }

  /** Tells whether a class can occur, even if its probability underflowed. */
  boolean isPossible(int k) {
    return logits == null ? probs[k] > 0 : logits[k] - maxLogit > Double.NEGATIVE_INFINITY;
  }

  /** Returns the log probabilities, with the same bits everywhere. */
  double[] logProbs() {
    double[] logs = logProbs;
    if (logs == null) {
      logs = probs.clone();
      double[] given = logits;
      if (given == null) {
        Block.log(logs, new double[logs.length], logs.length);
      } else {
        Arrays.setAll(logs, k -> Softmax.logProb(given[k], maxLogit, logSum));
      }
      logProbs = logs;
    }
    return logs;
  }

  /** Returns the probability of the classes up to and including k, which may be -1. */
  double upTo(int k) {
    double[] sums = upTo;
    if (sums == null) {
      sums = runningSums(0, 1);
      upTo = sums;
    }
    return sums[k + 1];
  }

  /** Returns the probability of the classes after k, which may be -1. */
  double above(int k) {
    double[] sums = above;
    if (sums == null) {
      sums = runningSums(probs.length - 1, -1);
      above = sums;
    }
    return sums[probs.length - 1 - k];
  }

  /** Returns the probability of every other class, which keeps its digits where 1 - p would not. */
  double complement(int k) {
    return probs[k] <= 0.5 ? 1 - probs[k] : upTo(k - 1) + above(k);
  }

  double entropy() {
    return Softmax.entropy(probs, logProbs(), probs.length);
  }

  /** Returns KL(this || other) for a table of the same size. */
  double kl(ClassTable other) {
    return Softmax.kl(probs, logProbs(), other.logProbs(), probs.length);
  }

  /** Returns {@link #kl} as terms that cannot cancel, so that many trials can scale it. */
  double scalableKl(ClassTable other) {
    double[] logs = logProbs();
    double[] otherLogs = other.logProbs();
    Sum sum = Sum.create();
    for (int k = 0; k < probs.length; k++) {
      double q = other.probs[k];
      sum.add(Trial.deviance(probs[k], logs[k], q, otherLogs[k], probs[k] - q));
    }
    return sum.getAsDouble();
  }

  private double[] runningSums(int start, int step) {
    double[] sums = new double[probs.length + 1];
    Sum sum = Sum.create();
    for (int i = 0; i < probs.length; i++) {
      sums[i + 1] = Math.min(1, sum.add(probs[start + step * i]).getAsDouble());
    }
    return sums;
  }

  private static ClassTable ofNormalized(double[] probs) {
    return new ClassTable(probs, null, 0, 0);
  }

  private static IllegalArgumentException refusalOf(String name, double[] logits) {
    Checks.notEmpty(name, logits.length);
    for (int i = 0; i < logits.length; i++) {
      if (!(logits[i] < Double.POSITIVE_INFINITY)) {
        return Checks.refusal(name + "[" + i + "]", "be finite or -Infinity", logits[i]);
      }
    }
    return new IllegalArgumentException(name + " must not all be -Infinity");
  }
}
