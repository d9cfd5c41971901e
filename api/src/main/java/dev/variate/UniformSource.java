package dev.variate;

import dev.variate.support.Guards;
import dev.variate.support.Interval;
import dev.variate.support.LongSource;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.ListIterator;
import java.util.Random;
import java.util.function.LongSupplier;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * A stream of uniform random numbers. A custom source supplies {@link #uniform()} alone, so a
 * lambda or method reference will do; a generator overrides the rest where it has its own way.
 *
 * <p>In every fill the parameters come before the array, and a {@code from, to} range after it. A
 * source belongs to one thread.
 */
@FunctionalInterface
public interface UniformSource {
  /** Returns a source that takes its bits from a JDK generator's {@code nextLong}. */
  static UniformSource fromJdk(RandomGenerator generator) {
    return fromLongs(generator::nextLong);
  }

  /** Returns a source that takes one long per draw, of which all 64 bits must be random. */
  static UniformSource fromLongs(LongSupplier bits) {
    return new LongSource(bits);
  }

  /** Returns 53 random bits as a value in [0, 1). */
  double uniform();

  /** Returns 32 random bits: by default the top of one uniform. */
  default int bits32() {
    return (int) (long) (Guards.unit(uniform()) * 0x1p32);
  }

  /** Returns 64 random bits: by default two words, the high one first. */
  default long bits64() {
    return (long) bits32() << 32 | Integer.toUnsignedLong(bits32());
  }

  /** Returns an integer in [0, n), each equally likely. It agrees with {@link #below(long)}. */
  default int below(int n) {
    return (int) below((long) n);
  }

  /** Returns an integer in [0, n), each equally likely. */
  default long below(long n) {
    Guards.bound(n);
    return n <= 1L << 32 ? Bounded.fromWords(this, n) : Bounded.fromLongs(this, n);
  }

  /** Fills the array with successive values of {@link #below(int)}. */
  default void fillBelow(int n, int[] out) {
    fillBelow(n, out, 0, out.length);
  }

  /** Fills the elements from index {@code from} up to {@code to} with integers in [0, n). */
  default void fillBelow(int n, int[] out, int from, int to) {
    Guards.bound(n);
    Guards.range(out.length, from, to);
    for (int i = from; i < to; i++) {
      out[i] = below(n);
    }
  }

  /** Fills the array with successive values of {@link #uniform()}. */
  default void fillUniform(double[] out) {
    fillUniform(out, 0, out.length);
  }

  /** Fills the elements from index {@code from} up to {@code to} with uniforms in [0, 1). */
  default void fillUniform(double[] out, int from, int to) {
    Guards.range(out.length, from, to);
    for (int i = from; i < to; i++) {
      out[i] = Guards.unit(uniform());
    }
  }

  /** Fills the array with 24-bit uniforms in [0, 1): by default the top of one word each. */
  default void fillUniform(float[] out) {
    fillUniform(out, 0, out.length);
  }

  /** Fills the elements from index {@code from} up to {@code to} with 24-bit uniforms in [0, 1). */
  default void fillUniform(float[] out, int from, int to) {
    Guards.range(out.length, from, to);
    for (int i = from; i < to; i++) {
      out[i] = (bits32() >>> 8) * 0x1p-24f;
    }
  }

  /** Fills the array with uniforms in [low, high). */
  default void fillUniform(double low, double high, double[] out) {
    fillUniform(low, high, out, 0, out.length);
  }

  /** Fills a range of the array with {@code low + (high - low) u}, kept below high. */
  default void fillUniform(double low, double high, double[] out, int from, int to) {
    Chunks.fillUniform(this, new Interval(low, high), out, from, to);
  }

  /** Fills the array with uniforms in [low, high). */
  default void fillUniform(double low, double high, float[] out) {
    fillUniform(low, high, out, 0, out.length);
  }

  /** Fills a range of the array: by default with the double draws, rounded within [low, high). */
  default void fillUniform(double low, double high, float[] out, int from, int to) {
    Chunks.fillUniform(this, new Interval(low, high), out, from, to);
  }

  /** Returns 0 to n - 1 in random order. */
  default int[] permutation(int n) {
    int[] order = new int[Guards.count(n)];
    for (int i = 0; i < n; i++) {
      order[i] = i;
    }
    shuffle(order);
    return order;
  }

  /**
   * Shuffles in place, by default as Fisher and Yates do from the last index down. Every other
   * shuffle follows this one, so a generator with an order of its own overrides it alone.
   */
  default void shuffle(int[] items) {
    for (int i = items.length - 1; i > 0; i--) {
      int j = below(i + 1);
      int moved = items[i];
      items[i] = items[j];
      items[j] = moved;
    }
  }

  /** Shuffles in place. */
  default void shuffle(long[] items) {
    long[] before = items.clone();
    int[] order = permutation(items.length);
    Arrays.setAll(items, i -> before[order[i]]);
  }

  /** Shuffles in place. */
  default void shuffle(double[] items) {
    double[] before = items.clone();
    int[] order = permutation(items.length);
    Arrays.setAll(items, i -> before[order[i]]);
  }

  /** Shuffles in place. */
  default void shuffle(float[] items) {
    float[] before = items.clone();
    int[] order = permutation(items.length);
    for (int i = 0; i < items.length; i++) {
      items[i] = before[order[i]];
    }
  }

  /** Shuffles in place. */
  default <T extends @Nullable Object> void shuffle(T[] items) {
    shuffle(Arrays.asList(items));
  }

  /** Shuffles a modifiable list in place. */
  default void shuffle(List<?> items) {
    reorder(items);
  }

  /** Returns a shuffled copy. */
  default <T extends @Nullable Object> List<T> shuffled(Collection<? extends T> items) {
    List<T> before = new ArrayList<>(items);
    List<T> after = new ArrayList<>(before.size());
    for (int index : permutation(before.size())) {
      after.add(before.get(index));
    }
    return after;
  }

  /**
   * Returns a view for code that wants a {@link Random}. It shares this source's state: {@code
   * nextDouble} is {@link #uniform()} and {@code nextInt(n)} is {@link #below(int)}.
   */
  default Random asRandom() {
    return new RandomView(this);
  }

  private <T extends @Nullable Object> void reorder(List<T> items) {
    if (!items.isEmpty()) {
      items.set(0, items.getFirst()); // an unmodifiable list fails here, before any draw
    }
    ListIterator<T> slots = items.listIterator();
    for (T item : shuffled(items)) {
      slots.next();
      slots.set(item);
    }
  }
}
