package dev.variate.distribution;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.variate.properties.Laws;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Example;

class FisherSnedecorTest extends ShapeFamilyContract<FisherSnedecor> {
  @Override
  protected Arbitrary<FisherSnedecor> distributions() {
    return Combinators.combine(shapes(), shapes()).as(FisherSnedecor::of);
  }

  @Example
  void badParametersAreRefused() {
    assertRefused("df1", df -> FisherSnedecor.of(df, 1), BAD_SHAPES);
    assertRefused("df2", df -> FisherSnedecor.of(1, df), BAD_SHAPES);
  }

  @Example
  void quantileCloseToZeroKeepsItsDigits() {
    Laws.assertRelative(
        3.130408345810686e-15, FisherSnedecor.of(0.10006, 1.51904).quantile(0.16038), 1e-12);
  }

  @Example
  void densityAtZeroFollowsTheNumerator() {
    assertEquals(Double.POSITIVE_INFINITY, FisherSnedecor.of(1, 7).logProb(0));
    assertEquals(0, FisherSnedecor.of(2, 7).logProb(0));
    assertEquals(Double.NEGATIVE_INFINITY, FisherSnedecor.of(3, 7).logProb(0));
  }
}
