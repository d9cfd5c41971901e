package dev.variate.init;

import dev.variate.Distribution;

/** Weights from the same distribution whatever the shape. */
record Unscaled(Distribution distribution) implements Elementwise {
  @Override
  public Distribution distributionFor(Shape shape) {
    return distribution;
  }

  @Override
  public WeightInitializer withLayout(Layout layout) {
    return this;
  }
}
