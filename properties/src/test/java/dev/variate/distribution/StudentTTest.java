package dev.variate.distribution;

import static org.junit.jupiter.api.Assertions.assertEquals;

import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;

class StudentTTest extends ShapeFamilyContract<StudentT> {
  @Override
  protected Arbitrary<StudentT> distributions() {
    return shapes().map(StudentT::of);
  }

  @Example
  void badParametersAreRefused() {
    assertRefused("df", StudentT::of, BAD_SHAPES);
  }

  @Example
  void momentsThatDoNotExistSaySo() {
    assertEquals(Double.NaN, StudentT.of(1).getMean());
    assertEquals(Double.NaN, StudentT.of(1).getVariance());
    assertEquals(0, StudentT.of(2).getMean());
    assertEquals(Double.POSITIVE_INFINITY, StudentT.of(2).getVariance());
  }
}
