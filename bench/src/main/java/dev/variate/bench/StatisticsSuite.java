package dev.variate.bench;

import dev.variate.random.NormalSamplers;
import dev.variate.random.Sfc64;
import dev.variate.stats.Covariance;
import dev.variate.stats.Histogram;
import dev.variate.stats.Moments;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.statistics.descriptive.Variance;
import org.hipparchus.stat.StatUtils;
import org.hipparchus.stat.fitting.EmpiricalDistribution;

final class StatisticsSuite implements Suite {
  private static final String HIPPARCHUS = "Hipparchus";

  private final double[] values = NormalSamplers.ziggurat().sample(Sfc64.of(1), LONG);

  @Override
  public List<Comparison> comparisons() {
    return List.of(
        variance("Variance of an array", 3, values),
        variance("Variance of 16", 1, Arrays.copyOf(values, SHORT)),
        new Comparison("Variance streamed", 1, LONG)
            .ours(this::streamed)
            .peer(Sampling.COMMONS_STATISTICS, this::streamedByCommons),
        covariance(4),
        covariance(128),
        new Comparison("Histogram of 50 bins", 2, LONG)
            .ours(() -> (double) Histogram.of(values, 50).getCount())
            .peerFilling(HIPPARCHUS, () -> new EmpiricalDistribution(50).load(values)));
  }

  private static Comparison variance(String name, double target, double[] values) {
    return new Comparison(name, target, values.length)
        .ours(() -> Moments.of(values).getSampleVariance())
        .peer(Sampling.COMMONS_STATISTICS, () -> Variance.of(values).getAsDouble())
        .peer(HIPPARCHUS, () -> StatUtils.variance(values));
  }

  private double streamed() {
    Moments moments = new Moments();
    for (double value : values) {
      moments.add(value);
    }
    return moments.getSampleVariance();
  }

  private double streamedByCommons() {
    Variance variance = Variance.create();
    for (double value : values) {
      variance.accept(value);
    }
    return variance.getAsDouble();
  }

  private Comparison covariance(int dimension) {
    double[][] rows = new double[LONG / dimension][];
    Arrays.setAll(rows, i -> Arrays.copyOfRange(values, i * dimension, (i + 1) * dimension));
    return new Comparison("Covariance in " + dimension + " dimensions", 2, rows.length)
        .ours(() -> Covariance.of(rows).getSampleCovariance()[0][0])
        .peer(
            HIPPARCHUS,
            () ->
                new org.hipparchus.stat.correlation.Covariance(rows)
                    .getCovarianceMatrix()
                    .getEntry(0, 0));
  }
}
