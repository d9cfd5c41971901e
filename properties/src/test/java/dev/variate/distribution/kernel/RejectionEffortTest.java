package dev.variate.distribution.kernel;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.variate.random.Sfc64;
import org.junit.jupiter.api.Test;

/** Squeezes and bounds change no draw, so these count the masses that they spare. */
class RejectionEffortTest {
  private static final double RATE = 1e6;
  private static final int DRAWS = 20_000;

  private int masses;

  @Test
  void theSqueezeSettlesMostTries() {
    Sfc64 rng = Sfc64.of(0);
    for (int i = 0; i < DRAWS; i++) {
      int _ = TransformedRejection.sample(rng, RATE, RATE, this::logMass, 0, 0, 0);
    }
    assertTrue(masses < 0.26 * DRAWS, () -> masses + " masses");
  }

  @Test
  void boundsComeAfterAThousandDrawsAndThenSettleNearlyAll() {
    RejectionSampler sampler = new RejectionSampler(RATE, RATE, this::logMass);
    Sfc64 rng = Sfc64.of(0);
    sampler.fill(rng, new int[DRAWS], DRAWS - 300, DRAWS);
    assertTrue(masses < 100, () -> masses + " masses before the bounds could pay");
    drawSingly(sampler, rng, 1000);
    masses = 0;
    drawSingly(sampler, rng, DRAWS);
    sampler.fill(rng, new int[DRAWS], 0, DRAWS);
    assertTrue(masses < 0.04 * 2 * DRAWS, () -> masses + " masses");
  }

  private static void drawSingly(RejectionSampler sampler, Sfc64 rng, int n) {
    for (int i = 0; i < n; i++) {
      var _ = sampler.sample(rng);
    }
  }

  private double logMass(int k, double x, double y, double z) {
    masses++;
    return PoissonKernel.logMass(k, RATE);
  }
}
