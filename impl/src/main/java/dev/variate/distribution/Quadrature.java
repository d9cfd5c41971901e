package dev.variate.distribution;

import dev.variate.ContinuousDistribution;
import java.util.Comparator;
import java.util.PriorityQueue;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.hipparchus.analysis.integration.gauss.GaussIntegrator;
import org.hipparchus.analysis.integration.gauss.GaussIntegratorFactory;

/**
 * Adaptive Gauss-Legendre quadrature of an expectation. Each half of the distribution is integrated
 * over its depth t, the point with e^-t of the mass beyond it. In that variable location and scale
 * vanish, a pole of the density is smooth, and a heavy tail decays exponentially.
 */
final class Quadrature {
  /** For a log density, which has at most a few kinks. */
  static final Effort SMOOTH = new Effort(2e-13, 80, 1);

  /** For any function. A jump takes about 35 halvings. */
  static final Effort ROUGH = new Effort(1e-11, 4000, 128);

  private static final double TOLERANCE = 1e-11;
  private static final double WORST_ERROR = 1e-6;

  /** A relative error this small that halving does not reduce is the rounding of the integrand. */
  private static final double NOISE = 1e-10;

  private static final double MEDIAN = Math.log(2);
  private static final double DEEPEST = 700;

  /** From this depth on, a tail that still matters is taken to follow a power law. */
  private static final double ASYMPTOTIC = 100;

  private static final int NODES = 16;
  private static final GaussIntegrator RULE =
      new GaussIntegratorFactory().legendreHighPrecision(NODES);

  /** The weights that extrapolate values at the nodes to the right end of a panel. */
  private static final double[] TO_END =
      IntStream.range(0, NODES).mapToDouble(Quadrature::lagrangeAtEnd).toArray();

  private final ContinuousDistribution distribution;
  private final DoubleUnaryOperator f;
  private final PriorityQueue<Panel> panels =
      new PriorityQueue<>(Comparator.comparingDouble(panel -> -panel.error));
  private double beyondPanels;
  private double errorBeyondPanels;

  /**
   * The relative error to aim for, how many panels may be halved on the way, and how finely to
   * start. The widest gap between nodes is a tenth of a panel, which holds at most 1 /
   * panelsPerMass.
   */
  record Effort(double tolerance, int halvings, int panelsPerMass) {}

  private record Panel(
      DoubleUnaryOperator g, double from, double to, double value, double size, double error) {
    /**
     * The error is judged by how well the nodes predict the two ends. Comparing two Gauss rules
     * would miss a jump that lies outside the nodes of both.
     */
    static Panel of(DoubleUnaryOperator g, double from, double to) {
      double half = to / 2 - from / 2;
      double value = 0;
      double size = 0;
      double missedFrom = g.applyAsDouble(from);
      double missedTo = g.applyAsDouble(to);
      for (int i = 0; i < NODES; i++) {
        double y = g.applyAsDouble(from + half + half * RULE.getPoint(i));
        value += half * RULE.getWeight(i) * y;
        size += half * RULE.getWeight(i) * Math.abs(y);
        missedFrom -= TO_END[NODES - 1 - i] * y;
        missedTo -= TO_END[i] * y;
      }
      return new Panel(
          g, from, to, value, size, half * (Math.abs(missedFrom) + Math.abs(missedTo)));
    }

    Panel settled() {
      return new Panel(g, from, to, value, size, 0);
    }
  }

  private Quadrature(ContinuousDistribution distribution, DoubleUnaryOperator f) {
    this.distribution = distribution;
    this.f = f;
  }

  static double expectation(
      ContinuousDistribution distribution, DoubleUnaryOperator f, Effort effort) {
    Quadrature quadrature = new Quadrature(distribution, f);
    quadrature.cover(t -> distribution.quantile(Math.exp(-t)), effort);
    quadrature.cover(t -> distribution.inverseSf(Math.exp(-t)), effort);
    return quadrature.refine(effort);
  }

  /** Integrates the density over a short interval, or returns the fallback if it is not smooth. */
  static double mass(
      ContinuousDistribution distribution, double low, double high, double fallback) {
    Panel panel = Panel.of(distribution::prob, low, high);
    return panel.error < TOLERANCE * panel.value ? panel.value : fallback;
  }

