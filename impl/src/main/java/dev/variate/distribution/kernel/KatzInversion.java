package dev.variate.distribution.kernel;

import static java.lang.Double.doubleToRawLongBits;

import dev.variate.UniformSource;
import dev.variate.random.kernel.Draws;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Inversion for small counts whose masses obey f(k + 1) = f(k) (a + b k) / (k + 1), as Poisson,
 * binomial and negative binomial ones do (Katz 1965). A draw takes one uniform, and is the first k
 * whose running sum exceeds it, or the last k that changed the sum.
 *
 * <p>The search needs no set-up. An instance that is drawn from often tabulates the same sums.
 * Threads may share an instance.
 */
public final class KatzInversion implements CountSampler {
  /** Below this mean a search is about as quick as rejection, and a table far quicker. */
  public static final double MAX_MEAN = 40;

  /** The sum must have stopped changing by this count. */
  private static final int MAX_COUNT = 512;

  /** A search branches only once in this many steps, since it would mispredict where it ends. */
  private static final int STRIDE = 8;

  /** This many searches cost about as much as the table. */
  private static final int SEARCHES = 24;

  private static final double[] RECIPROCALS =
      IntStream.rangeClosed(1, MAX_COUNT).mapToDouble(k -> 1.0 / k).toArray();

  private final double first;
  private final double a;
  private final double b;

  // Threads may race for these: each would build the same table, whose sums are final.
  private @Nullable Inversion table;
  private int searches;

  /** Creates the sampler whose mass at 0 is {@code first}. */
  public KatzInversion(double first, double a, double b) {
    this.first = first;
    this.a = a;
    this.b = b;
  }

  /** Returns the count for a uniform, with no set-up. */
  public static int search(double first, double a, double b, double u) {
    double mass = first;
    double sum = first;
    int count = 0;
    for (int start = 0; count == start && start < MAX_COUNT; start += STRIDE) {
      for (int k = start; k < start + STRIDE; k++) {
        mass *= ratio(a, b, k);
        double next = sum + mass;
        count += passes(u, sum, next);
        sum = next;
      }
    }
    return count;
  }

  @Override
  public int sample(UniformSource rng) {
    double u = Draws.uniform(rng);
    Inversion sums = tableFor(1);
    return sums == null ? search(first, a, b, u) : sums.indexOf(u);
  }

  @Override
  public void fill(UniformSource rng, int[] out, int from, int to) {
    Inversion sums = tableFor(to - from);
    if (sums == null) {
      for (int i = from; i < to; i++) {
        out[i] = search(first, a, b, Draws.uniform(rng));
      }
    } else {
      sums.fill(rng, out, from, to);
    }
  }

  private @Nullable Inversion tableFor(int draws) {
    Inversion sums = table;
    if (sums == null) {
      if (draws < SEARCHES - searches) {
        searches += draws;
      } else {
        sums = Inversion.of(masses());
        table = sums;
      }
    }
    return sums;
  }

  private double[] masses() {
    // No sum reaches 2, so this search ends where the masses do.
    double[] masses = new double[search(first, a, b, 2) + 1];
    Arrays.setAll(masses, k -> k == 0 ? first : masses[k - 1] * ratio(a, b, k - 1));
    return masses;
  }

  /** Returns 1 if sum &le; u and sum &lt; next, and otherwise 0. */
  private static int passes(double u, double sum, double next) {
    return (int) ((~doubleToRawLongBits(u - sum) & doubleToRawLongBits(sum - next)) >>> 63);
  }

  private static double ratio(double a, double b, int k) {
    return (a + b * k) * RECIPROCALS[k];
  }
}
