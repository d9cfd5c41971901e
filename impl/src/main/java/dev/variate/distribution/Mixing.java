package dev.variate.distribution;

import dev.variate.Distribution;
import dev.variate.UniformSource;
import dev.variate.UnivariateDistribution;
import dev.variate.distribution.kernel.Inversion;
import dev.variate.internal.Block;
import dev.variate.internal.Checks;
import dev.variate.internal.Linear;
import dev.variate.internal.Portable;
import dev.variate.internal.Probabilities;
import dev.variate.stats.Moments;
import dev.variate.support.Guards;
import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.ObjDoubleConsumer;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.numbers.core.Sum;

/**
 * What every mixture is made of: components, their probabilities, and Bayes' rule over them. A
 * component of probability 0 keeps its index and takes no part in any result.
 */
final class Mixing<D extends Distribution> implements Serializable {
  private static final long serialVersionUID = 1;

  /** The most doubles in the scratch of a bulk call, unless one point needs more. */
  private static final int SCRATCH = 1 << 18;

  private final String name;

  /** The probabilities as they were given, since dividing by the sum twice may change a bit. */
  private final double[] given;

  @SuppressWarnings("serial") // a mixture can be serialized if its components can
  final List<D> components;

  /** The outermost bounds of the univariate components. */
  final transient double lower;

  final transient double upper;

  private final transient double[] probs;
  private final transient double[] logProbs;
  private final transient int[] live;
  private final transient Inversion choice;

  /** Receives the results for some points, of which the first has the given index in the batch. */
  interface Visitor {
    void visit(int first, double[] logProbs, double[][] responsibilities);
  }

  Mixing(String name, double[] probs, List<? extends D> components) {
    this.name = name;
    this.components = List.copyOf(components);
    given = probs.clone();
    Checks.length(name + ": probs", given.length, this.components.size());
    this.probs = Probabilities.normalized(name + ": probs", given, "divide weights by their sum");
    for (D component : this.components) {
      if (component.getDimension() != dimension()) {
        throw Checks.refusal(
            name + ": each component", "have dimension " + dimension(), component.getDimension());
      }
    }
    logProbs = Arrays.stream(this.probs).map(Portable::log).toArray();
    live = IntStream.range(0, given.length).filter(k -> given[k] > 0).toArray();
    choice = Inversion.of(this.probs);
    List<UnivariateDistribution> bounded =
        live()
            .filter(UnivariateDistribution.class::isInstance)
            .map(UnivariateDistribution.class::cast)
            .toList();
    lower =
        bounded.stream()
            .mapToDouble(UnivariateDistribution::getLowerBound)
            .min()
            .orElse(Double.NaN);
    upper =
        bounded.stream()
            .mapToDouble(UnivariateDistribution::getUpperBound)
            .max()
            .orElse(Double.NaN);
  }

  int dimension() {
    return components.getFirst().getDimension();
  }

  double[] probs() {
    return probs.clone();
  }

  List<Map.Entry<String, Object>> parameters() {
    return List.of(Map.entry("probs", given), Map.entry("components", components));
  }

  Stream<D> live() {
    return Arrays.stream(live).mapToObj(components::get);
  }

  /** Passes each component that can occur, with its probability. */
  void forEach(ObjDoubleConsumer<D> action) {
    for (int k : live) {
      action.accept(components.get(k), probs[k]);
    }
  }

  /** Picks a component with one uniform. */
  D pick(UniformSource rng) {
    return components.get(pickIndex(rng));
  }

  int pickIndex(UniformSource rng) {
    return choice.sample(rng);
  }

  /** Returns the mean of f over the components, which is exactly 1 where f is always 1. */
  double average(ToDoubleFunction<D> f) {
    Sum sum = Sum.create();
    Sum total = Sum.create();
    for (int k : live) {
      sum.add(probs[k] * f.applyAsDouble(components.get(k)));
      total.add(probs[k]);
    }
    return sum.getAsDouble() / total.getAsDouble();
  }

  /** Returns the variance of a mixture of components with these means and variances. */
  double variance(ToDoubleFunction<D> mean, ToDoubleFunction<D> variance) {
    double within = average(variance);
    Moments means = new Moments();
    forEach((component, prob) -> means.add(mean.applyAsDouble(component), prob));
    return Double.isFinite(within) ? within + means.getPopulationVariance() : within;
  }

