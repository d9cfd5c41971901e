package dev.variate.distribution;

import dev.variate.UniformSource;
import dev.variate.distribution.kernel.Inversion;
import dev.variate.internal.Checks;
import dev.variate.internal.Portable;
import dev.variate.random.kernel.Draws;
import dev.variate.support.Guards;
import java.util.BitSet;
import java.util.Comparator;
import java.util.PriorityQueue;

/**
 * Draws classes without replacement. While the classes taken hold less than half the probability it
 * draws by inversion and rejects repeats, so that a few of very many classes cost little. The rest
 * are the winners of a race of exponential times (Efraimidis and Spirakis 2006), run in logs.
 */
final class DistinctClasses {
  /** The noise alone settles a tie, as when equal logits are so low that they absorb it. */
  private static final Comparator<Runner> LAST_FIRST =
      Comparator.comparingDouble(Runner::logTime).thenComparingDouble(Runner::noise).reversed();

  private DistinctClasses() {}

  private record Runner(int index, double logTime, double noise) {}

  static int[] draw(UniformSource rng, ClassTable table, Inversion inversion, int n) {
    requirePossible(table, Guards.count(n));
    int[] out = new int[n];
    BitSet taken = new BitSet();
    int count = 0;
    for (double share = 0; count < n && share < 0.5; count++) {
      int k = inversion.sample(rng);
      for (int rejections = 0; taken.get(k); rejections = Guards.retry(rejections)) {
        k = inversion.sample(rng);
      }
      taken.set(k);
      share += table.probs[k];
      out[count] = k;
    }
    if (count < n) {
      race(rng, table.logProbs(), taken, out, count);
    }
    return out;
  }

  private static void race(UniformSource rng, double[] logs, BitSet taken, int[] out, int from) {
    PriorityQueue<Runner> leaders = new PriorityQueue<>(LAST_FIRST);
    for (int k = 0; k < logs.length; k++) {
      if (!taken.get(k) && logs[k] > Double.NEGATIVE_INFINITY) {
        double noise = Draws.exponential(rng);
        Runner runner = new Runner(k, Portable.log(noise) - logs[k], noise);
        if (leaders.size() < out.length - from) {
          leaders.add(runner);
        } else if (LAST_FIRST.compare(runner, leaders.element()) > 0) {
          leaders.remove();
          leaders.add(runner);
        }
      }
    }
    for (int i = out.length - 1; i >= from; i--) {
      out[i] = leaders.remove().index();
    }
  }

  private static void requirePossible(ClassTable table, int n) {
    int possible = 0;
    for (int k = 0; k < table.size() && possible < n; k++) {
      possible += table.isPossible(k) ? 1 : 0;
    }
    if (possible < n) {
      throw Checks.refusal(
          "Categorical.sampleWithoutReplacement: n",
          "not exceed the " + possible + " classes of positive probability",
          n);
    }
  }
}
