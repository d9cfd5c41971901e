package dev.variate.init;

import static java.util.Objects.requireNonNull;

import dev.variate.Distribution;

/** Weights from the same distribution whatever the shape. */
record Unscaled(Distribution distribution) implements Elementwise {
  Unscaled {
    requireNonNull(distribution, "distribution");
  }

  @Override
  public Distribution distributionFor(Shape shape) {
    return distribution;
  }

  @Override
  public WeightInitializer withLayout(Layout layout) {
    return this;
  }
}
