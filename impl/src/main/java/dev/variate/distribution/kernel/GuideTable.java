package dev.variate.distribution.kernel;

import dev.variate.internal.Words;
import dev.variate.random.Sfc64;
import java.util.Arrays;

/**
 * Finds the first running sum above a uniform in constant expected time (Chen and Asau 1974). The
 * unit interval is cut into equal cells, most of which lie within one index and so need no search.
 */
final class GuideTable {
  private final double[] sums;

  /** Each cell's index, or the complement of its first index if a sum splits it. */
  private final int[] entries;

  private final double cells;
  private final int wordShift;

  /** Keeps the sums, whose last is infinite. A power of two of cells is found without rounding. */
  GuideTable(double[] sums, int cells) {
    this.sums = sums;
    this.cells = cells;
    wordShift = Long.SIZE - Integer.numberOfTrailingZeros(cells);
    entries = new int[cells];
    for (int index = 0, next = 0; next < cells; index++) {
      int split = Math.min((int) (sums[index] * cells), cells);
      if (split >= next) {
        Arrays.fill(entries, next, split, index);
        if (split < cells) {
          entries[split] = ~index;
        }
        next = split + 1;
      }
    }
  }

  int indexOf(double u) {
    int entry = entries[(int) (u * cells)];
    return entry >= 0 ? entry : advance(~entry, u);
  }

  /** Returns the index for the uniform of a word, which it seldom has to compute. */
  int indexOfWord(long word) {
    int entry = entries[(int) (word >>> wordShift)];
    return entry >= 0 ? entry : advance(~entry, Words.uniform(word));
  }

  void fill(Sfc64 rng, int[] out, int from, int to) {
    Sfc64 local = rng.copy();
    for (int i = from; i < to; i++) {
      out[i] = indexOfWord(local.bits64());
    }
    rng.moveTo(local);
  }

  void indexAll(double[] uniforms, int n, int[] out, int from) {
    for (int i = 0; i < n; i++) {
      out[from + i] = indexOf(uniforms[i]);
    }
  }

  private int advance(int start, double u) {
    int index = start;
    while (sums[index] <= u) {
      index++;
    }
    return index;
  }
}
