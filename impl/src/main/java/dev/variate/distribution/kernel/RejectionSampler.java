package dev.variate.distribution.kernel;

import dev.variate.UniformSource;
import dev.variate.distribution.kernel.TransformedRejection.LogMass;
import dev.variate.internal.Portable;
import dev.variate.random.kernel.Draws;
import dev.variate.support.Guards;
import org.jspecify.annotations.Nullable;

/**
 * Gives the draws of {@link TransformedRejection} for one distribution. Once it has drawn often, it
 * cuts the range of the first uniform into cells and bounds the share of the hat that the mass
 * fills in each. That settles nearly every try without a logarithm. Threads may share an instance.
 */
final class RejectionSampler implements CountSampler {
  private static final int CELLS = 512;

  /** This many draws cost about as much as the bounds. */
  private static final int UNBOUNDED_DRAWS = 1024;

  private static final int TRIES_PER_BLOCK = 256;

  /** Widens the bounds past any rounding, so that they never change a verdict. */
  private static final double MARGIN = 1e-6;

  private final double mean;
  private final double variance;
  private final double width;
  private final LogMass mass;

  // Threads may race for these: each would find the same bounds, and a record is published whole.
  private @Nullable Bounds bounds;
  private int draws;

  @SuppressWarnings("ArrayRecordComponent") // never compared or shared
  private record Bounds(double[] least, double[] most) {}

  /** Sets up for a mass function that ignores its three parameters. */
  RejectionSampler(double mean, double variance, LogMass mass) {
    this.mean = mean;
    this.variance = variance;
    this.mass = mass;
    width = TransformedRejection.width(variance);
  }

  @Override
  public int sample(UniformSource rng) {
    Bounds known = boundsFor(1);
    if (known == null) {
      return TransformedRejection.sample(rng, mean, variance, mass, 0, 0, 0);
    }
    for (int rejections = 0; ; rejections = Guards.retry(rejections)) {
      double u = Draws.uniform(rng);
      double v = Draws.uniform(rng);
      int cell = (int) (u * CELLS);
      if (v < known.least[cell] || (v < known.most[cell] && accepts(u, v))) {
        return candidate(u);
      }
    }
  }

  @Override
  public void fill(UniformSource rng, int[] out, int from, int to) {
    Bounds known = to - from < TRIES_PER_BLOCK ? null : boundsFor(to - from);
    if (known == null) {
      CountSampler.super.fill(rng, out, from, to);
      return;
    }
    Tries tries = new Tries();
    for (int next = from, rejections = 0; next < to; ) {
      // Each value takes at least one try, so no uniform is drawn in vain.
      int n = Math.min(TRIES_PER_BLOCK, to - next);
      rng.fillUniform(tries.pairs, 0, 2 * n);
      tries.settle(tries.judge(known, n));
      int before = next;
      next = tries.keepAccepted(n, out, next);
      rejections = next == before ? Guards.retry(rejections) : 0;
    }
  }

  private boolean accepts(double u, double v) {
    return TransformedRejection.accepts(mean, width, u - 0.5, v, mass, 0, 0, 0);
  }

  private int candidate(double u) {
    return (int) TransformedRejection.point(mean, width, u - 0.5);
  }

  private @Nullable Bounds boundsFor(int wanted) {
    Bounds known = bounds;
    if (known == null) {
      if (wanted < UNBOUNDED_DRAWS - draws) {
        draws += wanted;
      } else {
        known = findBounds();
        bounds = known;
      }
    }
    return known;
  }

  /** Away from the mode, the mass and the hat are both extreme at the ends of a cell. */
  private Bounds findBounds() {
    double[] least = new double[CELLS];
    double[] most = new double[CELLS];
    Edge left = edge(0);
    for (int cell = 0; cell < CELLS; cell++) {
      Edge right = edge(cell + 1);
      double low = Math.min(left.mass, right.mass) / Math.max(left.hat, right.hat);
      double high = Math.max(left.mass, right.mass) / Math.min(left.hat, right.hat);
      boolean mayHideMode = right.k - left.k > 1 && left.k <= mean + 1 && right.k >= mean - 1;
      least[cell] = low - MARGIN;
      most[cell] = mayHideMode || !(high < 1) ? 1 : high + MARGIN;
      left = right;
    }
    return new Bounds(least, most);
  }

  private Edge edge(int index) {
    double u = (double) index / CELLS - 0.5;
    double k = Math.floor(TransformedRejection.point(mean, width, u));
    double logMass = TransformedRejection.logMassAt(k, mass, 0, 0, 0);
    return new Edge(k, Portable.exp(logMass), TransformedRejection.hat(width, u));
  }

  private record Edge(double k, double mass, double hat) {}

  /** A block of tries. Its passes count where they might branch, which would be mispredicted. */
  private final class Tries {
    final double[] pairs = new double[2 * TRIES_PER_BLOCK];
    private final int[] accepted = new int[TRIES_PER_BLOCK];
    private final int[] open = new int[TRIES_PER_BLOCK];

    /** Marks the tries that the bounds accept, and returns how many they leave open. */
    int judge(Bounds known, int n) {
      int count = 0;
      for (int i = 0; i < n; i++) {
        int cell = (int) (pairs[2 * i] * CELLS);
        double v = pairs[2 * i + 1];
        int below = BernoulliKernel.outcome(v, known.least[cell]);
        accepted[i] = below;
        open[count] = i;
        count += BernoulliKernel.outcome(v, known.most[cell]) - below;
      }
      return count;
    }

    void settle(int count) {
      for (int j = 0; j < count; j++) {
        int i = open[j];
        accepted[i] = accepts(pairs[2 * i], pairs[2 * i + 1]) ? 1 : 0;
      }
    }

    int keepAccepted(int n, int[] out, int from) {
      int next = from;
      for (int i = 0; i < n; i++) {
        out[next] = candidate(pairs[2 * i]);
        next += accepted[i];
      }
      return next;
    }
  }
}
