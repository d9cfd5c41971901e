package dev.variate.distribution;

import dev.variate.UniformSource;
import dev.variate.distribution.kernel.DirichletSampler;
import dev.variate.distribution.kernel.Shapes;
import dev.variate.distribution.kernel.Simplex;
import dev.variate.internal.Block;
import dev.variate.internal.Checks;
import dev.variate.internal.Portable;
import dev.variate.stats.Rows;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The Dirichlet distribution over vectors of probabilities, with a density proportional to the
 * product of {@code x[i]^(alpha[i] - 1)}. Each alpha lies in [1e-150, 1e150].
 *
 * <p>A point is in the support if no element is negative and they sum to 1 within max(1e-6, n
 * 2^-24), which admits vectors rounded to float; it is divided by its sum. Where one element of 0
 * makes the density infinite and another makes it 0, it is 0.
 *
 * <p>A draw is a vector of {@link Gamma} draws divided by its sum. They are scaled by the largest
 * first, so tiny alphas give a corner of the simplex and never 0 / 0.
 */
public final class Dirichlet extends AbstractMultivariateDistribution {
  private static final long serialVersionUID = 1;

  private final double[] alphas;
  private final transient double total;
  private final transient DirichletSampler sampler;

  // Draws do not need this. It is boxed, so that threads may race to set it.
  private transient @Nullable Double constant;

  private Dirichlet(double[] alphas) {
    this.alphas = alphas;
    total = Simplex.total(alphas);
    sampler = new DirichletSampler(alphas);
  }

  /** Returns the distribution with these concentrations, whose mean is proportional to them. */
  public static Dirichlet of(double... alphas) {
    double[] copy = alphas.clone();
    Checks.notEmpty("Dirichlet: alphas", copy.length);
    for (int i = 0; i < copy.length; i++) {
      if (!Shapes.accepts(copy[i])) {
        Shapes.shape("Dirichlet: alphas[" + i + "]", copy[i]);
      }
    }
    return new Dirichlet(copy);
  }

  /** Returns the maximum-likelihood fit to points given one per row. */
  public static Dirichlet fit(double[][] rows) {
    return fit(Rows.of(rows));
  }

  /** Returns the maximum-likelihood fit to points in a flat row-major array. */
  public static Dirichlet fit(double[] flat, int dimension) {
    return fit(Rows.of(flat, dimension));
  }

  /** Returns the maximum-likelihood fit to points of positive probabilities, not all equal. */
  public static Dirichlet fit(Rows data) {
    String name = "Dirichlet.fit";
    Rows checked = FitRows.checked(name, data);
    double[] row = new double[data.getDimension()];
    double[] weights = new double[data.getCount()];
    double[][] columns = new double[row.length][weights.length];
    for (int i = 0; i < weights.length; i++) {
      checked.copyRow(i, row, 0);
      weights[i] = checked.getWeight(i);
      double sum = weights[i] > 0 ? Simplex.sum(row, 0, row.length) : 1;
      if (!isNearOne(sum, row.length)) {
        throw Checks.refusal(name + ": row " + i, "sum to 1", sum);
      }
      for (int k = 0; k < row.length; k++) {
        columns[k][i] = row[k] / sum;
      }
    }
    ShapeFit[] fits = new ShapeFit[row.length];
    boolean varies = false;
    for (int k = 0; k < fits.length; k++) {
      FitData column = FitData.of(name + ": column " + k, columns[k], weights);
      fits[k] = new ShapeFit(column.require("be positive", x -> x > 0));
      varies |= column.min() < column.max();
    }
    if (!varies) {
      throw new IllegalArgumentException(name + ": rows must vary, but all were equal");
    }
    return of(ShapeFit.dirichletShapes(name, fits));
  }

  /** Returns the concentrations. */
  public double[] getAlphas() {
    return alphas.clone();
  }

  @Override
  public int getDimension() {
    return alphas.length;
  }

  @Override
  public double[] getMean() {
    return Arrays.stream(alphas).map(alpha -> alpha / total).toArray();
  }

  @Override
  public double[] getVariance() {
    double[] variances = new double[alphas.length];
    Arrays.setAll(variances, i -> alphas[i] / total * (totalWithout(i) / total) / (total + 1));
    return variances;
  }

