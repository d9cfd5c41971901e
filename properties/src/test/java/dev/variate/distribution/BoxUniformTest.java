package dev.variate.distribution;

import static dev.variate.distribution.Matrices.vector;
import static dev.variate.testing.Refusals.assertRefusal;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.variate.properties.Laws;
import dev.variate.properties.MultivariateDistributionContract;
import dev.variate.properties.Parameters;
import dev.variate.stats.Rows;
import java.util.OptionalDouble;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Example;

class BoxUniformTest extends MultivariateDistributionContract<BoxUniform> {
  private static final BoxUniform BOX = BoxUniform.of(vector(1, -1), vector(5, 1));

  @Override
  protected Arbitrary<BoxUniform> distributions() {
    return Combinators.combine(
            Parameters.magnitudes(1e-290, 1e290).list().ofMinSize(1).ofMaxSize(6),
            Parameters.reals(1e12))
        .as((list, shift) -> {
          double[] widths = list.stream().mapToDouble(width -> width).toArray();
          return BoxUniform.of(
              Matrices.map(widths, w -> shift * w), Matrices.map(widths, w -> shift * w + w));
        });
  }

  @Override
  protected void assertPossible(BoxUniform box, double[] draws) {
    double[] lows = box.getLows();
    double[] highs = box.getHighs();
    for (int i = 0; i < draws.length; i++) {
      assertTrue(draws[i] >= lows[i % lows.length] && draws[i] < highs[i % lows.length]);
    }
  }

  @Override
  protected BoxUniform nearby(BoxUniform box) {
    double[] highs = box.getHighs();
    highs[0] += highs[0] - box.getLows()[0];
    return BoxUniform.of(box.getLows(), highs);
  }

  @Override
  protected OptionalDouble entropy(BoxUniform box) {
    return OptionalDouble.of(box.getEntropy());
  }

  @Override
  protected OptionalDouble kl(BoxUniform p, BoxUniform q) {
    return OptionalDouble.of(Information.kl(p, q));
  }

  @Example
  void knownValues() {
    Laws.assertClose(-Math.log(8), BOX.logProb(vector(5, -1)), 1e-15);
    assertEquals(Double.NEGATIVE_INFINITY, BOX.logProb(vector(2, Math.nextUp(1.0))));
    assertArrayEquals(vector(3, 0), BOX.getMean());
    assertArrayEquals(vector(4.0 / 3, 1.0 / 3), BOX.getVariance(), 1e-15);
    assertArrayEquals(vector(2, -0.5), BOX.sample(() -> 0.25));
    Laws.assertClose(Math.log(2), Information.kl(BOX, nearby(BOX)), 1e-15);
    assertEquals(Double.POSITIVE_INFINITY, Information.kl(nearby(BOX), BOX));
  }

  @Example
  void drawsStayBelowTheUpperBound() {
    double top = Math.nextDown(1.0);
    float[] floats = new float[2];
    BoxUniform.of(vector(0, 1), vector(1, 2)).fill(() -> top, floats);
    assertArrayEquals(new float[] {Math.nextDown(1f), Math.nextDown(2f)}, floats);
    BoxUniform extreme =
        BoxUniform.of(vector(Math.nextDown(-1.0), -Double.MAX_VALUE), vector(-1, Double.MAX_VALUE));
    assertPossible(extreme, extreme.sample(() -> top));
    Laws.assertClose((1025 - 52) * Math.log(2), extreme.getEntropy(), 1e-15);
  }

  @Example
  void fits() {
    assertEquals(BOX, BoxUniform.fit(new double[][] {{1, 0}, {5, -1}, {2, 1}}));
    assertEquals(BOX, BoxUniform.fit(vector(1, 1, 5, -1), 2));
    Rows flat = Rows.of(vector(1, 0, 5, 0, 9, 9), 2).withWeights(vector(1, 2, 0));
    assertRefusal("column 1 must vary", () -> BoxUniform.fit(flat));
    assertArrayEquals(BOX.getLows(), BoxUniform.fit(flat, 1.0 / 3).getLows(), 1e-15);
    assertArrayEquals(BOX.getHighs(), BoxUniform.fit(flat, 1.0 / 3).getHighs(), 1e-15);
  }

  @Example
  void badParametersAreRefused() {
    assertRefused(
        "highs[0]",
        high -> BoxUniform.of(vector(0), vector(high)),
        0,
        -1,
        Double.POSITIVE_INFINITY);
    assertRefused(
        "lows[0]", low -> BoxUniform.of(vector(low), vector(1)), Double.NEGATIVE_INFINITY);
    assertRefusal("length", () -> BoxUniform.of(vector(0), vector(1, 1)));
    assertRefusal("empty", () -> BoxUniform.of(vector(), vector()));
  }
}
