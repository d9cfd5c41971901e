package dev.variate.internal;

/** Three arrays of one block each, on loan until closed. */
public final class Scratch implements AutoCloseable {
  private static final Pool<Scratch> POOL = new Pool<>(Scratch::new);

  public final double[] values = new double[Block.PADDED];
  public final double[] spare = new double[Block.PADDED];
  public final double[] work = new double[Block.PADDED];

  private Scratch() {}

  /** Borrows scratch from this thread's pool. */
  public static Scratch take() {
    return POOL.take();
  }

  @Override
  public void close() {
    POOL.give(this, Block.SIZE);
  }
}
