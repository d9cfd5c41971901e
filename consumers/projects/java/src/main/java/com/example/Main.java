package com.example;

import dev.variate.distribution.Gamma;
import dev.variate.distribution.Normal;
import dev.variate.random.Pcg32;
import dev.variate.stats.PrincipalAxes;

/** Reaches each library that Variate depends on, and fails if a result is wrong. */
public final class Main {
  private Main() {}

  public static void main(String[] args) {
    expect(-0.809237002555057, Normal.standard().sample(Pcg32.of(0)));
    expect(1.5772156649015329, Gamma.ofShapeRate(2, 1).getEntropy()); // 1 + Euler's constant
    expect(3, PrincipalAxes.of(new double[][] {{2, 1}, {1, 2}}).getVariances()[0]);
  }

  private static void expect(double expected, double actual) {
    if (!(Math.abs(actual - expected) < 1e-12)) {
      throw new AssertionError("expected " + expected + ", was " + actual);
    }
  }
}
