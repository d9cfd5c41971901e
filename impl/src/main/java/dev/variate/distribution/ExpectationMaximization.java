package dev.variate.distribution;

import dev.variate.MultivariateDistribution;
import dev.variate.distribution.kernel.Softmax;
import dev.variate.stats.Rows;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.apache.commons.numbers.core.Sum;

/** One run of EM, from given clusters to a local maximum of the likelihood. */
final class ExpectationMaximization<D extends MultivariateDistribution> {
  /** A smaller responsibility counts as 0, which spares the estimator most of the points. */
  private static final double NEGLIGIBLE = 0x1p-80;

  private static final int PIECE = 512;

  private final Rows data;
  private final Function<Rows, D> estimator;

  /** For each component, the weight of each point times the component's responsibility for it. */
  private final double[][] weights;

  ExpectationMaximization(Rows data, Function<Rows, D> estimator, int count) {
    this.data = data;
    this.estimator = estimator;

    weights = new double[count][data.getCount()];
  }

  MixtureFit<D> run(int[] labels, int maxIterations, double tolerance) {
    for (int k = 0; k < weights.length; k++) {
      int cluster = k;
      Arrays.setAll(weights[k], i -> labels[i] == cluster ? data.getWeight(i) : 0);
    }
    double previous = Double.NEGATIVE_INFINITY;
    for (int iteration = 1; ; iteration++) {
      MultivariateMixture<D> mixture = maximize();
      double likelihood = expect(mixture.mixing());
      boolean converged = likelihood - previous <= tolerance;
      if (converged || iteration == maxIterations) {
        return new MixtureFit<>(mixture, likelihood, iteration, converged);
      }
      previous = likelihood;
    }
  }

  /** A component that has lost all its points gets probability 0, and the shape of all the data. */
  private MultivariateMixture<D> maximize() {
    double[] probs = new double[weights.length];
    List<D> components = new ArrayList<>();
    for (int k = 0; k < weights.length; k++) {
      probs[k] = Sum.of(weights[k]).getAsDouble();
      components.add(estimator.apply(probs[k] > 0 ? data.withWeights(weights[k]) : data));
    }
    Softmax.normalize(probs, probs.length);
    return MultivariateMixture.of(probs, components);
  }

  /** Shares each point among the components, and returns the mean log-likelihood. */
  private double expect(Mixing<D> mixing) {
    int d = data.getDimension();
    double[] piece = new double[Math.min(PIECE, data.getCount()) * d];
    Sum likelihood = Sum.create();
    Sum total = Sum.create();
    for (int start = 0, n; start < data.getCount(); start += n) {
      n = Math.min(PIECE, data.getCount() - start);
      for (int i = 0; i < n; i++) {
        data.copyRow(start + i, piece, i * d);
      }
      int base = start;
      mixing.weigh(
          piece,
          n,
          true,
          (first, scores, shares) -> {
            for (int i = 0; i < scores.length; i++) {
              double weight = data.getWeight(base + first + i);
              likelihood.add(weight > 0 ? weight * scores[i] : 0);
              total.add(weight);
              for (int k = 0; k < weights.length; k++) {
                weights[k][base + first + i] =
                    shares[k][i] > NEGLIGIBLE ? weight * shares[k][i] : 0;
              }
            }
          });
    }
    return likelihood.getAsDouble() / total.getAsDouble();
  }
}
