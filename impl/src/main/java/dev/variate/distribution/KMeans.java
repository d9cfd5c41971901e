package dev.variate.distribution;

import dev.variate.UniformSource;
import dev.variate.distribution.kernel.Inversion;
import dev.variate.distribution.kernel.Softmax;
import dev.variate.internal.Linear;
import dev.variate.random.kernel.Draws;
import dev.variate.stats.Rows;
import java.util.Arrays;

/**
 * The clusters that EM starts from: centers drawn as in k-means++ (Arthur and Vassilvitskii 2007),
 * and then moved by a few rounds of Lloyd's algorithm.
 */
final class KMeans {
  private static final int ROUNDS = 10;

  private final Rows data;
  private final double[] row;
  private final int[] labels;

  /** The squared distance of each point from its center. */
  private final double[] distances;

  private KMeans(Rows data) {
    this.data = data;
    row = new double[data.getDimension()];
    labels = new int[data.getCount()];
    distances = new double[labels.length];
  }

  /** Returns the cluster of each point, using one uniform per cluster. */
  static int[] labels(Rows data, int clusters, UniformSource rng) {
    KMeans means = new KMeans(data);
    double[][] centers = means.seed(clusters, rng);
    for (int round = 0; round < ROUNDS; round++) {
      int[] before = means.labels.clone();
      means.move(centers);
      Arrays.fill(means.distances, Double.POSITIVE_INFINITY);
      for (int k = 0; k < clusters; k++) {
        means.claim(k, centers[k]);
      }
      if (Arrays.equals(before, means.labels)) {
        break;
      }
    }
    return means.labels;
  }

  private double[][] seed(int clusters, UniformSource rng) {
    double[][] centers = new double[clusters][row.length];
    double[] chances = new double[labels.length];
    Arrays.setAll(chances, data::getWeight);
    Arrays.fill(distances, Double.POSITIVE_INFINITY);
    for (int k = 0; k < clusters; k++) {
      Softmax.normalize(chances, chances.length);
      data.copyRow(Inversion.search(chances, chances.length, Draws.uniform(rng)), centers[k], 0);
      claim(k, centers[k]);
      Arrays.setAll(chances, i -> data.getWeight(i) == 0 ? 0 : data.getWeight(i) * distances[i]);
    }
    return centers;
  }

  /** Gives the cluster every point that is nearer to its center than to any before. */
  private void claim(int cluster, double[] center) {
    for (int i = 0; i < labels.length; i++) {
      data.copyRow(i, row, 0);
      Linear.addScaled(-1, center, row, row.length);
      double distance = Linear.dot(row, row, 0, row.length);
      if (distance < distances[i]) {
        distances[i] = distance;
        labels[i] = cluster;
      }
    }
  }

  /** Moves each center to the running mean of its points. One that has none stays. */
  private void move(double[][] centers) {
    double[] totals = new double[centers.length];
    for (int i = 0; i < labels.length; i++) {
      double weight = data.getWeight(i);
      if (weight > 0) {
        double[] center = centers[labels[i]];
        totals[labels[i]] += weight;
        data.copyRow(i, row, 0);
        Linear.addScaled(-1, center, row, row.length);
        Linear.addScaled(weight / totals[labels[i]], row, center, row.length);
      }
    }
  }
}
