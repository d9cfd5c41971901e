package dev.variate.init;

import static java.util.Objects.requireNonNull;

import dev.variate.Distribution;
import dev.variate.distribution.Normal;
import dev.variate.distribution.TruncatedNormal;
import dev.variate.distribution.Uniform;
import dev.variate.internal.Checks;

/** Weights of mean 0 and variance {@code gain^2 / fan}. */
record VarianceScaling(Family family, FanMode mode, double gain, Layout layout)
    implements Elementwise {
  /** The sd of a standard normal cut to [-2, 2]. */
  private static final double SD_AFTER_CUT = 0.8796256610342398;

  enum Family {
    UNIFORM,
    NORMAL,
    NORMAL_CUT_AT_TWO_SDS
  }

  VarianceScaling {
    requireNonNull(family, "family");
    requireNonNull(mode, "mode");
    requireNonNull(layout, "layout");
    Checks.positive("Initializers: gain", gain);
  }

  @Override
  public Distribution distributionFor(Shape shape) {
    double sd = sd(shape);
    return switch (family) {
      case UNIFORM -> Uniform.of(-Math.sqrt(3) * sd, Math.sqrt(3) * sd);
      case NORMAL -> Normal.of(0, sd);
      case NORMAL_CUT_AT_TWO_SDS -> {
        double before = sd / SD_AFTER_CUT;
        yield TruncatedNormal.of(0, before, -2 * before, 2 * before);
      }
    };
  }

  @Override
  public WeightInitializer withLayout(Layout layout) {
    return new VarianceScaling(family, mode, gain, layout);
  }

  /** Each expression rounds as PyTorch's does, so that uniform weights match to the last bit. */
  private double sd(Shape shape) {
    double fanIn = shape.fanIn(layout);
    double fanOut = shape.fanOut(layout);
    return switch (mode) {
      case FAN_IN -> gain / Math.sqrt(fanIn);
      case FAN_OUT -> gain / Math.sqrt(fanOut);
      case FAN_AVERAGE -> gain * Math.sqrt(2 / (fanIn + fanOut));
    };
  }
}
