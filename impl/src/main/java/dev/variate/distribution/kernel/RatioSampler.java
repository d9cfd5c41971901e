package dev.variate.distribution.kernel;

import dev.variate.UniformSource;
import dev.variate.internal.NormalZiggurat;
import dev.variate.random.Sfc64;

/** Draws of (X / a) / (Y / b), for gamma draws X and Y of shapes a and b. */
public final class RatioSampler {
  private final double a;
  private final double b;
  private final double balance;
  private final double centreA;
  private final double spreadA;
  private final double centreB;
  private final double spreadB;

  /** Sets up for shapes that {@link Shapes} accepts, or their halves. */
  public RatioSampler(double a, double b) {
    this.a = a;
    this.b = b;
    balance = a / b;
    centreA = GammaSampler.centre(a);
    spreadA = CubedNormal.spread(centreA);
    centreB = GammaSampler.centre(b);
    spreadB = CubedNormal.spread(centreB);
  }

  /** Returns a draw. */
  public double sample(UniformSource rng) {
    double body =
        quotient(
            CubedNormal.sample(rng, centreA, spreadA), CubedNormal.sample(rng, centreB, spreadB));
    return hasExponent()
        ? GammaSampler.timesExp(body, GammaSampler.exponent(rng, a) - GammaSampler.exponent(rng, b))
        : body;
  }

  /** Fills a range with draws. */
  public void fill(UniformSource rng, double[] out, int from, int to) {
    for (int i = from; i < to; ) {
      if (!hasExponent() && rng instanceof Sfc64 fast) {
        i = run(fast, out, i, to);
      } else {
        out[i++] = sample(rng);
      }
    }
  }

  /** Does for both bodies what {@link CubedNormal#run} does for one. */
  private int run(Sfc64 rng, double[] out, int from, int to) {
    Sfc64 local = rng.copy();
    long word = 0;
    double above = 0; // stays 0 while the first body is unsettled
    int i = from;
    for (; i < to; i++, above = 0) {
      word = local.bits64();
      double s = spreadA * NormalZiggurat.common(word);
      if (!CubedNormal.isSurelyKept(centreA, s, word)) {
        break;
      }
      above = CubedNormal.cube(centreA, s);
      word = local.bits64();
      double t = spreadB * NormalZiggurat.common(word);
      if (!CubedNormal.isSurelyKept(centreB, t, word)) {
        break;
      }
      out[i] = quotient(above, CubedNormal.cube(centreB, t));
    }
    rng.moveTo(local);
    if (i < to) {
      out[i++] = finish(rng, above, word);
    }
    return i;
  }

  private double finish(UniformSource rng, double above, long word) {
    return above > 0
        ? quotient(above, CubedNormal.finish(rng, centreB, spreadB, word))
        : quotient(
            CubedNormal.finish(rng, centreA, spreadA, word),
            CubedNormal.sample(rng, centreB, spreadB));
  }

  private boolean hasExponent() {
    return a < 1 || b < 1;
  }

  private double quotient(double x, double y) {
    return x / (y * balance);
  }
}
