package dev.variate.bench;

import static dev.variate.bench.Sampling.COMMONS_RNG;
import static dev.variate.bench.Sampling.peerSource;

import dev.variate.DiscreteDistribution;
import dev.variate.distribution.Bernoulli;
import dev.variate.distribution.Binomial;
import dev.variate.distribution.Categorical;
import dev.variate.distribution.DiscreteUniform;
import dev.variate.distribution.Geometric;
import dev.variate.distribution.Hypergeometric;
import dev.variate.distribution.Information;
import dev.variate.distribution.Multinomial;
import dev.variate.distribution.NegativeBinomial;
import dev.variate.distribution.OneHotCategorical;
import dev.variate.distribution.Poisson;
import dev.variate.distribution.Zipf;
import dev.variate.random.Sfc64;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleSupplier;
import java.util.function.IntSupplier;
import java.util.function.IntToDoubleFunction;
import java.util.function.Supplier;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.distribution.AliasMethodDiscreteSampler;
import org.apache.commons.rng.sampling.distribution.DiscreteSampler;
import org.apache.commons.rng.sampling.distribution.GuideTableDiscreteSampler;
import org.apache.commons.rng.sampling.distribution.MarsagliaTsangWangDiscreteSampler;
import org.apache.commons.rng.sampling.distribution.PoissonSampler;
import org.apache.commons.statistics.distribution.BinomialDistribution;
import org.apache.commons.statistics.distribution.GeometricDistribution;
import org.apache.commons.statistics.distribution.HypergeometricDistribution;
import org.apache.commons.statistics.distribution.PascalDistribution;
import org.apache.commons.statistics.distribution.PoissonDistribution;
import org.apache.commons.statistics.distribution.UniformDiscreteDistribution;
import org.apache.commons.statistics.distribution.ZipfDistribution;

/** The families over ints and over counts of classes. */
final class DiscreteSuite implements Suite {
  private static final int MAX = Integer.MAX_VALUE;

  /** The longest that any call may take. */
  private static final long BUDGET_NANOS = 50_000_000;

  private final List<Comparison> rows = new ArrayList<>();

  @Override
  public List<Comparison> comparisons() {
    rows.clear();
    counts();
    classes();
    thirtyBitTables();
    freshDraws();
    slowest();
    return List.copyOf(rows);
  }

  private void counts() {
    UniformRandomProvider rng = peerSource();
    family(
        "Bernoulli(0.3)",
        2,
        Bernoulli.of(0.3),
        () -> rng.nextDouble() < 0.3 ? 1 : 0,
        BinomialDistribution.of(1, 0.3)::logProbability);
    family("Binomial(100, 0.3)", 50, Binomial.of(100, 0.3), BinomialDistribution.of(100, 0.3));
    family("Binomial(10000, 0.3)", 2, Binomial.of(10000, 0.3), BinomialDistribution.of(10000, 0.3));
    for (int rate : new int[] {3, 30, 50, 1000}) {
      family(
          "Poisson(" + rate + ")",
          rate == 30 ? 5 : 2,
          Poisson.of(rate),
          PoissonDistribution.of(rate));
    }
    family("Geometric(0.3)", 2, Geometric.of(0.3), GeometricDistribution.of(0.3));
    family(
        "NegativeBinomial(5, 0.4)", 2, NegativeBinomial.of(5, 0.4), PascalDistribution.of(5, 0.4));
    family(
        "NegativeBinomial(5, 0.01)",
        2,
        NegativeBinomial.of(5, 0.01),
        PascalDistribution.of(5, 0.01));
    family(
        "Hypergeometric(500, 50, 100)",
        2,
        Hypergeometric.of(500, 50, 100),
        HypergeometricDistribution.of(500, 50, 100));
    family(
        "Hypergeometric(2000, 500, 400)",
        2,
        Hypergeometric.of(2000, 500, 400),
        HypergeometricDistribution.of(2000, 500, 400));
    family("Zipf(50000, 1.1)", 2, Zipf.of(50000, 1.1), ZipfDistribution.of(50000, 1.1));
    family(
        "DiscreteUniform(1, 1000)",
        2,
        DiscreteUniform.ofClosed(1, 1000),
        UniformDiscreteDistribution.of(1, 1000));
  }

