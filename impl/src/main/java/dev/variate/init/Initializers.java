package dev.variate.init;

import dev.variate.distribution.Normal;
import dev.variate.distribution.TruncatedNormal;
import dev.variate.distribution.Uniform;
import dev.variate.init.VarianceScaling.Family;
import dev.variate.internal.Checks;

/**
 * The usual weight initializers. They read a shape as (out, in, kernel...) unless given another
 * {@link WeightInitializer#withLayout layout}. Every sd, gain and scale must be positive and
 * finite.
 *
 * <p>The source decides whose numbers come out: {@code Pcg32} gives the cross-language weights,
 * {@code Torch.manualSeed} those of {@code torch.nn.init}, and {@code Sfc64} the fastest.
 */
public final class Initializers {
  private Initializers() {}

  /** Returns normal weights of mean 0. */
  public static WeightInitializer normal(double sd) {
    return normal(0, sd);
  }

  /** Returns normal weights. */
  public static WeightInitializer normal(double mean, double sd) {
    return new Unscaled(Normal.of(mean, sd));
  }

  /** Returns weights uniform on [low, high). */
  public static WeightInitializer uniform(double low, double high) {
    return new Unscaled(Uniform.of(low, high));
  }

  /** Returns normal weights cut to [low, high]. The mean and sd are those before the cut. */
  public static WeightInitializer truncatedNormalAbsolute(
      double mean, double sd, double low, double high) {
    return new Unscaled(TruncatedNormal.of(mean, sd, low, high));
  }

  /** Returns normal weights cut at {@code sds} times the sd on each side of the mean. */
  public static WeightInitializer truncatedNormalInSds(double mean, double sd, double sds) {
    double reach =
        Checks.positive("Initializers: sd", sd) * Checks.positive("Initializers: sds", sds);
    return truncatedNormalAbsolute(mean, sd, mean - reach, mean + reach);
  }

  /**
   * Returns uniform weights of variance {@code 2 gain^2 / (fanIn + fanOut)} (Glorot and Bengio
   * 2010).
   */
  public static WeightInitializer xavierUniform(double gain) {
    return scaled(Family.UNIFORM, FanMode.FAN_AVERAGE, gain);
  }

  /** Returns normal weights of variance {@code 2 gain^2 / (fanIn + fanOut)}. */
  public static WeightInitializer xavierNormal(double gain) {
    return scaled(Family.NORMAL, FanMode.FAN_AVERAGE, gain);
  }

  /** Returns uniform weights of variance {@code gain^2 / fan} (He et al. 2015). */
  public static WeightInitializer kaimingUniform(FanMode mode, double gain) {
    return scaled(Family.UNIFORM, mode, gain);
  }

  /** Returns normal weights of variance {@code gain^2 / fan}. */
  public static WeightInitializer kaimingNormal(FanMode mode, double gain) {
    return scaled(Family.NORMAL, mode, gain);
  }

  /** Returns uniform weights of variance {@code 1 / fanIn} (LeCun et al. 1998). */
  public static WeightInitializer lecunUniform() {
    return varianceScalingUniform(FanMode.FAN_IN, 1);
  }

  /** Returns normal weights of variance {@code 1 / fanIn}, with no cut. */
  public static WeightInitializer lecunNormal() {
    return varianceScalingNormal(FanMode.FAN_IN, 1);
  }

  /**
   * Returns truncated weights of variance {@code 1 / fanIn}: Keras's and JAX's {@code
   * lecun_normal}.
   */
  public static WeightInitializer lecunNormalCutAtTwoSds() {
    return varianceScalingNormalCutAtTwoSds(FanMode.FAN_IN, 1);
  }

  /** Returns uniform weights of variance {@code scale / fan}. */
  public static WeightInitializer varianceScalingUniform(FanMode mode, double scale) {
    return scaled(Family.UNIFORM, mode, gainOf(scale));
  }

  /** Returns normal weights of variance {@code scale / fan}. */
  public static WeightInitializer varianceScalingNormal(FanMode mode, double scale) {
    return scaled(Family.NORMAL, mode, gainOf(scale));
  }

  /**
   * Returns weights from a normal cut at two of its sds, and widened so that the variance after the
   * cut is {@code scale / fan}.
   */
  public static WeightInitializer varianceScalingNormalCutAtTwoSds(FanMode mode, double scale) {
    return scaled(Family.NORMAL_CUT_AT_TWO_SDS, mode, gainOf(scale));
  }

  /**
   * Returns gain times a Haar-distributed matrix with orthonormal rows, or columns if those are
   * fewer (Saxe et al. 2014). The outputs make one side of the matrix, and all other dimensions the
   * other. It works in at most 16 bytes per weight, for a time proportional to the number of
   * weights times the shorter side.
   */
  public static WeightInitializer orthogonal(double gain) {
    return new Orthogonal(gain, Layout.OUTPUT_FIRST);
  }

  private static WeightInitializer scaled(Family family, FanMode mode, double gain) {
    return new VarianceScaling(family, mode, gain, Layout.OUTPUT_FIRST);
  }

  private static double gainOf(double scale) {
    return Math.sqrt(Checks.positive("Initializers: scale", scale));
  }
}
