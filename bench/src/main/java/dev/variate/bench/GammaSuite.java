package dev.variate.bench;

import dev.variate.ContinuousDistribution;
import dev.variate.distribution.Beta;
import dev.variate.distribution.ChiSquared;
import dev.variate.distribution.Dirichlet;
import dev.variate.distribution.FisherSnedecor;
import dev.variate.distribution.Gamma;
import dev.variate.distribution.InverseGamma;
import dev.variate.distribution.StudentT;
import dev.variate.distribution.VonMises;
import dev.variate.random.Sfc64;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.DoubleSupplier;
import java.util.function.DoubleUnaryOperator;
import org.apache.commons.numbers.gamma.LogGamma;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.distribution.AhrensDieterMarsagliaTsangGammaSampler;
import org.apache.commons.rng.sampling.distribution.ChengBetaSampler;
import org.apache.commons.rng.sampling.distribution.ContinuousSampler;
import org.apache.commons.rng.sampling.distribution.DirichletSampler;
import org.apache.commons.rng.sampling.distribution.TSampler;
import org.apache.commons.statistics.distribution.BetaDistribution;
import org.apache.commons.statistics.distribution.ChiSquaredDistribution;
import org.apache.commons.statistics.distribution.FDistribution;
import org.apache.commons.statistics.distribution.GammaDistribution;
import org.apache.commons.statistics.distribution.TDistribution;

/**
 * The gamma family and its kin. Where Commons has no sampler or density for a family, the peer is
 * the textbook method written on Commons.
 */
final class GammaSuite implements Suite {
  private static final String TEXTBOOK = "Textbook formula";

  private final List<Comparison> rows = new ArrayList<>();

  @Override
  public List<Comparison> comparisons() {
    rows.clear();
    gammas();
    betas();
    ratios();
    vonMises();
    dirichlet("Dirichlet(2 x 10)", 2);
    dirichlet("Dirichlet(0.1 x 10)", 0.1);
    slowest();
    return List.copyOf(rows);
  }

  private void gammas() {
    Gamma gamma = Gamma.ofShapeScale(2.5, 1);
    GammaDistribution peer = GammaDistribution.of(2.5, 1);
    draws("Gamma(2.5)", 2, gamma, peerGamma(2.5, 1)::sample);
    draws("Gamma(0.3)", 2, Gamma.ofShapeScale(0.3, 1), peerGamma(0.3, 1)::sample);
    rows.add(Sampling.logProb("Gamma(2.5)", 4, gamma, peer::logDensity));
    rows.add(
        Sampling.logProb(
            "Gamma(1000)",
            4,
            Gamma.ofShapeScale(1000, 1),
            GammaDistribution.of(1000, 1)::logDensity));
    singles("Gamma(2.5)", gamma, peer);

    draws("ChiSquared(10)", 2, ChiSquared.of(10), peerGamma(5, 2)::sample);
    rows.add(
        Sampling.logProb(
            "ChiSquared(10)", 1, ChiSquared.of(10), ChiSquaredDistribution.of(10)::logDensity));

    InverseGamma inverse = InverseGamma.ofShapeScale(2.5, 1);
    ContinuousSampler sampler = peerGamma(2.5, 1);
    draws("InverseGamma(2.5)", 2, inverse, () -> 1 / sampler.sample());
    rows.add(
        Sampling.logProb(
            "InverseGamma(2.5)", 1, inverse, x -> peer.logDensity(1 / x) - 2 * Math.log(x)));
  }

  private void betas() {
    Beta beta = Beta.of(2, 5);
    BetaDistribution peer = BetaDistribution.of(2, 5);
    draws("Beta(2, 5)", 5, beta, ChengBetaSampler.of(Sampling.peerSource(), 2, 5)::sample);
    draws(
        "Beta(0.2, 0.2)",
        2,
        Beta.of(0.2, 0.2),
        ChengBetaSampler.of(Sampling.peerSource(), 0.2, 0.2)::sample);
    rows.add(Sampling.logProb("Beta(2, 5)", 1, beta, peer::logDensity));
    singles("Beta(2, 5)", beta, peer);
  }

  private void ratios() {
    draws("StudentT(5)", 2, StudentT.of(5), TSampler.of(Sampling.peerSource(), 5)::sample);
    rows.add(Sampling.logProb("StudentT(5)", 1, StudentT.of(5), TDistribution.of(5)::logDensity));
    singles("StudentT(5)", StudentT.of(5), TDistribution.of(5));

    // Commons Statistics draws F by inversion; a ratio of its gamma draws is far faster.
    FisherSnedecor f = FisherSnedecor.of(5, 10);
    ContinuousSampler above = peerGamma(2.5, 1 / 2.5);
    ContinuousSampler below = peerGamma(5, 1 / 5.0);
    draws("FisherSnedecor(5, 10)", 2, f, () -> above.sample() / below.sample());
    rows.add(Sampling.logProb("FisherSnedecor(5, 10)", 1, f, FDistribution.of(5, 10)::logDensity));
    singles("FisherSnedecor(5, 10)", f, FDistribution.of(5, 10));
  }

