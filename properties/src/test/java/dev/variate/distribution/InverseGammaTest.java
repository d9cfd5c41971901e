package dev.variate.distribution;

import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Example;

class InverseGammaTest extends ShapeFamilyContract<InverseGamma> {
  @Override
  protected Arbitrary<InverseGamma> distributions() {
    return Combinators.combine(shapes(), scales()).as(InverseGamma::ofShapeScale);
  }

  @Example
  void badParametersAreRefused() {
    assertRefused("shape", shape -> InverseGamma.ofShapeScale(shape, 1), BAD_SHAPES);
    assertRefused("scale", scale -> InverseGamma.ofShapeScale(1, scale), BAD_SCALES);
  }
}
