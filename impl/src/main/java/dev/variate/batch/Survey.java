package dev.variate.batch;

import dev.variate.internal.Block;
import dev.variate.internal.Pool;
import java.util.Arrays;

/**
 * What top-p needs to know of a whole vocabulary: the total weight, and a guess at a weight below
 * which no token is kept. The weights here come from arithmetic alone, which the JIT vectorizes
 * throughout, and move the total by less than a relative 1e-12.
 */
final class Survey implements AutoCloseable {
  private static final Pool<Survey> POOL = new Pool<>(Survey::new);

  private static final int MIN_TOKENS = 2048;

  /** Greater scores are rounded so coarsely that the order of dividing and subtracting shows. */
  private static final double MAX_SCORE = 1024;

  /** A token this far below the greatest score adds nothing, even 2^31 times over. */
  private static final double DEPTH = 64;

  /** One token in this many is sampled for the guess. */
  private static final int STRIDE = 64;

  /** A bucket is the exponent of a weight and two more bits. The first takes all lesser ones. */
  private static final int SHIFT = 50;

  private static final int FIRST = bucket(0x1p-64);

  private final double[] totals = new double[Block.SIZE];
  private final double[] sampled = new double[bucket(1) - FIRST + 1];

  private Survey() {}

  /** Tells whether a survey pays, and whether rounding leaves its total accurate. */
  static boolean suits(int tokens, double max, double temperature) {
    boolean ordinary = temperature > 1e-100 && temperature < 1e100;
    return tokens >= MIN_TOKENS && ordinary && Math.abs(max) < MAX_SCORE * temperature;
  }

  /** Surveys checked logits that it {@link #suits}. */
  static <A> Survey of(
      RealType<A> type, A logits, int from, int tokens, double max, double temperature) {
    Survey survey = POOL.take();
    Arrays.fill(survey.totals, 0);
    Arrays.fill(survey.sampled, 0);
    try (Blocks blocks = Blocks.over(tokens)) {
      while (blocks.next()) {
        survey.add(blocks.readFrom(from, type, logits), max, temperature, blocks.size());
      }
    }
    return survey;
  }

  private void add(double[] values, double max, double temperature, int n) {
    roots(values, max, 0x1p-8 / temperature, n);
    addWeights(values, totals, n);
    for (int i = 0; i < n; i += STRIDE) {
      double weight = power(values[i]);
      sampled[Math.max(bucket(weight) - FIRST, 0)] += weight;
    }
  }

  double total() {
    return Vectors.sum(totals, 0, totals.length);
  }

  /** Returns a weight such that the lesser ones very likely sum to less than the budget. */
  double floor(double budget) {
    double floor = Double.MIN_NORMAL;
    double seen = 0;
    for (int i = 0; i < sampled.length - 1; i++) {
      double next = Double.longBitsToDouble((long) (FIRST + i + 1) << SHIFT);
      seen += sampled[i];
      // Three standard errors, with room for a token that the sample missed.
      if (STRIDE * (seen + 3 * Math.sqrt((seen + next) * next)) > budget) {
        break;
      }
      floor = next;
    }
    return floor;
  }

  /**
   * Replaces each logit with the 256th root of its weight, by the Padé approximant of order 4. Its
   * error is below rounding wherever a token has any weight.
   */
  private static void roots(double[] x, double max, double factor, int n) {
    for (int i = 0; i < n; i++) {
      double y = Math.max((x[i] - max) * factor, -DEPTH * 0x1p-8);
      double square = y * y;
      double even = 1680 + square * (180 + square);
      double odd = y * (840 + 20 * square);
      x[i] = (even + odd) / (even - odd);
    }
  }

  /** Adds the weight of each root to the total of its position. */
  private static void addWeights(double[] x, double[] totals, int n) {
    for (int i = 0; i < n; i++) {
      totals[i] += power(x[i]);
    }
  }

  private static double power(double root) {
    return fourth(fourth(fourth(fourth(root))));
  }

  private static double fourth(double x) {
    return (x * x) * (x * x);
  }

  private static int bucket(double weight) {
    return (int) (Double.doubleToRawLongBits(weight) >>> SHIFT);
  }

  @Override
  public void close() {
    POOL.give(this, Block.SIZE);
  }
}