  /** Integrates a function as smooth as a normal density over 20 sds, with a fixed rule. */
  static double smooth(DoubleUnaryOperator g, double from, double to) {
    int parts = 8;
    double step = (to - from) / parts;
    return IntStream.range(0, parts)
        .mapToDouble(i -> Panel.of(g, from + i * step, from + (i + 1) * step).value)
        .sum();
  }

  /** Lays panels of doubling width over one half, as deep as f stays finite. */
  private void cover(DoubleUnaryOperator point, Effort effort) {
    DoubleUnaryOperator g = t -> f.applyAsDouble(point.applyAsDouble(t)) * Math.exp(-t);
    double finite = MEDIAN;
    double broken = DEEPEST;
    if (Double.isFinite(g.applyAsDouble(DEEPEST))) {
      finite = DEEPEST;
    }
    while (broken - finite > 0.01) {
      double middle = (finite + broken) / 2;
      if (Double.isFinite(g.applyAsDouble(middle))) {
        finite = middle;
      } else {
        broken = middle;
      }
    }
    for (double t = MEDIAN; t < finite; t *= 2) {
      double end = Math.min(2 * t, finite);
      int parts = (int) Math.max(1, Math.ceil(effort.panelsPerMass * (end - t) * Math.exp(-t)));
      double step = (end - t) / parts;
      for (int i = 1; i <= parts; i++) {
        panels.add(Panel.of(g, t + (i - 1) * step, i == parts ? end : t + i * step));
      }
    }
    double x = point.applyAsDouble(broken);
    boolean inside = x > distribution.getLowerBound() && x < distribution.getUpperBound();
    if (finite >= ASYMPTOTIC) {
      extrapolate(g, finite);
    } else if (inside) {
      beyondPanels += g.applyAsDouble(broken);
    } else {
      errorBeyondPanels += Math.abs(g.applyAsDouble(finite));
    }
  }

  private void extrapolate(DoubleUnaryOperator g, double end) {
    double last = g.applyAsDouble(end);
    if (Math.abs(last) <= TOLERANCE * TOLERANCE * size()) {
      return;
    }
    double step = end / 16;
    double before = g.applyAsDouble(end - step);
    double decay = Math.log(Math.abs(before / last)) / step;
    if (decay < TOLERANCE) {
      beyondPanels += last * Double.POSITIVE_INFINITY;
    } else {
      double earlierDecay = Math.log(Math.abs(g.applyAsDouble(end - 2 * step) / before)) / step;
      beyondPanels += last / decay;
      errorBeyondPanels += Math.abs(last / decay - last / earlierDecay);
    }
  }

  private double refine(Effort effort) {
    double error = error();
    double size = size();
    for (int i = 0;
        i < effort.halvings && Double.isFinite(beyondPanels) && error > effort.tolerance * size;
        i++) {
      Panel worst = panels.remove();
      double middle = (worst.from + worst.to) / 2;
      Panel left = Panel.of(worst.g, worst.from, middle);
      Panel right = Panel.of(worst.g, middle, worst.to);
      if (worst.error < NOISE * worst.size && left.error + right.error > worst.error / 2) {
        left = left.settled();
        right = right.settled();
      }
      panels.add(left);
      panels.add(right);
      error += left.error + right.error - worst.error;
      size += left.size + right.size - worst.size;
    }
    double value = beyondPanels + panels.stream().mapToDouble(Panel::value).sum();
    double doubt = error() + errorBeyondPanels;
    if (Double.isFinite(value) && !(Double.isFinite(doubt) && doubt <= WORST_ERROR * size())) {
      throw new IllegalArgumentException(
          "the expectation under "
              + distribution
              + " must converge, but was "
              + value
              + " give or take "
              + doubt
              + ": the function oscillates, or depends on values that a double cannot hold");
    }
    return value;
  }

  private double size() {
    return panels.stream().mapToDouble(Panel::size).sum();
  }

  private double error() {
    return panels.stream().mapToDouble(Panel::error).sum();
  }

  private static double lagrangeAtEnd(int node) {
    double weight = 1;
    for (int i = 0; i < NODES; i++) {
      if (i != node) {
        weight *= (1 - RULE.getPoint(i)) / (RULE.getPoint(node) - RULE.getPoint(i));
      }
    }
    return weight;
  }
}
