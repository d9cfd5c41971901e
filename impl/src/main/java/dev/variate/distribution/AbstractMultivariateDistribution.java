package dev.variate.distribution;

import dev.variate.MultivariateDistribution;
import dev.variate.UniformSource;
import dev.variate.internal.Checks;
import dev.variate.internal.Floats;
import dev.variate.random.Sfc64;
import dev.variate.support.Guards;
import java.util.Arrays;

/**
 * The base of a distribution over vectors. A subclass supplies one {@link #draw}, one {@link
 * #score}, its dimension, moments and parameters, and gets flat batches, floats and the checks on
 * their lengths. It may override {@code drawAll} and {@code scoreAll} for speed.
 */
public abstract class AbstractMultivariateDistribution extends AbstractDistribution
    implements MultivariateDistribution {
  private static final long serialVersionUID = 1;

  /** Floats pass through doubles in pieces of about this many elements, or of this many points. */
  private static final int PIECE_ELEMENTS = 2048;

  private static final int PIECE_POINTS = 128;

  /** A second pass over this many doubles still finds them in the cache. */
  private static final int CACHED_ELEMENTS = 1 << 16;

  /** Creates the base of a distribution, which should be immutable. */
  protected AbstractMultivariateDistribution() {}

  /** Writes every element of one draw, starting at {@code out[offset]}. */
  protected abstract void draw(UniformSource rng, double[] out, int offset);

  /** Returns the logProb of the point that starts at {@code points[offset]}, which holds no NaN. */
  protected abstract double score(double[] points, int offset);

  /** Fills a checked range of whole points with what {@link #draw} would give for each. */
  protected void drawAll(UniformSource rng, double[] out, int from, int to) {
    int dimension = getDimension();
    for (int offset = from; offset < to; offset += dimension) {
      draw(rng, out, offset);
    }
  }

  /** Fills a checked range of whole points: by default with the double draws, rounded. */
  protected void drawAll(UniformSource rng, float[] out, int from, int to) {
    double[] piece = new double[pieceLength(to - from)];
    for (int start = from, n; start < to; start += n) {
      n = Math.min(piece.length, to - start);
      drawAll(rng, piece, 0, n);
      Floats.narrow(piece, n, out, start);
    }
  }

  /** Writes the logProb of the first {@code count} points, NaN for one that holds a NaN. */
  protected void scoreAll(double[] points, double[] out, int count) {
    int dimension = getDimension();
    for (int i = 0; i < count; i++) {
      out[i] = holdsNaN(points, i * dimension) ? Double.NaN : score(points, i * dimension);
    }
  }

  @Override
  public double[] sample(UniformSource rng) {
    double[] out = new double[getDimension()];
    draw(rng, out, 0);
    return out;
  }

  @Override
  public final void fill(UniformSource rng, double[] out, int from, int to) {
    checkRange(out.length, from, to);
    int start = from;
    if (to - from > 2 * CACHED_ELEMENTS && rng instanceof Sfc64) {
      // Other sources may have a stream that depends on the length of a fill.
      int length = Math.max(PIECE_POINTS, CACHED_ELEMENTS / getDimension()) * getDimension();
      for (; to - start > length; start += length) {
        drawAll(rng, out, start, start + length);
      }
    }
    drawAll(rng, out, start, to);
  }

  @Override
  public final void fill(UniformSource rng, float[] out, int from, int to) {
    checkRange(out.length, from, to);
    drawAll(rng, out, from, to);
  }

  @Override
  public final double logProb(double[] x) {
    Checks.length("logProb: x", x.length, getDimension());
    return holdsNaN(x, 0) ? Double.NaN : score(x, 0);
  }

  @Override
  public final void logProb(double[] points, double[] out) {
    checkBatch(points.length, out.length);
    scoreAll(points, out, out.length);
  }

  @Override
  public final void logProb(float[] points, float[] out) {
    checkBatch(points.length, out.length);
    int dimension = getDimension();
    double[] piece = new double[pieceLength(points.length)];
    double[] scores = new double[piece.length / dimension];
    for (int first = 0, count; first < out.length; first += count) {
      count = Math.min(scores.length, out.length - first);
      Floats.widen(points, first * dimension, piece, count * dimension);
      scoreAll(piece, scores, count);
      Floats.narrow(scores, count, out, first);
    }
  }

  /** Returns NaN. A family that knows its entropy overrides this, and makes it public. */
  double getEntropy() {
    return Double.NaN;
  }

  /** Returns the covariance matrix of independent elements. */
  static double[][] diagonal(double[] variances) {
    double[][] matrix = new double[variances.length][variances.length];
    for (int i = 0; i < variances.length; i++) {
      matrix[i][i] = variances[i];
    }
    return matrix;
  }

  /** Returns a copy that shares no row with the original. */
  static double[][] copyOf(double[][] matrix) {
    return Arrays.stream(matrix).map(double[]::clone).toArray(double[][]::new);
  }

  final boolean holdsNaN(double[] points, int offset) {
    for (int i = offset, end = offset + getDimension(); i < end; i++) {
      if (Double.isNaN(points[i])) {
        return true;
      }
    }
    return false;
  }

  /** Returns the length of scratch for a batch: whole points, enough to share work between them. */
  final int pieceLength(int batchLength) {
    int dimension = getDimension();
    int points =
        dimension > PIECE_ELEMENTS ? 1 : Math.max(PIECE_POINTS, PIECE_ELEMENTS / dimension);
    return Math.min(batchLength, points * dimension);
  }

  private void checkRange(int length, int from, int to) {
    Guards.range(length, from, to);
    Guards.wholePoints(to - from, getDimension());
  }

  private void checkBatch(int pointsLength, int outLength) {
    Checks.length("logProb: out", outLength, Guards.wholePoints(pointsLength, getDimension()));
  }
}
