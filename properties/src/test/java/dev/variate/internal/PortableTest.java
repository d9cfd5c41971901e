package dev.variate.internal;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.variate.random.Sfc64;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ObjIntConsumer;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;

class PortableTest {
  private static final double[] ARGUMENTS = arguments();

  @Test
  void agreesWithStrictMath() {
    assertWithinUlps(1, StrictMath::log, Portable::log);
    assertWithinUlps(1, StrictMath::exp, Portable::exp);
    assertWithinUlps(2, StrictMath::log1p, Portable::log1p);
  }

  @Test
  void blocksGiveTheSameBits() {
    assertSameBits(Portable::log, Block::log);
    assertSameBits(Portable::exp, Block::exp);
  }

  @Test
  void theTableOfExpIsCorrectlyRounded() {
    MathContext digits = new MathContext(60);
    BigDecimal step = BigDecimal.valueOf(2);
    for (int halving = 0; halving < 8; halving++) {
      step = step.sqrt(digits);
    }
    for (int j = 0; j < 256; j++) {
      assertEquals(step.pow(j, digits).doubleValue(), Portable.power(j));
    }
  }

  private static void assertWithinUlps(
      int ulps, DoubleUnaryOperator strict, DoubleUnaryOperator ours) {
    for (double x : ARGUMENTS) {
      double expected = strict.applyAsDouble(x);
      double error = Double.isFinite(expected) ? ulps * Math.ulp(expected) : 0;
      assertEquals(expected, ours.applyAsDouble(x), error, () -> "at " + x);
    }
  }

  private static void assertSameBits(DoubleUnaryOperator scalar, ObjIntConsumer<Block> vector) {
    Block block = new Block(Block.SIZE);
    for (int from = 0; from < ARGUMENTS.length; from += Block.SIZE) {
      double[] x = Arrays.copyOfRange(ARGUMENTS, from, from + Block.SIZE);
      System.arraycopy(x, 0, block.values, 0, Block.SIZE);
      vector.accept(block, Block.SIZE);
      assertArrayEquals(Arrays.stream(x).map(scalar).toArray(), block.values);
    }
  }

  /**
   * The edges, any bits at all, values near 1, and the whole range of exp; each with both signs.
   */
  private static double[] arguments() {
    Sfc64 rng = Sfc64.of(0);
    DoubleStream edges =
        DoubleStream.of(
            0,
            1,
            Double.MIN_VALUE,
            Double.MIN_NORMAL,
            Double.MAX_VALUE,
            Double.POSITIVE_INFINITY,
            Double.NaN,
            709.78,
            709.79,
            745.1,
            745.2);
    DoubleStream random =
        DoubleStream.generate(rng::uniform)
            .limit(50_000)
            .flatMap(u ->
                DoubleStream.of(
                    Double.longBitsToDouble(rng.bits64()),
                    2 * u,
                    750 * u,
                    Math.scalb(u, -rng.below(60))));
    return DoubleStream.concat(edges, random).flatMap(x -> DoubleStream.of(x, -x)).toArray();
  }
}
