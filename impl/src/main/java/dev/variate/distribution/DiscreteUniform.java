package dev.variate.distribution;

import dev.variate.UniformSource;
import dev.variate.internal.Checks;
import dev.variate.internal.Portable;
import dev.variate.random.Sfc64;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Each int from low to high, both included, with the same probability.
 *
 * <p>A draw is low plus the source's {@code below} of the number of values.
 */
public final class DiscreteUniform extends AbstractDiscreteDistribution {
  private static final long serialVersionUID = 1;

  /** Below this length, a second pass to add the lower bound would show in the time. */
  private static final int FEW = 64;

  private final int low;
  private final int high;
  private final transient long size;
  private final transient double logMass;

  private DiscreteUniform(int low, int high) {
    this.low = low;
    this.high = high;
    size = (long) high - low + 1;
    logMass = 0 - Portable.log((double) size);
  }

  /** Returns the distribution from low to high, both included. */
  public static DiscreteUniform ofClosed(int low, int high) {
    if (low > high) {
      throw Checks.refusal("DiscreteUniform: low", "not exceed high " + high, low);
    }
    return new DiscreteUniform(low, high);
  }

  /** Returns the maximum-likelihood fit: from the least value to the greatest. */
  public static DiscreteUniform fit(int[] values) {
    return fit(values, null);
  }

  /** Returns the fit to the values of positive weight, or to all for null weights. */
  public static DiscreteUniform fit(int[] values, double @Nullable [] weights) {
    FitData data =
        CountData.of("DiscreteUniform.fit", values, weights, Integer.MIN_VALUE, Integer.MAX_VALUE);
    return ofClosed((int) data.min(), (int) data.max());
  }

  /** Returns the least value. */
  public int getLow() {
    return low;
  }

  /** Returns the greatest value. */
  public int getHigh() {
    return high;
  }

  @Override
  public double getMean() {
    return ((double) low + high) / 2;
  }

  @Override
  public double getVariance() {
    return (double) (size - 1) * (double) (size + 1) / 12;
  }

  @Override
  public double getEntropy() {
    return 0 - logMass;
  }

  @Override
  public double getLowerBound() {
    return low;
  }

  @Override
  public double getUpperBound() {
    return high;
  }

  @Override
  public int sample(UniformSource rng) {
    return low + (int) (rng instanceof Sfc64 fast ? fast.below(size) : rng.below(size));
  }

  @Override
  protected void draw(UniformSource rng, int[] out, int from, int to) {
    if (size > Integer.MAX_VALUE) {
      super.draw(rng, out, from, to);
    } else if (to - from < FEW && rng instanceof Sfc64 fast) {
      drawFew(fast, out, from, to);
    } else {
      rng.fillBelow((int) size, out, from, to);
      for (int i = from; i < to; i++) {
        out[i] += low;
      }
    }
  }

  @Override
  void drawAsDoubles(UniformSource rng, double[] out, int from, int to) {
    if (size <= Integer.MAX_VALUE && rng instanceof Sfc64 fast) {
      Sfc64 local = fast.copy();
      for (int i = from; i < to; i++) {
        out[i] = low + local.below((int) size);
      }
      fast.moveTo(local);
    } else {
      super.drawAsDoubles(rng, out, from, to);
    }
  }

  private void drawFew(Sfc64 rng, int[] out, int from, int to) {
    Sfc64 local = rng.copy();
    for (int i = from; i < to; i++) {
      out[i] = low + local.below((int) size);
    }
    rng.moveTo(local);
  }

  @Override
  protected double logMass(int k) {
    return logMass;
  }

  @Override
  protected void logProbs(double[] points, double[] out) {
    Supports.scoreAlike(points, low, high, logMass, out);
  }

  @Override
  protected double mass(int k) {
    return 1 / (double) size;
  }

  @Override
  protected double massUpTo(int k) {
    return (k + 1.0 - low) / (double) size;
  }

  @Override
  protected double massAbove(int k) {
    return ((double) high - k) / (double) size;
  }

  @Override
  protected boolean isSmooth() {
    return true;
  }

  @Override
  double klWithinFamily(AbstractDistribution q) {
    DiscreteUniform other = (DiscreteUniform) q;
    return other.low <= low && high <= other.high
        ? Math.log1p((double) (other.size - size) / (double) size)
        : Double.POSITIVE_INFINITY;
  }

  @Override
  protected List<Map.Entry<String, Object>> parameters() {
    return List.of(Map.entry("low", low), Map.entry("high", high));
  }

  private Object readResolve() {
    return ofClosed(low, high);
  }
}