  @Override
  public double[][] getCovariance() {
    double[] mean = getMean();
    double[][] covariance = diagonal(getVariance());
    for (int i = 0; i < mean.length; i++) {
      for (int j = 0; j < i; j++) {
        covariance[i][j] = -mean[i] * mean[j] / (total + 1);
        covariance[j][i] = covariance[i][j];
      }
    }
    return covariance;
  }

  /** Returns the entropy in nats, of the density over all elements but the last. */
  @Override
  public double getEntropy() {
    return Simplex.entropy(alphas);
  }

  @Override
  protected void draw(UniformSource rng, double[] out, int offset) {
    sampler.fill(rng, out, offset, offset + alphas.length);
  }

  @Override
  protected void drawAll(UniformSource rng, double[] out, int from, int to) {
    sampler.fill(rng, out, from, to);
  }

  @Override
  protected double score(double[] points, int offset) {
    double sum = Simplex.sum(points, offset, offset + alphas.length);
    if (!isNearOne(sum, alphas.length)) {
      return Double.NEGATIVE_INFINITY;
    }
    boolean modest = Simplex.isModest(total);
    double score = constant();
    for (int i = 0; i < alphas.length; i++) {
      double x = modest ? points[offset + i] : points[offset + i] / sum;
      if (x < 0 || (x == 0 && alphas[i] > 1)) {
        return Double.NEGATIVE_INFINITY;
      }
      score +=
          modest
              ? Simplex.logPower(alphas[i], Portable.log(x))
              : Simplex.term(alphas[i], total, x, Portable.log(x), alphas[i] - total * x);
    }
    return modest ? dividedBy(sum, score) : score;
  }

  @Override
  protected void scoreAll(double[] points, double[] out, int count) {
    if (!Simplex.isModest(total)) {
      super.scoreAll(points, out, count);
      return;
    }
    int dimension = alphas.length;
    int piece = Math.min(count, Math.max(1, Block.SIZE / dimension));
    double[] logs = new double[piece * dimension];
    double[] work = new double[logs.length];
    for (int first = 0, n; first < count; first += n) {
      n = Math.min(piece, count - first);
      System.arraycopy(points, first * dimension, logs, 0, n * dimension);
      Block.log(logs, work, n * dimension);
      for (int row = 0; row < n; row++) {
        out[first + row] = scoreFromLogs(points, (first + row) * dimension, logs, row * dimension);
      }
    }
  }

  @Override
  double klWithinFamily(AbstractDistribution q) {
    return Simplex.kl(alphas, ((Dirichlet) q).alphas);
  }

  @Override
  protected List<Map.Entry<String, Object>> parameters() {
    return List.of(Map.entry("alphas", getAlphas()));
  }

  /** Scores with modest alphas, leaving points on an edge or outside to the careful path. */
  private double scoreFromLogs(double[] points, int offset, double[] logs, int logOffset) {
    double sum = 0;
    double score = constant();
    for (int i = 0; i < alphas.length; i++) {
      sum += points[offset + i];
      score += (alphas[i] - 1) * logs[logOffset + i];
    }
    if (!(Double.isFinite(score) && isNearOne(sum, alphas.length))) {
      return holdsNaN(points, offset) ? Double.NaN : score(points, offset);
    }
    return dividedBy(sum, score);
  }

  /** Turns the textbook score of a point into that of the point divided by its sum. */
  private double dividedBy(double sum, double score) {
    double logSum = Math.abs(sum - 1) < 0x1p-40 ? sum - 1 : Portable.log(sum);
    return score - (total - alphas.length) * logSum;
  }

  private double constant() {
    Double known = constant;
    if (known == null) {
      known = Simplex.constant(alphas);
      constant = known;
    }
    return known;
  }

  private double totalWithout(int index) {
    if (alphas[index] <= total / 2) {
      return total - alphas[index];
    }
    // At most one alpha is so large that subtracting it would cancel.
    return Simplex.sum(alphas, 0, index) + Simplex.sum(alphas, index + 1, alphas.length);
  }

  private static boolean isNearOne(double sum, int dimension) {
    return sum > 0 && Math.abs(sum - 1) <= Math.max(1e-6, dimension * 0x1p-24);
  }

  private Object readResolve() {
    return of(alphas);
  }
}
