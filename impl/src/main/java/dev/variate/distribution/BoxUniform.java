package dev.variate.distribution;

import dev.variate.UniformSource;
import dev.variate.distribution.kernel.Stretch;
import dev.variate.internal.Checks;
import dev.variate.internal.Words;
import dev.variate.random.Sfc64;
import dev.variate.random.kernel.Draws;
import dev.variate.stats.Rows;
import dev.variate.support.Interval;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Independent uniform elements, each between finite bounds with low &lt; high. The density is 1
 * over the volume of the box, on its faces too.
 *
 * <p>An element is low + (high - low) u for one uniform u, and stays below high, in float too. A
 * float fill is refused if some side holds no float or passes the range of float.
 */
public final class BoxUniform extends AbstractMultivariateDistribution {
  private static final long serialVersionUID = 1;

  /** From this many points on, a fill repays the set-up of a second pass. */
  private static final int LONG_FILL = 64;

  private final double[] lows;
  private final double[] highs;
  private final transient Interval[] intervals;

  // Draws do not need this. It is boxed, so that threads may race to set it.
  private transient @Nullable Double logVolume;

  private BoxUniform(double[] lows, double[] highs) {
    Checks.notEmpty("BoxUniform: lows", lows.length);
    Checks.length("BoxUniform: highs", highs.length, lows.length);
    this.lows = Checks.allFinite("BoxUniform: lows", lows);
    this.highs = Checks.allFinite("BoxUniform: highs", highs);
    intervals = new Interval[lows.length];
    for (int i = 0; i < lows.length; i++) {
      if (lows[i] >= highs[i]) {
        throw Checks.refusal(
            "BoxUniform: highs[" + i + "]", "be above lows[" + i + "], " + lows[i], highs[i]);
      }
      intervals[i] = new Interval(lows[i], highs[i]);
    }
  }

  /** Returns the distribution on the box between these corners. */
  public static BoxUniform of(double[] lows, double[] highs) {
    return new BoxUniform(lows.clone(), highs.clone());
  }

  /** Returns the smallest box around points given one per row. */
  public static BoxUniform fit(double[][] rows) {
    return fit(Rows.of(rows));
  }

  /** Returns the smallest box around points in a flat row-major array. */
  public static BoxUniform fit(double[] flat, int dimension) {
    return fit(Rows.of(flat, dimension));
  }

  /** Returns the smallest box around the points of positive weight, refusing one with no volume. */
  public static BoxUniform fit(Rows data) {
    return fit(data, 0);
  }

  /** Returns that box, with any side whose variance is below the floor widened about its middle. */
  public static BoxUniform fit(Rows data, double varianceFloor) {
    String name = "BoxUniform.fit";
    double halfWidth =
        Math.sqrt(3) * Math.sqrt(Checks.nonNegative(name + ": varianceFloor", varianceFloor));
    Rows checked = FitRows.checked(name, data);
    double[] lows = new double[data.getDimension()];
    double[] highs = new double[lows.length];
    Arrays.fill(lows, Double.POSITIVE_INFINITY);
    Arrays.fill(highs, Double.NEGATIVE_INFINITY);
    FitRows.forEach(
        checked,
        (row, weight) -> {
          for (int i = 0; i < row.length; i++) {
            lows[i] = Math.min(lows[i], row[i]);
            highs[i] = Math.max(highs[i], row[i]);
          }
        });
    for (int i = 0; i < lows.length; i++) {
      double margin = Math.max(0, halfWidth - (highs[i] - lows[i]) / 2);
      lows[i] -= margin;
      highs[i] += margin;
      if (lows[i] == highs[i]) {
        throw new IllegalArgumentException(
            name
                + ": column "
                + i
                + " must vary, but all its values were "
                + lows[i]
                + "; pass a varianceFloor above "
                + varianceFloor);
      }
    }
    return new BoxUniform(lows, highs);
  }

