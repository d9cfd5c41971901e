package dev.variate.batch;

import dev.variate.UniformSource;
import dev.variate.internal.Block;
import dev.variate.internal.Pool;

/** Walks arrays of one length a block at a time, lending scratch that lasts until the next. */
final class Blocks implements AutoCloseable {
  private static final Pool<Blocks> POOL = new Pool<>(Blocks::new);
  private static final int MAX_LENT = 8;

  private final double[][] arrays = new double[MAX_LENT][Block.PADDED];
  private int lent;
  private int length;
  private int start;
  private int size;

  private Blocks() {}

  static Blocks over(int length) {
    Blocks blocks = POOL.take();
    blocks.length = length;
    blocks.start = 0;
    blocks.size = 0;
    return blocks;
  }

  /** Moves to the next block, and tells whether there is one. */
  boolean next() {
    lent = 0;
    start += size;
    size = Math.min(Block.SIZE, length - start);
    return size > 0;
  }

  int start() {
    return start;
  }

  int size() {
    return size;
  }

  double[] spare() {
    return arrays[lent++];
  }

  /** Returns a copy of this block of an array. */
  <A> double[] read(ArrayType<A> type, A array) {
    return readFrom(0, type, array);
  }

  /** Returns a copy of this block of the part of an array that begins at an offset. */
  <A> double[] readFrom(int offset, ArrayType<A> type, A array) {
    double[] values = spare();
    type.read(array, offset + start, values, size);
    return values;
  }

  double[] uniforms(UniformSource rng) {
    double[] values = spare();
    rng.fillUniform(values, 0, size);
    return values;
  }

  /** Returns the logarithms of a block, which stays as it is. */
  double[] logs(double[] values) {
    double[] logs = spare();
    Block.log(values, arrays[lent], arrays[lent + 1], logs, size);
    return logs;
  }

  /** Does so within the limits of {@link Block#logOfOrdinary}. */
  double[] logsOfOrdinary(double[] values) {
    double[] logs = spare();
    Block.logOfOrdinary(values, arrays[lent], arrays[lent + 1], logs, size);
    return logs;
  }

  <A> void write(double[] values, ArrayType<A> type, A out) {
    type.write(values, size, out, start);
  }

  @Override
  public void close() {
    POOL.give(this, Block.SIZE);
  }
}
