package dev.variate.random;

import dev.variate.Distribution;
import dev.variate.Generator;
import dev.variate.support.Guards;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinTask;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;

/**
 * Fills on several threads whose output never depends on the pool or its size. Without a pool they
 * use the common one. The calling thread is one of the workers.
 */
public final class Parallel {
  /** The elements in a chunk, rounded down to whole points. It is part of the stream. */
  private static final int CHUNK = 1 << 15;

  private Parallel() {}

  /** Fills the array on the common pool. */
  public static void fill(Distribution distribution, Generator rng, double[] out) {
    fill(distribution, rng, out, ForkJoinPool.commonPool());
  }

  /**
   * Fills chunk i of the array from substream i of {@code rng.split()}. So two calls in a row
   * differ, and no chunk repeats a substream of rng. The numbers are not those of a sequential
   * fill.
   */
  public static void fill(
      Distribution distribution, Generator rng, double[] out, ForkJoinPool pool) {
    fillChunks(
        distribution,
        rng,
        out.length,
        pool,
        (source, from, to) -> distribution.fill(source, out, from, to));
  }

  /** Fills the array on the common pool. */
  public static void fill(Distribution distribution, Generator rng, float[] out) {
    fill(distribution, rng, out, ForkJoinPool.commonPool());
  }

  /**
   * Fills chunk i of the array from substream i of {@code rng.split()}. So two calls in a row
   * differ, and no chunk repeats a substream of rng. The numbers are not those of a sequential
   * fill.
   */
  public static void fill(
      Distribution distribution, Generator rng, float[] out, ForkJoinPool pool) {
    fillChunks(
        distribution,
        rng,
        out.length,
        pool,
        (source, from, to) -> distribution.fill(source, out, from, to));
  }

  /** Fills the array with standard normals on the common pool. */
  public static void fillNormal(Pcg32 rng, double[] out) {
    fillNormal(rng, out, ForkJoinPool.commonPool());
  }

  /** Writes the very numbers of a sequential Box-Muller fill, and leaves rng where that would. */
  public static void fillNormal(Pcg32 rng, double[] out, ForkJoinPool pool) {
    fillByJumping(
        rng,
        out.length,
        pool,
        (source, from, to) -> NormalSamplers.boxMuller().fill(source, out, from, to));
  }

  /** Fills the array with standard normals on the common pool. */
  public static void fillNormal(Pcg32 rng, float[] out) {
    fillNormal(rng, out, ForkJoinPool.commonPool());
  }

  /** Writes the very numbers of a sequential Box-Muller fill, and leaves rng where that would. */
  public static void fillNormal(Pcg32 rng, float[] out, ForkJoinPool pool) {
    fillByJumping(
        rng,
        out.length,
        pool,
        (source, from, to) -> NormalSamplers.boxMuller().fill(source, out, from, to));
  }

  private static void fillChunks(
      Distribution distribution, Generator rng, int length, ForkJoinPool pool, RangeFill fill) {
    int dimension = distribution.getDimension();
    Guards.wholePoints(length, dimension);
    fill.run(
        rng.copy(), 0, 0); // a distribution that refuses this array type does so before rng moves
    Generator parent = rng.split();
    int size = Math.max(1, CHUNK / dimension) * dimension;
    inParallel(
        length,
        size,
        pool,
        from ->
            fill.run(parent.substream(from / size), from, from + Math.min(size, length - from)));
  }

  private static void fillByJumping(Pcg32 rng, int length, ForkJoinPool pool, RangeFill fill) {
    inParallel(
        length,
        CHUNK,
        pool,
        from -> {
          Pcg32 source = rng.copy();
          source.jump(2L * from);
          fill.run(source, from, from + Math.min(CHUNK, length - from));
        });
    rng.jump(4 * ((length + 1L) / 2));
  }

  /** Hands out the start of each chunk to whichever thread is free, and waits for them all. */
  private static void inParallel(int length, int size, ForkJoinPool pool, IntConsumer chunk) {
    int chunks = (int) ((length + size - 1L) / size);
    AtomicInteger taken = new AtomicInteger();
    Runnable worker =
        () -> {
          for (int i = taken.getAndIncrement(); i < chunks; i = taken.getAndIncrement()) {
            chunk.accept(i * size);
          }
        };
    // The common pool leaves a core to its caller; any other pool sets the number of threads.
    int threads = pool.getParallelism() + (pool.equals(ForkJoinPool.commonPool()) ? 1 : 0);
    List<ForkJoinTask<?>> helpers = new ArrayList<>();
    while (helpers.size() < Math.min(threads, chunks) - 1) {
      helpers.add(pool.submit(worker));
    }
    try {
      worker.run();
    } finally {
      helpers.forEach(ForkJoinTask::quietlyJoin); // none may write after a failure is reported
    }
    helpers.forEach(ForkJoinTask::join);
  }

  private interface RangeFill {
    void run(Generator source, int from, int to);
  }
}
