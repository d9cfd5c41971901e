package dev.variate.bench;

import dev.variate.ContinuousDistribution;
import dev.variate.DiscreteDistribution;
import dev.variate.UnivariateDistribution;
import dev.variate.random.Sfc64;
import java.util.List;
import java.util.function.DoubleSupplier;
import java.util.function.DoubleUnaryOperator;
import java.util.function.IntSupplier;
import java.util.function.IntToDoubleFunction;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.simple.RandomSource;

/** The rows that every univariate family has: a long fill, a short fill, one draw, and scoring. */
final class Sampling {
  static final String COMMONS_RNG = "Commons RNG";
  static final String COMMONS_STATISTICS = "Commons Statistics";

  private Sampling() {}

  /** Returns the generator on which Commons RNG's samplers run fastest. */
  static UniformRandomProvider peerSource() {
    return RandomSource.SPLIT_MIX_64.create(1L);
  }

  static List<Comparison> draws(
      String name, double target, ContinuousDistribution ours, DoubleSupplier peer) {
    return List.of(
        fill(name + " fill", target, new double[Suite.LONG], ours, peer).orBareLoop(Suite.LONG),
        fill(name + " fill 16", 1, new double[Suite.SHORT], ours, peer),
        new Comparison(name + " single", 1, 1)
            .ours(Sfc64.of(1), ours::sample)
            .peer(COMMONS_RNG, peer));
  }

  static List<Comparison> draws(
      String name, double target, DiscreteDistribution ours, IntSupplier peer) {
    return List.of(
        fill(name + " fill", target, new int[Suite.LONG], ours, peer).orBareLoop(Suite.LONG),
        fill(name + " fill 16", 1, new int[Suite.SHORT], ours, peer),
        new Comparison(name + " single", 1, 1)
            .ours(Sfc64.of(1), ours::sample)
            .peer(COMMONS_RNG, peer::getAsInt));
  }

  /** Compares a function of many points, which we compute in bulk and the peer one at a time. */
  static Comparison bulk(
      String name, double target, double[] points, Bulk ours, DoubleUnaryOperator peer) {
    double[] out = new double[points.length];
    return new Comparison(name, target, out.length)
        .oursFilling(() -> ours.apply(points, out))
        .peerFilling(
            COMMONS_STATISTICS,
            () -> {
              for (int i = 0; i < out.length; i++) {
                out[i] = peer.applyAsDouble(points[i]);
              }
            });
  }

  static Comparison logProb(
      String name, double target, ContinuousDistribution ours, DoubleUnaryOperator peer) {
    return bulk(name + " logProb", target, points(ours), ours::logProb, peer);
  }

  static Comparison logProb(
      String name, double target, DiscreteDistribution ours, IntToDoubleFunction peer) {
    return bulk(
        name + " logProb", target, points(ours), ours::logProb, x -> peer.applyAsDouble((int) x));
  }

  /** Returns draws to score. A few are enough, and keep the suite cheap to build. */
  static double[] points(UnivariateDistribution distribution) {
    double[] points = new double[Suite.LONG / 4];
    distribution.fill(Sfc64.of(2), points);
    return points;
  }

  private static Comparison fill(
      String name, double target, double[] out, ContinuousDistribution ours, DoubleSupplier peer) {
    return new Comparison(name, target, out.length)
        .oursFilling(Sfc64.of(1), rng -> ours.fill(rng, out))
        .peerFilling(COMMONS_RNG, out, peer);
  }

  private static Comparison fill(
      String name, double target, int[] out, DiscreteDistribution ours, IntSupplier peer) {
    return new Comparison(name, target, out.length)
        .oursFilling(Sfc64.of(1), rng -> ours.fill(rng, out))
        .peerFilling(
            COMMONS_RNG,
            () -> {
              for (int i = 0; i < out.length; i++) {
                out[i] = peer.getAsInt();
              }
            });
  }

  /** A function from an array of points to an array of results. */
  interface Bulk {
    void apply(double[] points, double[] out);
  }
}
