package dev.variate.distribution;

import dev.variate.ContinuousDistribution;
import dev.variate.UniformSource;
import dev.variate.internal.Checks;
import dev.variate.internal.Floats;
import dev.variate.support.Guards;
import java.util.function.DoubleUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The base of a distribution with a density. A subclass supplies {@code logProb}, {@code cdf},
 * {@code sf}, the two bounds and {@code parameters}. Quantiles then come from root finding, draws
 * from inversion, and moments and entropy from quadrature; override whichever has a formula.
 *
 * <p>Draws by inversion have the same bits on every JVM if the functions they call do, which {@link
 * StrictMath} ensures and {@link Math} does not.
 */
public abstract class AbstractContinuousDistribution extends AbstractUnivariateDistribution
    implements ContinuousDistribution {
  private static final long serialVersionUID = 1;

  /** Half the spacing of 53-bit uniforms. */
  static final double HALF_STEP = 0x1p-54;

  static final double LOG_TWO = 0.6931471805599453;

  private transient @Nullable Double keptLog; // boxed, so that threads may race to set it

  /** Creates the base of a distribution, which should be immutable. */
  protected AbstractContinuousDistribution() {}

  @Override
  public double getMean() {
    return expectation(x -> x);
  }

  @Override
  public double getVariance() {
    double mean = getMean();
    return Double.isFinite(mean) ? expectation(x -> (x - mean) * (x - mean)) : Math.abs(mean);
  }

  @Override
  public double getEntropy() {
    return -Quadrature.expectation(this, this::logProb, Quadrature.SMOOTH);
  }

  /**
   * Returns E[f(X)], as {@link Expectations#of} does.
   *
   * @throws IllegalArgumentException if the quadrature does not converge
   */
  public final double expectation(DoubleUnaryOperator f) {
    return Expectations.of(this, f);
  }

  @Override
  public void cdf(double[] x, double[] out) {
    Checks.length("cdf: out", out.length, x.length);
    cdfs(x, out);
  }

  /** Computes the cdf in bulk. The arrays have one length, and may be the same array. */
  protected void cdfs(double[] x, double[] out) {
    for (int i = 0; i < x.length; i++) {
      out[i] = cdf(x[i]);
    }
  }

  @Override
  double narrowMass(double low, double high, double difference) {
    return low == high ? 0 : Quadrature.mass(this, low, high, Math.max(difference, 0));
  }

  @Override
  public double quantile(double p) {
    Checks.probability("quantile: p", p);
    return p <= 0.5 ? fromBelow(p) : fromAbove(1 - p);
  }

  @Override
  public double inverseSf(double p) {
    Checks.probability("inverseSf: p", p);
    return p < 0.5 ? fromAbove(p) : fromBelow(1 - p);
  }

  @Override
  public void quantile(double[] p, double[] out) {
    Checks.length("quantile: out", out.length, p.length);
    for (int i = 0; i < p.length; i++) {
      if (!(p[i] >= 0 && p[i] <= 1)) {
        throw Checks.refusal("quantile: p[" + i + "]", "be in [0, 1]", p[i]);
      }
    }
    quantiles(p, out);
  }

  /** Inverts checked probabilities in bulk. The arrays have one length, and may be the same. */
  protected void quantiles(double[] p, double[] out) {
    for (int i = 0; i < p.length; i++) {
      out[i] = quantile(p[i]);
    }
  }

  /** Returns the x whose cdf is p, for p in (0, 1/2]: by default with some 25 calls of the cdf. */
  protected double lowerQuantile(double p) {
    return Roots.ofRising(x -> cdf(x) / p - 1, getLowerBound(), getUpperBound());
  }

  /** Returns the x whose sf is p, for p in (0, 1/2]: by default with some 25 calls of the sf. */
  protected double upperQuantile(double p) {
    return Roots.ofRising(x -> 1 - sf(x) / p, getLowerBound(), getUpperBound());
  }

  /** Returns one draw: by default the quantile of u + 2^-54, which is never 0 or 1. */
  @Override
  public double sample(UniformSource rng) {
    double u = Guards.unit(rng.uniform());
    return u < 0.5 ? fromBelow(u + HALF_STEP) : fromAbove(1 - u - HALF_STEP);
  }

  @Override
  public void fill(UniformSource rng, double[] out, int from, int to) {
    Guards.range(out.length, from, to);
    draw(rng, out, from, to);
  }

  /** Fills a range with the double draws, each rounded to the nearest float of the support. */
  @Override
  public void fill(UniformSource rng, float[] out, int from, int to) {
    Guards.range(out.length, from, to);
    float first = Floats.atLeast(getLowerBound());
    float last = 0 - Floats.atLeast(-getUpperBound());
    if (first > last) {
      throw Checks.refusal("fill: the support", "hold a float", "that of " + this);
    }
    double[] chunk = new double[Math.min(CHUNK, to - from)];
    for (int start = from, n; start < to; start += n) {
      n = Math.min(CHUNK, to - start);
      fill(rng, chunk, 0, n);
      Floats.narrow(chunk, n, out, start);
      if (first != getLowerBound() || last != getUpperBound()) {
        Floats.clamp(first, last, out, start, start + n);
      }
    }
  }

  /** Fills a checked range with what single draws would give; override it for speed. */
  protected void draw(UniformSource rng, double[] out, int from, int to) {
    for (int i = from; i < to; i++) {
      out[i] = sample(rng);
    }
  }

  /** Fills a checked range by a pass that gives what single draws would, or singly if short. */
  final void drawInPasses(UniformSource rng, double[] out, int from, int to, Passes.Pass pass) {
    if (to - from >= Passes.SHORT) {
      Passes.fill(out, from, to, pass);
      return;
    }
    for (int i = from; i < to; i++) {
      out[i] = sample(rng);
    }
  }

  @Override
  public ContinuousDistribution times(double a) {
    return Affine.of(this, factor(a), 0);
  }

  @Override
  public ContinuousDistribution plus(double c) {
    return Affine.of(this, 1, shift(c));
  }

  /** Checks the argument of {@code times}. */
  static double factor(double a) {
    if (a == 0 || !Double.isFinite(a)) {
      throw Checks.refusal("times: a", "be finite and not 0", a);
    }
    return a;
  }

  /** Checks the argument of {@code plus}. */
  static double shift(double c) {
    return Checks.finite("plus: c", c);
  }

  /** Tells whether a bulk loop can do without the branch on the support, and so be vectorized. */
  final boolean supportsAll(double[] points) {
    double lower = getLowerBound();
    double upper = getUpperBound();
    for (double x : points) {
      if (!(x >= lower && x <= upper)) {
        return false;
      }
    }
    return true;
  }

  /** Returns the logProb of a point that is not in the support, NaN included. */
  static double outside(double x) {
    return Double.isNaN(x) ? x : Double.NEGATIVE_INFINITY;
  }

  private double fromBelow(double p) {
    return p == 0 ? getLowerBound() : withinSupport(lowerQuantile(p));
  }

  private double fromAbove(double p) {
    return p == 0 ? getUpperBound() : withinSupport(upperQuantile(p));
  }

  /** Undoes a rounding that took x past a bound. */
  final double withinSupport(double x) {
    return x < getLowerBound() ? getLowerBound() : x > getUpperBound() ? getUpperBound() : x;
  }

  /**
   * Returns the log of the one constant that the density needs, which must be the same on each
   * call. Taking it in the constructor would cost more than a draw does.
   */
  final double keptLog(double constant) {
    Double known = keptLog;
    if (known == null) {
      known = Math.log(constant);
      keptLog = known;
    }
    return known;
  }
}