  private void classes() {
    Categorical thousand = categorical(1000);
    double[] probs = thousand.getProbs();
    // Commons has no categorical, one-hot or multinomial distribution, so these are plain loops.
    family(
        "Categorical(1000)",
        2,
        thousand,
        AliasMethodDiscreteSampler.of(peerSource(), probs)::sample,
        k -> Math.log(probs[k]));
    Categorical ten = categorical(10);
    DiscreteSampler alias = AliasMethodDiscreteSampler.of(peerSource(), ten.getProbs());
    double[] out = new double[10 * 1024];
    for (int n : new int[] {1, 100, 10_000}) {
      var ours = n == 1 ? OneHotCategorical.of(ten) : Multinomial.of(n, ten);
      rows.add(
          new Comparison(
                  (n == 1 ? "OneHotCategorical(10)" : "Multinomial(" + n + ", 10)") + " fill",
                  2,
                  out.length / 10)
              .oursFilling(Sfc64.of(1), rng -> ours.fill(rng, out))
              .peerFilling(COMMONS_RNG, () -> tally(alias, n, 10, out)));
    }
  }

  /** These samplers of Commons RNG round each probability to 30 bits, so they are not exact. */
  private void thirtyBitTables() {
    rows.add(
        Sampling.draws(
                "Poisson(30) beside a 30-bit table",
                1,
                Poisson.of(30),
                MarsagliaTsangWangDiscreteSampler.Poisson.of(peerSource(), 30)::sample)
            .get(0));
    rows.add(
        Sampling.draws(
                "Binomial(100, 0.3) beside a 30-bit table",
                1,
                Binomial.of(100, 0.3),
                MarsagliaTsangWangDiscreteSampler.Binomial.of(peerSource(), 100, 0.3)::sample)
            .get(0));
  }

  /** A distribution built for one draw, as when its parameter changes with every example. */
  private void freshDraws() {
    UniformRandomProvider rng = peerSource();
    for (int rate : new int[] {3, 1000}) {
      fresh(
          "Poisson(" + rate + ")",
          () -> Poisson.of(rate),
          () -> PoissonSampler.of(rng, rate).sample());
    }
    double[] probs = categorical(1000).getProbs();
    fresh(
        "Categorical(1000)",
        () -> Categorical.of(probs),
        () -> GuideTableDiscreteSampler.of(rng, probs).sample());
  }

  /** The slowest calls known. Commons takes seconds or more on most, so the peer is the budget. */
  private void slowest() {
    Hypergeometric widest = Hypergeometric.of(MAX, MAX / 2, MAX / 2);
    withinBudget("Hypergeometric quantile", () -> widest.quantile(1e-300) + widest.quantile(0.499));
    withinBudget(
        "Hypergeometric KL",
        () -> Information.kl(widest, Hypergeometric.of(MAX, MAX / 2 + 1, MAX / 2)));
    withinBudget(
        "Binomial KL", () -> Information.kl(Binomial.of(MAX - 1, 0.5), Binomial.of(MAX, 0.5)));
    withinBudget("Poisson quantile", () -> Poisson.of(2.147e9).quantile(1e-300));
    withinBudget("NegativeBinomial entropy", () -> NegativeBinomial.of(1e-3, 2e-8).getEntropy());
    withinBudget("NegativeBinomial quantile", () -> NegativeBinomial.of(0.5, 2e-8).quantile(0.999));
    withinBudget("Zipf entropy", () -> Zipf.of(MAX, 1.01).getEntropy());
    withinBudget("Zipf quantile", () -> Zipf.of(MAX, 1.01).quantile(0.9));
  }

  private void family(
      String name,
      double target,
      DiscreteDistribution ours,
      org.apache.commons.statistics.distribution.DiscreteDistribution peer) {
    family(name, target, ours, peer.createSampler(peerSource())::sample, peer::logProbability);
  }

  private void family(
      String name,
      double target,
      DiscreteDistribution ours,
      IntSupplier draw,
      IntToDoubleFunction logProb) {
    rows.addAll(Sampling.draws(name, target, ours, draw));
    rows.add(Sampling.logProb(name, 1, ours, logProb));
  }

  private void fresh(String name, Supplier<DiscreteDistribution> ours, DoubleSupplier peer) {
    rows.add(
        new Comparison(name + " build and draw", 1, 1)
            .ours(Sfc64.of(1), rng -> ours.get().sample(rng))
            .peer(COMMONS_RNG, peer));
  }

  private void withinBudget(String name, DoubleSupplier call) {
    rows.add(
        new Comparison("Slowest " + name, 1, 1)
            .ours(call)
            .peerFilling("50 ms", DiscreteSuite::spendBudget));
  }

  private static void spendBudget() {
    for (long end = System.nanoTime() + BUDGET_NANOS; System.nanoTime() < end; ) {
      Thread.onSpinWait();
    }
  }

  static Categorical categorical(int classes) {
    double[] weights = new double[classes];
    Sfc64.of(3).fillUniform(weights);
    return Categorical.ofWeights(weights);
  }

  private static void tally(DiscreteSampler sampler, int n, int classes, double[] out) {
    Arrays.fill(out, 0);
    for (int row = 0; row < out.length; row += classes) {
      for (int i = 0; i < n; i++) {
        out[row + sampler.sample()]++;
      }
    }
  }
}
