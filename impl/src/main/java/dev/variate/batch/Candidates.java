package dev.variate.batch;

import dev.variate.distribution.kernel.Inversion;
import dev.variate.distribution.kernel.Softmax;
import dev.variate.internal.Block;
import dev.variate.internal.Pool;
import java.util.Arrays;

/**
 * The tokens still in the running, in ascending id, each with a value: first its score, and later
 * its weight. The best are found by radix selection on the bits of the values, in linear time.
 */
final class Candidates implements AutoCloseable {
  private static final Pool<Candidates> POOL = new Pool<>(Candidates::new);
  private static final int MAX_DIGIT_BITS = 11;

  private final double[] buckets = new double[1 << MAX_DIGIT_BITS];
  private int[] ids = {};
  private double[] values = {};
  private double[] spare = {};
  private int size;

  private Candidates() {}

  /** Returns an empty list with room for a vocabulary. */
  static Candidates withRoomFor(int tokens) {
    Candidates list = POOL.take();
    if (list.ids.length < tokens) {
      list.ids = new int[tokens];
      list.values = new double[tokens];
      list.spare = new double[tokens];
    }
    list.clear();
    return list;
  }

  void clear() {
    size = 0;
  }

  int size() {
    return size;
  }

  /** Appends those of n consecutive tokens whose score exceeds the floor. */
  void addAbove(double floor, double[] scores, int n, int firstId) {
    int end = size;
    for (int i = 0; i < n; i++) {
      if (scores[i] > floor) {
        values[end] = scores[i];
        ids[end++] = firstId + i;
      }
    }
    size = end;
  }

  /** Fills an empty list with the scores of the tokens whose logit is at least a finite floor. */
  <A> void addFrom(
      double floor, RealType<A> type, A logits, int from, int tokens, double temperature) {
    for (int id = 0, n; id < tokens; id += n) {
      n = Math.min(Long.SIZE, tokens - id);
      addIds(~type.below(floor, logits, from + id, n), id);
    }
    for (int i = 0; i < size; i++) {
      values[i] = type.at(logits, from + ids[i]);
    }
    Vectors.divide(values, temperature, 0, size);
  }

  private void addIds(long bits, int firstId) {
    int end = size;
    for (long left = bits; left != 0; left &= left - 1) {
      ids[end++] = firstId + Long.numberOfTrailingZeros(left);
    }
    size = end;
  }

  /** Turns scores into weights, of which the greatest is 1. */
  void weigh(double maxScore) {
    Vectors.subtract(values, maxScore, 0, size);
    Block.exp(values, spare, size);
  }

  double total() {
    return Vectors.sum(values, 0, size);
  }

  /** Keeps the weights that are at least the floor. */
  void keepAtLeast(double floor) {
    long least = Double.doubleToRawLongBits(floor);
    int kept = 0;
    for (int i = 0; i < size; i++) {
      double value = values[i];
      values[kept] = value;
      ids[kept] = ids[i];
      // The sign of a difference, since a branch here would often be mispredicted.
      kept += (int) ((least - 1 - Double.doubleToRawLongBits(value)) >>> 63);
    }
    size = kept;
  }

  /** Keeps the k greatest values, and returns the least of them. */
  double keepCount(int k) {
    return keepBest(k, false);
  }

  /** Keeps the fewest greatest weights that reach a sum, or else all, and returns the least. */
  double keepMass(double sum) {
    return keepBest(sum, true);
  }

  /** Returns the id that a uniform picks, in proportion to the weights that are left. */
  int pick(double u) {
    Softmax.normalize(values, size);
    return ids[Inversion.search(values, size, u)];
  }

  /** Narrows down the value at which the running total reaches the target, a digit at a time. */
  private double keepBest(double target, boolean byMass) {
    double above = 0;
    double[] undecided = values;
    for (int n = size; ; undecided = spare) {
      long low = Long.MAX_VALUE;
      long high = Long.MIN_VALUE;
      for (int i = 0; i < n; i++) {
        low = Math.min(low, key(undecided[i]));
        high = Math.max(high, key(undecided[i]));
      }
      if (low == high) {
        double cut = undecided[0];
        keepDownTo(cut, above, target, byMass ? cut : 1);
        return cut;
      }
      int digitBits = Math.min(MAX_DIGIT_BITS, Integer.SIZE - Integer.numberOfLeadingZeros(n));
      int shift = Math.max(0, Long.SIZE - Long.numberOfLeadingZeros(high - low) - digitBits);
      int digit = (int) ((high - low) >>> shift);
      Arrays.fill(buckets, 0, digit + 1, 0);
      tally(undecided, n, low, shift, byMass);
      while (digit > 0 && above + buckets[digit] < target) {
        above += buckets[digit--];
      }
      n = gather(undecided, n, low, shift, digit);
    }
  }

  private void tally(double[] undecided, int n, long low, int shift, boolean byMass) {
    for (int i = 0; i < n; i++) {
      buckets[(int) ((key(undecided[i]) - low) >>> shift)] += byMass ? undecided[i] : 1;
    }
  }

  /** Copies the values that have a digit to {@link #spare}, and returns how many there are. */
  private int gather(double[] undecided, int n, long low, int shift, int digit) {
    int found = 0;
    for (int i = 0; i < n; i++) {
      if ((key(undecided[i]) - low) >>> shift == digit) {
        spare[found++] = undecided[i];
      }
    }
    return found;
  }

  /** Keeps the values above the cut, and its ties in ascending id while the total falls short. */
  private void keepDownTo(double cut, double above, double target, double step) {
    long cutKey = key(cut);
    double total = above;
    int kept = 0;
    for (int i = 0; i < size; i++) {
      double value = values[i];
      values[kept] = value;
      ids[kept] = ids[i];
      if (key(value) != cutKey) {
        kept += Vectors.signBit(cut - value);
      } else if (total < target) {
        total += step;
        kept++;
      }
    }
    size = kept;
  }

  /** Returns an integer that is ordered as the value is, and the same for both zeros. */
  private static long key(double value) {
    long bits = Double.doubleToRawLongBits(value + 0.0);
    return bits ^ ((bits >> 63) >>> 1);
  }

  @Override
  public void close() {
    POOL.give(this, ids.length);
  }
}
