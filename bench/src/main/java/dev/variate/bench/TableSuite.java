package dev.variate.bench;

import dev.variate.random.Sfc64;
import dev.variate.rv.ProbabilityTable;
import java.util.List;
import java.util.SplittableRandom;
import org.apache.commons.rng.sampling.distribution.AliasMethodDiscreteSampler;
import org.apache.commons.rng.sampling.distribution.DiscreteSampler;

/** Draws from a table of 1000 values, against an alias table that indexes them. */
final class TableSuite implements Suite {
  private final double[] values = new SplittableRandom(1).doubles(1000).toArray();
  private final double[] weights = new SplittableRandom(2).doubles(1000).toArray();
  private final ProbabilityTable table = ProbabilityTable.ofCounts(values, weights);
  private final DiscreteSampler alias =
      AliasMethodDiscreteSampler.of(Sampling.peerSource(), weights);

  @Override
  public List<Comparison> comparisons() {
    return List.of(
        fill("ProbabilityTable fill", 2, new double[LONG]),
        fill("ProbabilityTable fill 16", 1, new double[SHORT]),
        new Comparison("ProbabilityTable single", 1, 1)
            .ours(Sfc64.of(1), table::sample)
            .peer(Sampling.COMMONS_RNG, this::peerDraw));
  }

  private double peerDraw() {
    return values[alias.sample()];
  }

  private Comparison fill(String name, double target, double[] out) {
    return new Comparison(name, target, out.length)
        .oursFilling(Sfc64.of(1), rng -> table.fill(rng, out))
        .peerFilling(Sampling.COMMONS_RNG, out, this::peerDraw);
  }
}
