package dev.variate.distribution;

import dev.variate.UniformSource;
import dev.variate.distribution.kernel.NormalVectors;
import dev.variate.distribution.kernel.Stretch;
import dev.variate.internal.Checks;
import dev.variate.internal.Linear;
import dev.variate.internal.Stirling;
import dev.variate.random.NormalSamplers;
import dev.variate.stats.Moments;
import dev.variate.stats.Rows;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Independent normal elements, each with a finite mean and a positive, finite standard deviation.
 * The density is the product of theirs, and every operation but {@link #getCovariance()} takes time
 * linear in the dimension.
 *
 * <p>An element is mean + sd z, with z from the source's sampler; a method that draws pairs draws
 * whole pairs per vector. A sampler with a stream of its own for floats is scaled in float. A fit
 * needs each variance to lie within the range of double.
 */
public final class DiagonalNormal extends AbstractMultivariateDistribution {
  private static final long serialVersionUID = 1;

  /** Below this, scaling a normal in float cannot overflow. */
  private static final double FLOAT_LIMIT = 0x1p120;

  private final double[] means;
  private final double[] sds;
  private final transient Stretch stretch;

  // Draws do not need this. Threads may race for it: each would find the same value.
  private transient @Nullable Scoring scoring;

  @SuppressWarnings("ArrayRecordComponent") // never compared or shared
  private record Scoring(double[] inverseSds, double logPeak) {}

  private DiagonalNormal(double[] means, double[] sds) {
    this.means = means;
    this.sds = sds;
    stretch = new Stretch(means, sds, null);
  }

  /** Returns the distribution whose elements have these means and standard deviations. */
  public static DiagonalNormal of(double[] means, double[] sds) {
    Checks.notEmpty("DiagonalNormal: means", means.length);
    Checks.length("DiagonalNormal: sds", sds.length, means.length);
    return new DiagonalNormal(
        Checks.allFinite("DiagonalNormal: means", means.clone()),
        Checks.allPositive("DiagonalNormal: sds", sds.clone()));
  }

  /** Returns the maximum-likelihood fit to points given one per row. */
  public static DiagonalNormal fit(double[][] rows) {
    return fit(Rows.of(rows));
  }

  /** Returns the maximum-likelihood fit to points in a flat row-major array. */
  public static DiagonalNormal fit(double[] flat, int dimension) {
    return fit(Rows.of(flat, dimension));
  }

  /** Returns the maximum-likelihood fit, refusing data with a column that never varies. */
  public static DiagonalNormal fit(Rows data) {
    return fit(data, 0);
  }

  /** Returns the likeliest fit whose variances are at least the floor. */
  public static DiagonalNormal fit(Rows data, double varianceFloor) {
    String name = "DiagonalNormal.fit";
    Checks.nonNegative(name + ": varianceFloor", varianceFloor);
    return fitChecked(name, FitRows.checked(name, data), varianceFloor);
  }

  static DiagonalNormal fitChecked(String name, Rows data, double floor) {
    Moments[] columns = FitRows.columns(data);
    double[] sds = new double[columns.length];
    for (int i = 0; i < sds.length; i++) {
      double variance =
          Checks.finite(name + ": the variance of column " + i, columns[i].getPopulationVariance());
      sds[i] = FitData.flooredSd(name, "column " + i, Math.sqrt(variance), floor);
    }
    return of(Arrays.stream(columns).mapToDouble(Moments::getMean).toArray(), sds);
  }

  @Override
  public int getDimension() {
    return means.length;
  }

  @Override
  public double[] getMean() {
    return means.clone();
  }

  /** Returns the standard deviation of each element. */
  public double[] getStandardDeviation() {
    return sds.clone();
  }

  @Override
  public double[] getVariance() {
    return Arrays.stream(sds).map(sd -> sd * sd).toArray();
  }

  @Override
  public double[][] getCovariance() {
    return diagonal(getVariance());
  }

  /** Returns the entropy in nats. */
  @Override
  public double getEntropy() {
    return means.length / 2.0 - scoring().logPeak;
  }

  @Override
  protected void draw(UniformSource rng, double[] out, int offset) {
    drawAll(rng, out, offset, offset + means.length);
  }

  @Override
  protected void drawAll(UniformSource rng, double[] out, int from, int to) {
    NormalVectors.fill(rng, means.length, out, from, to);
    stretch.apply(out, from, to);
  }

  @Override
  protected void drawAll(UniformSource rng, float[] out, int from, int to) {
    if (NormalVectors.roundsDoubles(rng) || !scalesInFloat()) {
      super.drawAll(rng, out, from, to);
      return;
    }
    NormalSamplers.of(rng).fill(rng, out, from, to);
    for (int start = from; start < to; start += means.length) {
      for (int j = 0; j < means.length; j++) {
        out[start + j] = (float) means[j] + (float) sds[j] * out[start + j];
      }
    }
  }

  @Override
  protected double score(double[] points, int offset) {
    Scoring known = scoring();
    double[] inverseSds = known.inverseSds;
    double squares = 0;
    int j = 0;
    for (; j < means.length - 3; j += 4) {
      double a = (points[offset + j] - means[j]) * inverseSds[j];
      double b = (points[offset + j + 1] - means[j + 1]) * inverseSds[j + 1];
      double c = (points[offset + j + 2] - means[j + 2]) * inverseSds[j + 2];
      double d = (points[offset + j + 3] - means[j + 3]) * inverseSds[j + 3];
      squares += (a * a + b * b) + (c * c + d * d);
    }
    for (; j < means.length; j++) {
      double a = (points[offset + j] - means[j]) * inverseSds[j];
      squares += a * a;
    }
    return squares <= Double.MAX_VALUE ? known.logPeak - squares / 2 : scoreExtreme(points, offset);
  }

  /** A NaN passes through {@link #score} by itself, so no pass has to look for one. */
  @Override
  protected void scoreAll(double[] points, double[] out, int count) {
    for (int i = 0; i < count; i++) {
      out[i] = score(points, i * means.length);
    }
  }

  @Override
  protected List<Map.Entry<String, Object>> parameters() {
    return List.of(Map.entry("means", means), Map.entry("sds", sds));
  }

  @Override
  double klWithinFamily(AbstractDistribution q) {
    return IntStream.range(0, means.length)
        .mapToDouble(i -> Information.kl(element(i), ((DiagonalNormal) q).element(i)))
        .sum();
  }

  /** Serves where a difference, a square or the inverse of an sd overflows. */
  private double scoreExtreme(double[] points, int offset) {
    return IntStream.range(0, means.length)
        .mapToDouble(i -> element(i).logProb(points[offset + i]))
        .sum();
  }

  private boolean scalesInFloat() {
    for (int i = 0; i < sds.length; i++) {
      if (Math.abs(means[i]) + sds[i] >= FLOAT_LIMIT) {
        return false;
      }
    }
    return true;
  }

  private Scoring scoring() {
    Scoring known = scoring;
    if (known == null) {
      known =
          new Scoring(
              Arrays.stream(sds).map(sd -> 1 / sd).toArray(),
              -Linear.sumOfLogs(sds) - sds.length * Stirling.HALF_LOG_TWO_PI);
      scoring = known;
    }
    return known;
  }

  private Normal element(int i) {
    return Normal.of(means[i], sds[i]);
  }

  private Object readResolve() {
    return of(means, sds);
  }
}
