package dev.variate.distribution.kernel;

import dev.variate.UniformSource;
import dev.variate.internal.Block;
import dev.variate.internal.NormalZiggurat;
import dev.variate.random.Sfc64;
import dev.variate.random.kernel.Draws;
import dev.variate.support.Guards;

/**
 * Draws a truncated normal by rejection (Robert 1995, "Simulation of truncated normal variables").
 * Of three proposals it picks one that accepts at least 45% of its tries. A draw is an offset from
 * the mode, so it keeps its digits however far the interval is from the mean.
 */
public final class TruncatedNormalSampler {
  private static final double LEAST_NORMAL_MASS = 0.45;
  private static final int MIN_BATCH = 16;

  /** No ziggurat normal is this large. */
  private static final double OUT_OF_REACH = 64;

  private enum Proposal {
    NORMAL,
    UNIFORM,
    EXPONENTIAL
  }

  private final double mean;
  private final double sd;
  private final double low;
  private final double high;
  private final double mode;
  // The bounds and the mode in standard units.
  private final double lowZ;
  private final double highZ;
  private final double modeZ;
  private final double exponentialMean;
  private final Proposal proposal;

  /** Prepares for checked parameters, given the mass that the uncut normal has in the interval. */
  public TruncatedNormalSampler(double mean, double sd, double low, double high, double mass) {
    this.mean = mean;
    this.sd = sd;
    this.low = low;
    this.high = high;
    mode = clamp(mean);
    lowZ = Math.max((low - mean) / sd, -OUT_OF_REACH);
    highZ = Math.min((high - mean) / sd, OUT_OF_REACH);
    modeZ = (mode - mean) / sd;
    exponentialMean = 2 / (Math.abs(modeZ) + Math.sqrt(modeZ * modeZ + 4));
    if (mass >= LEAST_NORMAL_MASS) {
      proposal = Proposal.NORMAL;
    } else if ((low < mean && mean < high) || drop(Math.abs(modeZ), (high - low) / sd) <= 1) {
      proposal = Proposal.UNIFORM;
    } else {
      proposal = Proposal.EXPONENTIAL;
    }
  }

  /** Returns by how much the standard normal's log density falls from z to z + step. */
  public static double drop(double z, double step) {
    return step * (z + 0.5 * step);
  }

  /** Returns one draw. */
  public double sample(UniformSource rng) {
    if (proposal == Proposal.NORMAL) {
      return fromNormals(rng);
    }
    return proposal == Proposal.UNIFORM ? fromUniforms(rng) : fromExponentials(rng);
  }

  /** Fills a checked range with what single draws would give. */
  public void fill(UniformSource rng, double[] out, int from, int to) {
    if (proposal != Proposal.NORMAL || to - from < MIN_BATCH) {
      for (int i = from; i < to; i++) {
        out[i] = sample(rng);
      }
      return;
    }
    // Never proposing more than are still needed leaves the source where single draws would.
    for (int next = from, barren = 0; next < to; ) {
      int kept =
          rng instanceof Sfc64 fast
              ? proposeUntilRare(fast, out, next, to - next)
              : proposeUntilRare(rng, out, next, Math.min(Block.SIZE, to - next));
      barren = kept == next ? Guards.retry(barren) : 0;
      next = kept;
    }
    if (mean + sd * lowZ < low || mean + sd * highZ > high) { // by rounding alone
      for (int i = from; i < to; i++) {
        out[i] = clamp(out[i]);
      }
    }
  }

  /**
   * Writes from an index those of n normals that are accepted, and returns the next index. It stops
   * after the ziggurat's first rare case, so that the loop has no call.
   */
  private int proposeUntilRare(UniformSource rng, double[] out, int from, int n) {
    int next = from;
    for (int i = 0; i < n; i++) {
      long word = Draws.bits64(rng);
      if (!NormalZiggurat.isCommon(word)) {
        return keepIfAccepted(NormalZiggurat.rare(rng), out, next);
      }
      next = keepIfAccepted(NormalZiggurat.common(word), out, next);
    }
    return next;
  }

  /** Does the same with the state in registers. */
  private int proposeUntilRare(Sfc64 rng, double[] out, int from, int n) {
    Sfc64 local = rng.copy();
    int next = from;
    int i = 0;
    for (; i < n; i++) {
      long word = local.bits64();
      if (!NormalZiggurat.isCommon(word)) {
        break;
      }
      next = keepIfAccepted(NormalZiggurat.common(word), out, next);
    }
    rng.moveTo(local);
    return i < n ? keepIfAccepted(NormalZiggurat.rare(rng), out, next) : next;
  }

  private int keepIfAccepted(double z, double[] out, int next) {
    out[next] = mean + sd * z;
    return next + accepted(z);
  }

  /** Returns 1 from the lower bound up to the upper, by a sign bit: a branch would mispredict. */
  private int accepted(double z) {
    return (int) (Double.doubleToRawLongBits((z - lowZ) * (z - highZ)) >>> 63);
  }

  private double fromNormals(UniformSource rng) {
    for (int rejections = 0; ; rejections = Guards.retry(rejections)) {
      double z = Draws.normal(rng);
      if (accepted(z) == 1) {
        return clamp(mean + sd * z);
      }
    }
  }

  private double fromUniforms(UniformSource rng) {
    for (int rejections = 0; ; rejections = Guards.retry(rejections)) {
      double aboveLow = (high - low) * Draws.uniform(rng);
      if (drop(modeZ, (low - mode + aboveLow) / sd) <= Draws.exponential(rng)) {
        return clamp(low + aboveLow);
      }
    }
  }

  private double fromExponentials(UniformSource rng) {
    for (int rejections = 0; ; rejections = Guards.retry(rejections)) {
      double step = exponentialMean * Draws.exponential(rng);
      double excess = step - exponentialMean;
      if (0.5 * excess * excess <= Draws.exponential(rng) && sd * step <= high - low) {
        return clamp(mode == low ? low + sd * step : high - sd * step);
      }
    }
  }

  private double clamp(double x) {
    return x < low ? low : x > high ? high : x;
  }
}
