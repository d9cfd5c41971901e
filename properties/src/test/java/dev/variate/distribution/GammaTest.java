package dev.variate.distribution;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.variate.UniformSource;
import dev.variate.properties.Laws;
import java.util.Arrays;
import java.util.stream.DoubleStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class GammaTest extends ShapeFamilyContract<Gamma> {
  @Override
  protected Arbitrary<Gamma> distributions() {
    return Arbitraries.oneOf(
        Combinators.combine(shapes(), scales()).as(Gamma::ofShapeRate),
        Combinators.combine(shapes(), scales()).as(Gamma::ofShapeScale));
  }

  @Example
  void badParametersAreRefused() {
    assertRefused("shape", shape -> Gamma.ofShapeRate(shape, 1), BAD_SHAPES);
    assertRefused("rate", rate -> Gamma.ofShapeRate(1, rate), BAD_SCALES);
    assertRefused("scale", scale -> Gamma.ofShapeScale(1, scale), BAD_SCALES);
  }

  @Example
  void rateAndScaleComeBackAsGiven() {
    assertEquals(49, Gamma.ofShapeRate(2, 49).getRate());
    assertEquals(49, Gamma.ofShapeScale(2, 49).getScale());
    assertEquals(Gamma.ofShapeRate(2, 0.25), Gamma.ofShapeScale(2, 4));
  }

  @Example
  void densityAtZeroFollowsTheShape() {
    assertEquals(Double.POSITIVE_INFINITY, Gamma.ofShapeRate(0.5, 3).logProb(0));
    Laws.assertClose(Math.log(3), Gamma.ofShapeRate(1, 3).logProb(0), 1e-15);
    assertEquals(Double.NEGATIVE_INFINITY, Gamma.ofShapeRate(1e9, 3).logProb(0));
  }

  @Example
  void logOfATinyShapesDrawIsFiniteAndHasItsMean() {
    Gamma gamma = Gamma.ofShapeScale(0.001, 1);
    UniformSource rng = source(1);
    double[] logs = DoubleStream.generate(() -> gamma.sampleLog(rng)).limit(250_000).toArray();
    assertTrue(Arrays.stream(logs).allMatch(Double::isFinite));
    Laws.assertEstimates(
        "mean log",
        -1000.5755719318103,
        Arrays.stream(logs).average().orElseThrow(),
        1000 / Math.sqrt(logs.length));
  }

  @Property(seed = Laws.SEED)
  void sampleLogIsTheLogOfTheSameDraw(@ForAll(ANY) Gamma gamma, @ForAll long seed) {
    Laws.assertRelative(gamma.sample(source(seed)), Math.exp(gamma.sampleLog(source(seed))), 1e-12);
  }
}
