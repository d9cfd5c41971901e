package dev.variate;

import java.io.Serializable;

/** A seeded source that can branch, be copied and be saved. It belongs to one thread. */
public interface Generator extends NormalSource, Serializable {
  /** Returns the stream for a purpose. It is fixed by the seed, whatever has been drawn. */
  Generator substream(Purpose purpose);

  /**
   * Returns the stream for a non-negative index, such as a worker, an epoch or a row. It is fixed
   * by the seed, whatever has been drawn, and is never the stream of a purpose.
   */
  Generator substream(long index);

  /** Returns {@link #substream(long)}. */
  default Generator substream(int index) {
    return substream((long) index);
  }

  /** Returns a new independent stream on each call, and moves this generator on. */
  Generator split();

  /** Returns a generator that will draw what this one would. */
  Generator copy();

  /** Returns the whole state as one line of text. */
  String saveState();

  /**
   * Continues from a saved state. Spacing and letter case do not matter.
   *
   * @throws IllegalArgumentException if the text is damaged, truncated or from another kind of
   *     generator; this generator is then unchanged
   */
  void restoreState(String text);

  /** Returns a standard normal. A method that draws pairs keeps the second for the next call. */
  double nextNormal();
}
