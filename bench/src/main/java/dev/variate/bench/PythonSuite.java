package dev.variate.bench;

import dev.variate.Generator;
import dev.variate.NormalSampler;
import dev.variate.compat.NumPy;
import dev.variate.compat.Torch;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.ArraySampler;
import org.apache.commons.rng.sampling.PermutationSampler;
import org.apache.commons.rng.sampling.distribution.BoxMullerNormalizedGaussianSampler;
import org.apache.commons.rng.sampling.distribution.MarsagliaNormalizedGaussianSampler;
import org.apache.commons.rng.sampling.distribution.NormalizedGaussianSampler;
import org.apache.commons.rng.sampling.distribution.ZigguratNormalizedGaussianSampler;
import org.apache.commons.rng.simple.RandomSource;

/**
 * Python's streams. No JVM library draws them, so the rivals are NumPy and PyTorch themselves,
 * which {@code bench/scripts/time_python.py} times on rows of the same names. For scale, the peer
 * here is Commons RNG with its nearest engine and the same kind of normal method.
 */
final class PythonSuite implements Suite {
  /** The peer draws other numbers, and for defaultRng from half the bits of state. */
  private static final double NO_TARGET = 0;

  private final List<Comparison> rows = new ArrayList<>();
  private final double[] doubles = new double[LONG];
  private final float[] floats = new float[LONG];
  private final int[] ints = new int[LONG];

  @Override
  public List<Comparison> comparisons() {
    rows.clear();
    UniformRandomProvider pcg = RandomSource.PCG_RXS_M_XS_64.create(1L);
    UniformRandomProvider twister = RandomSource.MT.create(1L);
    add("defaultRng", NumPy.defaultRng(1), pcg, ZigguratNormalizedGaussianSampler.of(pcg), true);
    add(
        "randomState",
        NumPy.randomState(1),
        twister,
        MarsagliaNormalizedGaussianSampler.of(twister),
        false);
    add(
        "Torch",
        Torch.manualSeed(1),
        twister,
        BoxMullerNormalizedGaussianSampler.of(twister),
        true);
    return List.copyOf(rows);
  }

  private void add(
      String name,
      Generator rng,
      UniformRandomProvider peer,
      NormalizedGaussianSampler peerNormals,
      boolean hasFloats) {
    NormalSampler normals = rng.getNormalSampler();
    row(name + " uniform", () -> rng.fillUniform(doubles))
        .peerFilling(Sampling.COMMONS_RNG, doubles, peer::nextDouble);
    row(name + " normal", () -> normals.fill(rng, doubles))
        .peerFilling(Sampling.COMMONS_RNG, doubles, peerNormals::sample);
    if (hasFloats) {
      row(name + " uniform float", () -> rng.fillUniform(floats))
          .peerFilling(
              Sampling.COMMONS_RNG,
              () -> {
                for (int i = 0; i < floats.length; i++) {
                  floats[i] = peer.nextFloat();
                }
              });
      row(name + " normal float", () -> normals.fill(rng, floats))
          .peerFilling(
              Sampling.COMMONS_RNG,
              () -> {
                for (int i = 0; i < floats.length; i++) {
                  floats[i] = (float) peerNormals.sample();
                }
              });
    }
    row(name + " below", () -> rng.fillBelow(1000, ints))
        .peerFilling(
            Sampling.COMMONS_RNG,
            () -> {
              for (int i = 0; i < ints.length; i++) {
                ints[i] = peer.nextInt(1000);
              }
            });
    row(name + " permutation", () -> rng.permutation(LONG))
        .peerFilling(
            Sampling.COMMONS_RNG,
            () -> ArraySampler.shuffle(peer, PermutationSampler.natural(LONG)));
  }

  private Comparison row(String name, Runnable ours) {
    Comparison row = new Comparison(name, NO_TARGET, LONG).oursFilling(ours);
    rows.add(row);
    return row;
  }
}