  @Override
  public int getDimension() {
    return lows.length;
  }

  /** Returns the lower bound of each element. */
  public double[] getLows() {
    return lows.clone();
  }

  /** Returns the upper bound of each element. */
  public double[] getHighs() {
    return highs.clone();
  }

  @Override
  public double[] getMean() {
    return ofEachSide(Uniform::getMean);
  }

  @Override
  public double[] getVariance() {
    return ofEachSide(Uniform::getVariance);
  }

  @Override
  public double[][] getCovariance() {
    return diagonal(getVariance());
  }

  /** Returns the entropy in nats, which is the log of the volume. */
  @Override
  public double getEntropy() {
    Double known = logVolume;
    if (known == null) {
      known = Arrays.stream(ofEachSide(Uniform::getEntropy)).sum();
      logVolume = known;
    }
    return known;
  }

  @Override
  protected void draw(UniformSource rng, double[] out, int offset) {
    if (rng instanceof Sfc64 fast) {
      Sfc64 local = fast.copy();
      for (int j = 0; j < intervals.length; j++) {
        out[offset + j] = intervals[j].at(Words.uniform(local.bits64()));
      }
      fast.moveTo(local);
    } else {
      for (int j = 0; j < intervals.length; j++) {
        out[offset + j] = intervals[j].at(Draws.uniform(rng));
      }
    }
  }

  @Override
  protected void drawAll(UniformSource rng, double[] out, int from, int to) {
    Stretch stretch = to - from < LONG_FILL * (long) lows.length ? null : stretch();
    if (stretch == null) {
      super.drawAll(rng, out, from, to);
    } else {
      rng.fillUniform(out, from, to);
      stretch.apply(out, from, to);
    }
  }

  @Override
  protected void drawAll(UniformSource rng, float[] out, int from, int to) {
    float[] firsts = new float[lows.length];
    float[] lasts = new float[lows.length];
    for (int j = 0; j < lows.length; j++) {
      firsts[j] = intervals[j].firstFloat();
      lasts[j] = intervals[j].lastFloat();
    }
    double[] point = new double[lows.length];
    for (int start = from; start < to; start += lows.length) {
      draw(rng, point, 0);
      for (int j = 0; j < lows.length; j++) {
        float x = (float) point[j];
        out[start + j] = x < firsts[j] ? firsts[j] : x > lasts[j] ? lasts[j] : x;
      }
    }
  }

  @Override
  protected double score(double[] points, int offset) {
    for (int j = 0; j < lows.length; j++) {
      if (!(points[offset + j] >= lows[j] && points[offset + j] <= highs[j])) {
        return Double.NEGATIVE_INFINITY;
      }
    }
    return 0 - getEntropy();
  }

  @Override
  protected List<Map.Entry<String, Object>> parameters() {
    return List.of(Map.entry("lows", lows), Map.entry("highs", highs));
  }

  @Override
  double klWithinFamily(AbstractDistribution q) {
    return IntStream.range(0, lows.length)
        .mapToDouble(i -> Information.kl(side(i), ((BoxUniform) q).side(i)))
        .sum();
  }

  /** Returns a map that does what the intervals do, faster, unless the width of one overflows. */
  private @Nullable Stretch stretch() {
    double[] widths = new double[lows.length];
    Arrays.setAll(widths, i -> highs[i] - lows[i]);
    double[] lasts = new double[lows.length];
    Arrays.setAll(lasts, i -> Math.nextDown(highs[i]));
    return Arrays.stream(widths).allMatch(Double::isFinite)
        ? new Stretch(lows, widths, lasts)
        : null;
  }

  private double[] ofEachSide(ToDoubleFunction<Uniform> property) {
    return IntStream.range(0, lows.length).mapToObj(this::side).mapToDouble(property).toArray();
  }

  private Uniform side(int i) {
    return Uniform.of(lows[i], highs[i]);
  }

  private Object readResolve() {
    return of(lows, highs);
  }
}