  /** Returns the log density of one point, given each component's. */
  double logProb(ToDoubleFunction<D> score) {
    double max = Double.NEGATIVE_INFINITY;
    double others = 0;
    for (int k : live) {
      double joint = logProbs[k] + score.applyAsDouble(components.get(k));
      if (joint > max) {
        others = max == Double.NEGATIVE_INFINITY ? 0 : (others + 1) * Math.exp(max - joint);
        max = joint;
      } else {
        others += joint == max ? 1 : Math.exp(joint - max);
      }
    }
    return max + Math.log(1 + others);
  }

  /** Writes the log density of the first points. */
  void logProbs(double[] points, double[] out, int count) {
    weigh(
        points,
        count,
        false,
        (first, scores, _) -> System.arraycopy(scores, 0, out, first, scores.length));
  }

  /** Returns the chance that each component gave one point. */
  double[] responsibilities(double... x) {
    Checks.length("responsibilities: x", x.length, dimension());
    double[] out = new double[probs.length];
    responsibilities(x, out);
    return out;
  }

  /** Writes a row of responsibilities per point. */
  void responsibilities(double[] points, double[] out) {
    int count = Guards.wholePoints(points.length, dimension());
    Checks.length("responsibilities: out", out.length, (long) count * probs.length);
    weigh(
        points,
        count,
        true,
        (first, scores, shares) -> {
          for (int k = 0; k < shares.length; k++) {
            for (int i = 0; i < scores.length; i++) {
              out[(first + i) * shares.length + k] = shares[k][i];
            }
          }
        });
  }

  /** Applies Bayes' rule a piece at a time. It adds no platform's rounding to the components'. */
  void weigh(double[] points, int count, boolean share, Visitor visitor) {
    int d = dimension();
    int size = Math.clamp(SCRATCH / Math.max(d, probs.length), 1, Block.SIZE);
    for (int first = 0, n; first < count; ) {
      n = Math.min(size, count - first);
      double[] piece = new double[n * d];
      double[][] joint = new double[probs.length][n];
      double[] scores = new double[n];
      double[] sums = new double[n];
      double[] work = new double[n];
      for (; count - first >= n; first += n) {
        System.arraycopy(points, first * d, piece, 0, piece.length);
        scoreAndFindMax(piece, joint, scores);
        exponentiate(joint, scores, sums, work);
        if (share) {
          normalize(joint, scores, sums);
        }
        Block.log(sums, work, n);
        Linear.addScaled(1, sums, scores, n);
        visitor.visit(first, scores, joint);
      }
    }
  }

  private void scoreAndFindMax(double[] piece, double[][] joint, double[] max) {
    Arrays.fill(max, Double.NEGATIVE_INFINITY);
    for (int k : live) {
      double[] row = joint[k];
      double logProb = logProbs[k];
      components.get(k).logProb(piece, row);
      for (int i = 0; i < max.length; i++) {
        row[i] += logProb;
        max[i] = Math.max(max[i], row[i]);
      }
    }
  }

  private void exponentiate(double[][] joint, double[] max, double[] sums, double[] work) {
    Arrays.fill(sums, 0);
    boolean finite = Arrays.stream(max).allMatch(Double::isFinite);
    for (int k : live) {
      double[] row = joint[k];
      if (finite) {
        for (int i = 0; i < max.length; i++) {
          row[i] -= max[i];
        }
      } else {
        Arrays.setAll(row, i -> row[i] == max[i] ? 0 : row[i] - max[i]);
      }
      Block.exp(row, work, max.length);
      Linear.addScaled(1, row, sums, sums.length);
    }
  }

  /** A point that no component can give has no responsibilities, and gets NaN. */
  private void normalize(double[][] joint, double[] max, double[] sums) {
    for (int k = 0; k < joint.length; k++) {
      double[] row = joint[k];
      for (int i = 0; i < max.length; i++) {
        row[i] =
            max[i] > Double.NEGATIVE_INFINITY ? (given[k] > 0 ? row[i] / sums[i] : 0) : Double.NaN;
      }
    }
  }

  private Object readResolve() {
    return new Mixing<D>(name, given, components);
  }
}
