package dev.variate.distribution;

import dev.variate.internal.Block;
import dev.variate.internal.Pool;

/** Three arrays of one block each, on loan until closed. */
final class Scratch implements AutoCloseable {
  private static final Pool<Scratch> POOL = new Pool<>(Scratch::new);

  final double[] values = new double[Block.PADDED];
  final double[] spare = new double[Block.PADDED];
  final double[] work = new double[Block.PADDED];

  private Scratch() {}

  /** Borrows scratch from this thread's pool. */
  static Scratch take() {
    return POOL.take();
  }

  @Override
  public void close() {
    POOL.give(this, Block.SIZE);
  }
}
