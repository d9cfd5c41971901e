package dev.variate.internal;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import dev.variate.random.Sfc64;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

class ExponentialsTest {
  @Test
  void haveTheBitsOfThePortableExponential() {
    double[] edges = {
      0,
      -0.0,
      708,
      -708,
      Math.nextDown(708.0),
      Math.nextUp(-708.0),
      -750,
      1e300,
      Double.NEGATIVE_INFINITY,
      Double.NaN
    };
    double[] x = Arrays.copyOf(edges, 200_001);
    Sfc64.of(1).fillUniform(-760, 760, x, edges.length, x.length);
    double[] out = new double[x.length];
    Exponentials.of(x, out, x.length);
    assertArrayEquals(Arrays.stream(x).map(Portable::exp).toArray(), out);
  }
}
