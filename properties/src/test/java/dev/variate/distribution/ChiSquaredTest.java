package dev.variate.distribution;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;

class ChiSquaredTest extends ShapeFamilyContract<ChiSquared> {
  @Override
  protected Arbitrary<ChiSquared> distributions() {
    return shapes().map(ChiSquared::of);
  }

  @Example
  void badParametersAreRefused() {
    assertRefused("df", ChiSquared::of, BAD_SHAPES);
  }

  @Example
  void drawsAreThoseOfItsGamma() {
    assertArrayEquals(
        Gamma.ofShapeScale(1.5, 2).sample(source(1), 100), ChiSquared.of(3).sample(source(1), 100));
  }
}
