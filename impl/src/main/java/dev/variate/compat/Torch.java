package dev.variate.compat;

import dev.variate.Generator;

/**
 * PyTorch's CPU generator. Its uniforms, integers and permutations are PyTorch's exactly. Its
 * normals agree to 1e-13 in double and 4e-6 in float, and leave the stream in step. Families other
 * than the uniform and the normal draw with Variate's algorithms, so they do not match.
 *
 * <p>It keeps PyTorch's habits. One fill stands for one tensor: 16 or more normals are drawn
 * another way than fewer, and floats another way than doubles. The bounds of a float fill are
 * rounded to float first. {@code below} and the shuffles reduce a word without rejection, so for a
 * bound n under 2^28 some results are likelier than others by about n / 2^32. That bias never
 * passes 1/16: from a bound of 2^60, where it would, {@code below} is unbiased and no longer
 * PyTorch's.
 */
public final class Torch {
  private Torch() {}

  /** Returns the generator after {@code torch.manual_seed(seed)}, which uses the low 32 bits. */
  public static Generator manualSeed(long seed) {
    return TorchGenerator.of(seed);
  }

  /** Returns {@link #manualSeed(long)}. */
  public static Generator manualSeed(int seed) {
    return manualSeed((long) seed);
  }
}
