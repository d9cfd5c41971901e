package dev.variate.distribution;

import static dev.variate.properties.Parameters.magnitudes;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.variate.random.NormalSamplers;
import dev.variate.random.Pcg32;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import org.apache.commons.statistics.distribution.FoldedNormalDistribution;

class HalfNormalTest extends FittedFamily<HalfNormal> {
  @Override
  protected Arbitrary<HalfNormal> distributions() {
    return magnitudes(1e-300, 1e300).map(HalfNormal::of);
  }

  @Override
  double[][] ordinary() {
    return new double[][] {{1.5}, {0.01}};
  }

  @Override
  HalfNormal of(double[] p) {
    return HalfNormal.of(p[0]);
  }

  @Override
  FoldedNormalDistribution commons(double[] p) {
    return FoldedNormalDistribution.of(0, p[0]);
  }

  @Override
  HalfNormal fit(double[] values) {
    return HalfNormal.fit(values);
  }

  @Override
  HalfNormal fit(double[] values, double[] weights) {
    return HalfNormal.fit(values, weights);
  }

  @Example
  void floatsAreTheSizesOfTheZigguratsFloats() {
    float[] normals = new float[1000];
    NormalSamplers.ziggurat().fill(Pcg32.of(0), normals);
    float[] sizes = new float[normals.length];
    HalfNormal.of(2).fill(Pcg32.of(0), sizes);
    for (int i = 0; i < sizes.length; i++) {
      assertEquals(2 * Math.abs(normals[i]), sizes[i]);
    }
  }

  @Example
  void refusesBadParameters() {
    assertRefusesAllButPositive("scale", HalfNormal::of);
    assertRefused("values[1]", x -> HalfNormal.fit(new double[] {1, x, 2}), -1);
  }
}
