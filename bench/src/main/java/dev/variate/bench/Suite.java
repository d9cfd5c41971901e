package dev.variate.bench;

import java.util.List;

/** A group of comparisons. Every fork builds its suite anew, so building one must be cheap. */
interface Suite {
  /** The usual length of a long array. */
  int LONG = 65_536;

  /** The usual length of a short array. */
  int SHORT = 16;

  /** Returns the comparisons, each with a name of its own. */
  List<Comparison> comparisons();
}
