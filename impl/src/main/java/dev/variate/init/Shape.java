package dev.variate.init;

import dev.variate.internal.Checks;
import java.nio.Buffer;
import java.util.Arrays;

/** The dimensions of a weight tensor that fits one array. */
final class Shape {
  /** The longest array that every JVM allows. */
  private static final int MAX_SIZE = Integer.MAX_VALUE - 8;

  private final long[] dimensions;
  private final int size;

  Shape(long[] dimensions) {
    this.dimensions = dimensions;
    Checks.notEmpty("shape", dimensions.length);
    long product = 1;
    for (long dimension : dimensions) {
      if (dimension < 1) {
        throw refusal("have positive dimensions");
      }
      if (dimension > MAX_SIZE || product * dimension > MAX_SIZE) {
        throw refusal("have at most " + MAX_SIZE + " elements");
      }
      product *= dimension;
    }
    size = (int) product;
  }

  /** Returns the shape of the weights that are to fill an array of the given length. */
  static Shape filling(long[] dimensions, int length) {
    Shape shape = new Shape(dimensions);
    if (length != shape.size) {
      String rule = "hold the " + shape.size + " elements of shape " + Arrays.toString(dimensions);
      throw Checks.refusal("out", rule, "of length " + length);
    }
    return shape;
  }

  /** Returns the shape of the weights that are to fill what remains of a buffer. */
  static Shape filling(long[] dimensions, Buffer out) {
    if (out.isReadOnly()) {
      throw Checks.refusal("out", "be writable", "a read-only buffer");
    }
    return filling(dimensions, out.remaining());
  }

  static long[] widen(int[] dimensions) {
    long[] wide = new long[dimensions.length];
    for (int i = 0; i < wide.length; i++) {
      wide[i] = dimensions[i];
    }
    return wide;
  }

  int size() {
    return size;
  }

  int fanIn(Layout layout) {
    return size / channels(layout == Layout.OUTPUT_FIRST ? 0 : dimensions.length - 1);
  }

  int fanOut(Layout layout) {
    return size / channels(layout == Layout.OUTPUT_FIRST ? 1 : dimensions.length - 2);
  }

  /** Returns the row length of the matrix that keeps the outputs apart and joins all the rest. */
  int columns(Layout layout) {
    return layout == Layout.OUTPUT_FIRST ? fanIn(layout) : size / fanIn(layout);
  }

  private int channels(int axis) {
    if (dimensions.length < 2) {
      throw refusal("have at least 2 dimensions, to tell inputs from outputs");
    }
    return (int) dimensions[axis];
  }

  private IllegalArgumentException refusal(String rule) {
    return Checks.refusal("shape", rule, Arrays.toString(dimensions));
  }
}
