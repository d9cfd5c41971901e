package dev.variate.distribution;

import static dev.variate.distribution.kernel.VonMisesSampler.versine;

import dev.variate.UniformSource;
import dev.variate.distribution.kernel.Shapes;
import dev.variate.distribution.kernel.VonMisesSampler;
import dev.variate.internal.Checks;
import dev.variate.internal.Circle;
import dev.variate.internal.Portable;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;
import org.apache.commons.numbers.core.DD;
import org.hipparchus.analysis.integration.gauss.GaussIntegrator;
import org.hipparchus.analysis.integration.gauss.GaussIntegratorFactory;
import org.jspecify.annotations.Nullable;

/**
 * The von Mises distribution of an angle, with a density proportional to {@code exp(concentration
 * cos(x - location))} on location &plusmn; pi. The concentration lies in [0, 1e150]; 0 is uniform.
 *
 * <p>It is a distribution on that interval: an angle outside has density 0 until {@link #wrap}
 * brings it in, and the variance is that of x as a number. {@link #getCircularVariance} and {@link
 * #circularKl} treat it as one on the circle.
 *
 * <p>Draws are by rejection from a normal, or from a uniform if the density is nearly flat.
 */
public final class VonMises extends AbstractContinuousDistribution {
  private static final long serialVersionUID = 1;

  /** What Math.PI lacks of pi. */
  private static final double PI_REST = 1.2246467991473532e-16;

  /** A tail is integrated until its log density has fallen this far, in a few Gauss panels. */
  private static final double DEPTH = 42;

  private static final int PANELS = 3;
  private static final GaussIntegrator RULE = new GaussIntegratorFactory().legendre(16);

  private final double location;
  private final double concentration;
  private final transient VonMisesSampler sampler;

  // Draws do not need this. Threads may race for it: each would find the same value.
  private transient @Nullable Area area;

  private record Area(double value, double log) {}

  private VonMises(double location, double concentration) {
    this.location = location;
    this.concentration = concentration;
    sampler = new VonMisesSampler(concentration);
  }

  /** Returns the distribution about a finite location, in radians. */
  public static VonMises of(double location, double concentration) {
    Checks.finite("VonMises: location", location);
    if (Checks.nonNegative("VonMises: concentration", concentration) > Shapes.MAX) {
      throw Checks.refusal("VonMises: concentration", "be at most 1e150", concentration);
    }
    return new VonMises(location + 0.0, concentration + 0.0);
  }

  /**
   * Returns the maximum-likelihood fit to angles on any turn of the circle, not all equal. Its
   * location is in [-pi, pi].
   */
  public static VonMises fit(double[] angles) {
    return fit(angles, null);
  }

  /** Returns the fit with a non-negative weight per angle; null weighs them equally. */
  public static VonMises fit(double[] angles, double @Nullable [] weights) {
    FitData data = FitData.of("VonMises.fit", angles, weights).requireSpread();
    double location = StrictMath.atan2(data.mean(StrictMath::sin), data.mean(StrictMath::cos));
    double spread = data.mean(x -> versine(withinTurn(x - location)));
    double concentration =
        spread >= 1 ? 0 : Roots.ofRising(k -> 1 - circularVariance(k) / spread, 0, Shapes.MAX);
    if (concentration == Shapes.MAX) {
      throw new IllegalArgumentException(
          "VonMises.fit: values must vary enough for a concentration below 1e150");
    }
    return of(location, concentration);
  }

  /** Returns the mean direction. */
  public double getLocation() {
    return location;
  }

  /** Returns the concentration, which when large is about 1 / variance. */
  public double getConcentration() {
    return concentration;
  }

  /** Returns 1 - E[cos(X - location)], which PyTorch calls the variance. */
  public double getCircularVariance() {
    return circularVariance(concentration);
  }

  /** Returns the angle in the support that differs from this one by whole turns. */
  public double wrap(double angle) {
    Checks.finite("VonMises.wrap: angle", angle);
    boolean inside = angle >= getLowerBound() && angle <= getUpperBound();
    return inside ? angle : location + withinTurn(angle - location);
  }

  /**
   * Returns KL(this || other) on the circle. {@link Information#kl} compares them on the line,
   * where different locations mean different supports.
   */
  public double circularKl(VonMises other) {
    double spread = getCircularVariance();
    double apart = (1 - spread) * versine(withinTurn(location - other.location));
    return Math.max(
        0,
        Math.log(other.area().value / area().value)
            + (other.concentration - concentration) * spread
            + other.concentration * apart);
  }

