package dev.variate.distribution.kernel;

import dev.variate.UniformSource;
import dev.variate.internal.NormalZiggurat;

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
      if (hasExponent()) {
        out[i++] = sample(rng);
      } else {
        i = run(rng, out, i, to);
      }
    }
  }

  /** Does for both bodies what {@link CubedNormal#run} does for one. */
  private int run(UniformSource rng, double[] out, int from, int to) {
    for (int i = from; i < to; i++) {
      long word = Draws.bits64(rng);
      double s = spreadA * NormalZiggurat.common(word);
      if (!CubedNormal.isSurelyKept(centreA, s, word)) {
        double x = CubedNormal.finish(rng, centreA, spreadA, word);
        out[i] = quotient(x, CubedNormal.sample(rng, centreB, spreadB));
        return i + 1;
      }
      double x = CubedNormal.cube(centreA, s);
      word = Draws.bits64(rng);
      double t = spreadB * NormalZiggurat.common(word);
      if (!CubedNormal.isSurelyKept(centreB, t, word)) {
        out[i] = quotient(x, CubedNormal.finish(rng, centreB, spreadB, word));
        return i + 1;
      }
      out[i] = quotient(x, CubedNormal.cube(centreB, t));
    }
    return to;
  }

  private boolean hasExponent() {
    return a < 1 || b < 1;
  }

  private double quotient(double x, double y) {
    return x / (y * balance);
  }
}
