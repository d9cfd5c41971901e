package dev.variate.bench;

import java.util.Arrays;
import org.apache.commons.rng.UniformRandomProvider;

/** Work on rows of logits, as a careful user would write it with {@link Math}. */
final class PlainLoops {
  private final float[] logits;
  private final int classes;
  private final double[] weights;
  private final long[] order;
  private double max;

  PlainLoops(float[] logits, int classes) {
    this.logits = logits;
    this.classes = classes;
    weights = new double[classes];
    order = new long[classes];
  }

  double logSumExp(int row) {
    double sum = weigh(row);
    return max + Math.log(sum);
  }

  void softmax(int row, float[] out) {
    normalize(row, weigh(row), out);
  }

  void logSoftmax(int row, float[] out) {
    double total = logSumExp(row);
    for (int i = row * classes; i < (row + 1) * classes; i++) {
      out[i] = (float) (logits[i] - total);
    }
  }

  double logProb(int row, int action) {
    return logits[row * classes + action] - logSumExp(row);
  }

  int sample(UniformRandomProvider rng, int row) {
    double left = weigh(row) * rng.nextDouble();
    int k = 0;
    for (; k < classes - 1 && left >= weights[k]; k++) {
      left -= weights[k];
    }
    return k;
  }

  double entropy(int row) {
    double sum = weigh(row);
    double terms = 0;
    for (int k = 0; k < classes; k++) {
      terms += weights[k] * (logits[row * classes + k] - max);
    }
    return Math.log(sum) - terms / sum;
  }

  double kl(int row, PlainLoops q) {
    double sum = weigh(row);
    double terms = 0;
    for (int k = 0; k < classes; k++) {
      terms += weights[k] * (logits[row * classes + k] - q.logits[row * classes + k]);
    }
    return terms / sum - max - Math.log(sum) + q.logSumExp(row);
  }

  void gumbelSoftmax(UniformRandomProvider rng, int row, double temperature, float[] out) {
    double greatest = Double.NEGATIVE_INFINITY;
    for (int k = 0; k < classes; k++) {
      double gumbel = -Math.log(-Math.log(rng.nextDouble()));
      weights[k] = (logits[row * classes + k] + gumbel) / temperature;
      greatest = Math.max(greatest, weights[k]);
    }
    double sum = 0;
    for (int k = 0; k < classes; k++) {
      weights[k] = Math.exp(weights[k] - greatest);
      sum += weights[k];
    }
    normalize(row, sum, out);
  }

  /** Samples the first row by sorting longs that hold a weight and an id, which avoids boxing. */
  int sampleSorted(UniformRandomProvider rng, int topK, double topP) {
    double sum = weigh(0);
    for (int k = 0; k < classes; k++) {
      order[k] = (long) Float.floatToRawIntBits((float) weights[k]) << 32 | k;
    }
    Arrays.sort(order);
    if (topK < classes) {
      sum = 0;
      for (int rank = 0; rank < topK; rank++) {
        sum += weights[idAt(rank)];
      }
    }
    double mass = 0;
    int kept = 0;
    while (kept < topK && mass < topP * sum) {
      mass += weights[idAt(kept++)];
    }
    double left = mass * rng.nextDouble();
    int rank = 0;
    for (; rank < kept - 1 && left >= weights[idAt(rank)]; rank++) {
      left -= weights[idAt(rank)];
    }
    return idAt(rank);
  }

  private int idAt(int rank) {
    return (int) order[classes - 1 - rank];
  }

  /** Sets the row's max and weights, and returns their sum. */
  private double weigh(int row) {
    int start = row * classes;
    float greatest = Float.NEGATIVE_INFINITY;
    for (int k = 0; k < classes; k++) {
      greatest = Math.max(greatest, logits[start + k]);
    }
    double sum = 0;
    for (int k = 0; k < classes; k++) {
      weights[k] = Math.exp(logits[start + k] - greatest);
      sum += weights[k];
    }
    max = greatest;
    return sum;
  }

  private void normalize(int row, double sum, float[] out) {
    for (int k = 0; k < classes; k++) {
      out[row * classes + k] = (float) (weights[k] / sum);
    }
  }
}