  private void vonMises() {
    VonMises ours = VonMises.of(0, 4);
    draws("VonMises(4)", 2, ours, bestFisher(Sampling.peerSource(), 4));
    double[] points = Sampling.points(ours);
    double[] out = new double[points.length];
    double constant = ours.logProb(0) - 4;
    rows.add(
        new Comparison("VonMises(4) logProb", 1, out.length)
            .oursFilling(() -> ours.logProb(points, out))
            .peerFilling(
                TEXTBOOK,
                () -> {
                  for (int i = 0; i < out.length; i++) {
                    out[i] = constant + 4 * Math.cos(points[i]);
                  }
                }));
  }

  private void dirichlet(String name, double alpha) {
    int dimension = 10;
    double[] alphas = new double[dimension];
    Arrays.fill(alphas, alpha);
    Dirichlet ours = Dirichlet.of(alphas);
    DirichletSampler peer = DirichletSampler.of(Sampling.peerSource(), alphas);
    double[] flat = new double[LONG / dimension * dimension];
    rows.add(
        new Comparison(name + " fill", 2, flat.length)
            .oursFilling(Sfc64.of(1), rng -> ours.fill(rng, flat))
            .peerFilling(
                Sampling.COMMONS_RNG,
                () -> {
                  for (int at = 0; at < flat.length; at += dimension) {
                    System.arraycopy(peer.sample(), 0, flat, at, dimension);
                  }
                }));
    rows.add(
        new Comparison(name + " single", 1, dimension)
            .ours(Sfc64.of(1), rng -> ours.sample(rng)[0])
            .peer(Sampling.COMMONS_RNG, () -> peer.sample()[0]));

    double[] scores = new double[1024];
    double[] points = new double[scores.length * dimension];
    ours.fill(Sfc64.of(2), points);
    double constant = LogGamma.value(dimension * alpha) - dimension * LogGamma.value(alpha);
    rows.add(
        new Comparison(name + " logProb", 1, points.length)
            .oursFilling(() -> ours.logProb(points, scores))
            .peerFilling(
                TEXTBOOK,
                () -> {
                  for (int row = 0; row < scores.length; row++) {
                    double score = constant;
                    for (int i = 0; i < dimension; i++) {
                      score += (alphas[i] - 1) * Math.log(points[row * dimension + i]);
                    }
                    scores[row] = score;
                  }
                }));
  }

  /**
   * The slowest calls known: the longest continued fraction, and searches that the first guess does
   * not help. The peer is the time that any call is allowed.
   */
  private void slowest() {
    Beta beta = Beta.of(9.9e6, 1e9);
    StudentT student = StudentT.of(1e-11);
    VonMises vonMises = VonMises.of(0, 1e-150);
    withinBudget("Beta(9.9e6, 1e9) median", () -> beta.quantile(0.5));
    withinBudget("StudentT(1e-11) quantile", () -> student.quantile(0.09));
    withinBudget("VonMises(1e-150) quantile", () -> vonMises.quantile(1e-115));
  }

  private void withinBudget(String name, DoubleSupplier call) {
    rows.add(
        new Comparison("Slowest " + name, 1, 1)
            .ours(call)
            .peerFilling("50 ms", () -> LockSupport.parkNanos(50_000_000)));
  }

  private void draws(String name, double target, ContinuousDistribution ours, DoubleSupplier peer) {
    rows.addAll(Sampling.draws(name, target, ours, peer));
  }

  private void singles(
      String name,
      ContinuousDistribution ours,
      org.apache.commons.statistics.distribution.ContinuousDistribution peer) {
    single(name + " single logProb", 0.4, ours::logProb, peer::logDensity);
    single(name + " single cdf", 0.4, ours::cdf, peer::cumulativeProbability);
    single(name + " single quantile", 0.4, ours::quantile, peer::inverseCumulativeProbability);
  }

  private void single(
      String name, double argument, DoubleUnaryOperator ours, DoubleUnaryOperator peer) {
    double[] held = {argument}; // read from memory, so that the JIT cannot fold the call
    rows.add(
        new Comparison(name, 1, 1)
            .ours(() -> ours.applyAsDouble(held[0]))
            .peer(Sampling.COMMONS_STATISTICS, () -> peer.applyAsDouble(held[0])));
  }

  private static ContinuousSampler peerGamma(double shape, double scale) {
    return AhrensDieterMarsagliaTsangGammaSampler.of(Sampling.peerSource(), shape, scale);
  }

  /** Returns the sampler of Best and Fisher (1979), which NumPy and PyTorch use. */
  static DoubleSupplier bestFisher(UniformRandomProvider rng, double concentration) {
    double tau = 1 + Math.sqrt(1 + 4 * concentration * concentration);
    double rho = (tau - Math.sqrt(2 * tau)) / (2 * concentration);
    double r = (1 + rho * rho) / (2 * rho);
    return () -> {
      while (true) {
        double angle = Math.PI * (2 * rng.nextDouble() - 1);
        double z = Math.cos(angle);
        double f = (1 + r * z) / (r + z);
        double c = concentration * (r - f);
        double u = rng.nextDouble();
        if (c * (2 - c) > u || Math.log(c / u) + 1 >= c) {
          return Math.copySign(Math.acos(f), angle);
        }
      }
    };
  }
}