  @Override
  public double getMean() {
    return location;
  }

  @Override
  public double getVariance() {
    return 2 * tailIntegral(concentration, 0, Math.PI, x -> x * x) / area().value;
  }

  @Override
  public double getEntropy() {
    return area().log + concentration * getCircularVariance();
  }

  @Override
  public double getLowerBound() {
    return location - Math.PI;
  }

  @Override
  public double getUpperBound() {
    return location + Math.PI;
  }

  @Override
  public double logProb(double x) {
    return logProb(x, area().log);
  }

  @Override
  protected void logProbs(double[] points, double[] out) {
    double logArea = area().log;
    for (int i = 0; i < points.length; i++) {
      out[i] = logProb(points[i], logArea);
    }
  }

  private double logProb(double x, double logArea) {
    return x < getLowerBound() || x > getUpperBound()
        ? Double.NEGATIVE_INFINITY
        : -concentration * versine(x - location) - logArea;
  }

  @Override
  public double cdf(double x) {
    return x < location ? beyond(x) : 1 - beyond(x);
  }

  @Override
  public double sf(double x) {
    return x < location ? 1 - beyond(x) : beyond(x);
  }

  @Override
  protected double lowerQuantile(double p) {
    return p == 0.5 ? location : super.lowerQuantile(p);
  }

  @Override
  public double sample(UniformSource rng) {
    return location + sampler.sample(rng);
  }

  @Override
  double klWithinFamily(AbstractDistribution q) {
    VonMises other = (VonMises) q;
    return location == other.location ? circularKl(other) : Double.POSITIVE_INFINITY;
  }

  @Override
  protected List<Map.Entry<String, Object>> parameters() {
    return List.of(Map.entry("location", location), Map.entry("concentration", concentration));
  }

  /** Returns the mass between x and the nearer bound. */
  private double beyond(double x) {
    if (x <= getLowerBound() || x >= getUpperBound()) {
      return 0;
    }
    // Close to a bound the mass is proportional to the gap, so that needs every digit.
    DD angle = DD.ofDifference(x, location).abs();
    double gap = Math.max(0, Math.PI - angle.hi() + (PI_REST - angle.lo()));
    double height = Math.exp(-concentration * versine(angle.hi()));
    return height * (tailIntegral(concentration, angle.hi(), gap, step -> 1) / area().value);
  }

  private static double circularVariance(double concentration) {
    return tailIntegral(concentration, 0, Math.PI, VonMisesSampler::versine)
        / tailIntegral(concentration, 0, Math.PI, x -> 1);
  }

  /**
   * Integrates f(step) times the density at start + step, relative to that at the start, over steps
   * up to the gap to pi. One rule thus gives the Bessel functions and the tails, at any
   * concentration.
   */
  private static double tailIntegral(
      double concentration, double start, double gap, DoubleUnaryOperator f) {
    double endVersine = versine(start) + DEPTH / concentration;
    double length =
        endVersine < 2
            ? Math.min(gap, 2 * StrictMath.asin(Math.sqrt(endVersine / 2)) - start)
            : gap;
    double half = Math.max(length, 0) / (2 * PANELS);
    double sum = 0;
    for (int panel = 0; panel < PANELS; panel++) {
      for (int i = 0; i < RULE.getNumberOfPoints(); i++) {
        double step = half * (2 * panel + 1 + RULE.getPoint(i));
        double rise = 2 * Circle.sin(step / 2) * Circle.sin(start + step / 2);
        sum += RULE.getWeight(i) * Portable.exp(-concentration * rise) * f.applyAsDouble(step);
      }
    }
    return half * sum;
  }

  /** Returns the angle in [-pi, pi] that points the same way. */
  private static double withinTurn(double angle) {
    return Math.abs(angle) <= Math.PI
        ? angle
        : StrictMath.atan2(StrictMath.sin(angle), StrictMath.cos(angle));
  }

  private Area area() {
    Area known = area;
    if (known == null) {
      double value = 2 * tailIntegral(concentration, 0, Math.PI, x -> 1);
      known = new Area(value, Math.log(value));
      area = known;
    }
    return known;
  }

  private Object readResolve() {
    return of(location, concentration);
  }
}
