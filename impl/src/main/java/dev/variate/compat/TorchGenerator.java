package dev.variate.compat;

import dev.variate.NormalSampler;
import dev.variate.internal.BoxMuller;
import dev.variate.support.Guards;
import org.apache.commons.numbers.core.Sum;

/** The generator of {@link Torch#manualSeed}. */
final class TorchGenerator extends MersenneTwister<TorchGenerator> {
  private static final long serialVersionUID = 1;

  /** From these sizes on, randint and randperm reduce 64 bits, to keep their bias near 5%. */
  private static final long WIDE_BOUND = 1L << 28;

  private static final int WIDE_PERMUTATION = (int) (0xFFFF_FFFFL / 20);

  /** From here on randint makes some results up to 50% likelier than others, so we part from it. */
  private static final long SKEWED_BOUND = 1L << 60;

  private TorchGenerator(long seed, long sequence) {
    super(seed, sequence);
  }

  static TorchGenerator of(long seed) {
    return new TorchGenerator(seed, ROOT_SEQUENCE);
  }

  @Override
  double uniformOf(int first, int second) {
    return (first << 11 >>> 1 | second >>> 22) * 0x1p-31 + (second & 0x3F_FFFF) * 0x1p-53;
  }

  @Override
  public void fillUniform(float[] out, int from, int to) {
    Guards.range(out.length, from, to);
    fillLowBits(out, from, to);
  }

  /** PyTorch fuses the multiply and the add, so the product is kept exact here. */
  @Override
  public void fillUniform(double low, double high, double[] out, int from, int to) {
    double width = high - low;
    if (!(width > 0 && width <= Double.MAX_VALUE)) {
      super.fillUniform(low, high, out, from, to); // PyTorch has no values for these bounds
      return;
    }
    fillUniform(out, from, to);
    double last = Math.nextDown(high);
    for (int i = from; i < to; i++) {
      out[i] = Math.min(Sum.of(low).addProduct(out[i], width).getAsDouble(), last);
    }
  }

  /**
   * PyTorch rounds the bounds and their difference to float, then fuses the multiply and the add.
   */
  @Override
  public void fillUniform(double low, double high, float[] out, int from, int to) {
    float start = (float) low;
    float width = (float) high - start;
    if (!(width > 0 && width <= Float.MAX_VALUE)) {
      super.fillUniform(low, high, out, from, to);
      return;
    }
    fillUniform(out, from, to);
    float last = Math.nextDown((float) high);
    for (int i = from; i < to; i++) {
      float x = (float) ((double) out[i] * width + start);
      out[i] = x > last ? last : x;
    }
  }

  @Override
  public long below(long n) {
    Guards.bound(n);
    if (n >= SKEWED_BOUND) {
      return super.below(n);
    }
    return n < WIDE_BOUND
        ? Integer.toUnsignedLong(bits32()) % n
        : Long.remainderUnsigned(bits64(), n);
  }

  @Override
  public void shuffle(int[] items) {
    int n = items.length;
    if (n < WIDE_PERMUTATION) {
      for (int i = 0; i < n - 1; i++) {
        Masked.swap(items, i, i + Integer.remainderUnsigned(bits32(), n - i));
      }
    } else {
      for (int i = 0; i < n; i++) {
        Masked.swap(items, i, (int) Long.remainderUnsigned(bits64(), i + 1));
      }
    }
  }

  /** Unlike the cross-language stream, PyTorch draws the angle before the radius. */
  @Override
  public double nextNormal() {
    double kept = takeSpare();
    if (!Double.isNaN(kept)) {
      return kept;
    }
    double angle = BoxMuller.angle(uniform());
    double radius = BoxMuller.radius(uniform());
    keepSpare(BoxMuller.sineHalf(radius, angle));
    return BoxMuller.cosineHalf(radius, angle);
  }

  @Override
  public NormalSampler getNormalSampler() {
    return TorchNormals.SAMPLER;
  }

  @Override
  protected String name() {
    return "Torch";
  }

  @Override
  protected TorchGenerator create(long seed, long sequence) {
    return new TorchGenerator(seed, sequence);
  }
}
