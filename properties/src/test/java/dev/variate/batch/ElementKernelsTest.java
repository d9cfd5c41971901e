package dev.variate.batch;

import static dev.variate.batch.Tensors.INF;
import static dev.variate.batch.Tensors.assertAllClose;
import static dev.variate.batch.Tensors.assertScores;
import static dev.variate.batch.Tensors.doubles;
import static dev.variate.batch.Tensors.floats;
import static dev.variate.batch.Tensors.logUniform;
import static dev.variate.batch.Tensors.longs;
import static dev.variate.batch.Tensors.narrow;
import static dev.variate.batch.Tensors.tabulate;
import static dev.variate.batch.Tensors.toLongs;
import static dev.variate.batch.Tensors.uniform;
import static dev.variate.batch.Tensors.wide;
import static dev.variate.batch.Tensors.withEdges;
import static dev.variate.properties.Laws.assertRelative;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import dev.variate.Generator;
import dev.variate.UniformSource;
import dev.variate.distribution.Bernoulli;
import dev.variate.distribution.Beta;
import dev.variate.distribution.Information;
import dev.variate.distribution.Normal;
import dev.variate.distribution.Poisson;
import dev.variate.properties.Laws;
import dev.variate.random.Pcg32;
import dev.variate.random.Sfc64;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;

/** Each kernel with a parameter per element gives what its family gives. */
@PropertyDefaults(tries = 25)
class ElementKernelsTest {
  private static final double NAN = Double.NaN;
  private static final double MAX = Double.MAX_VALUE;

  @Provide
  Arbitrary<Integer> lengths() {
    return Arbitraries.of(0, 1, 2, 17, 511, 512, 513, 1300);
  }

  @Property(seed = Laws.SEED)
  void normalScores(@ForAll long seed, @ForAll("lengths") int n) {
    Sfc64 data = Sfc64.of(seed);
    double[] x = withEdges(data, uniform(data, n, -9, 9), INF, -INF, NAN, Float.MAX_VALUE);
    double[] mean = withEdges(data, uniform(data, n, -9, 9), -0.0, -Float.MAX_VALUE);
    double[] sd = withEdges(data, logUniform(data, n, 1e-3, 1e3), Float.MIN_VALUE, Float.MAX_VALUE);
    double[] meanQ = uniform(data, n, -9, 9);
    double[] sdQ = withEdges(data, logUniform(data, n, 1e-3, 1e3), Float.MIN_VALUE);
    IntFunction<Normal> p = i -> Normal.of(mean[i], sd[i]);
    assertScores(
        tabulate(n, i -> p.apply(i).logProb(x[i])),
        out -> Normals.logProb(x, mean, sd, out),
        out -> Normals.logProb(narrow(x), narrow(mean), narrow(sd), out));
    assertScores(
        tabulate(n, i -> p.apply(i).getEntropy()),
        out -> Normals.entropy(sd, out),
        out -> Normals.entropy(narrow(sd), out));
    assertScores(
        tabulate(n, i -> Information.kl(p.apply(i), Normal.of(meanQ[i], sdQ[i]))),
        out -> Normals.kl(mean, sd, meanQ, sdQ, out),
        out -> Normals.kl(narrow(mean), narrow(sd), narrow(meanQ), narrow(sdQ), out));
  }

  @Example
  void normalScoresSurviveOverflowOnTheWay() {
    double[] top = {MAX};
    double[] bottom = {-MAX};
    double[] zero = {0};
    double logProb = -2 - Math.log(MAX) - 0.5 * Math.log(2 * Math.PI);
    assertAllClose(
        new double[] {logProb}, doubles(1, out -> Normals.logProb(top, bottom, top, out)), 1e-15);
    double[] kl =
        doubles(1, out -> Normals.kl(zero, new double[] {1e-300}, zero, new double[] {1e300}, out));
    assertAllClose(new double[] {600 * Math.log(10) - 0.5}, kl, 1e-15);
  }

  @Property(seed = Laws.SEED)
  void normalDrawsScaleOneFillOfTheSource(
      @ForAll long seed, @ForAll("lengths") int n, @ForAll boolean pairs) {
    Generator source = pairs ? Pcg32.of(seed) : Sfc64.of(seed);
    Sfc64 data = Sfc64.of(~seed);
    double[] mean = uniform(data, n, -9, 9);
    double[] sd = withEdges(data, logUniform(data, n, 1e-3, 1e3), 0);

    double[] z = doubles(n, out -> Normal.standard().fill(source.copy(), out));
    double[] expected = tabulate(n, i -> mean[i] + sd[i] * z[i]);
    double[] noise = new double[n];
    assertArrayEquals(expected, doubles(n, out -> Normals.sample(source.copy(), mean, sd, out)));
    assertArrayEquals(
        expected, doubles(n, out -> Normals.sample(source.copy(), mean, sd, out, noise)));
    assertArrayEquals(z, noise);

    float[] floatZ = narrow(floats(n, out -> Normal.standard().fill(source.copy(), out)));
    double[] inFloat = tabulate(n, i -> (float) mean[i] + (float) sd[i] * floatZ[i]);
    float[] floatNoise = new float[n];
    assertArrayEquals(
        inFloat, floats(n, out -> Normals.sample(source.copy(), narrow(mean), narrow(sd), out)));
    assertArrayEquals(
        inFloat,
        floats(n, out -> Normals.sample(source.copy(), narrow(mean), narrow(sd), out, floatNoise)));
    assertArrayEquals(floatZ, floatNoise);
  }

  @Property(seed = Laws.SEED)
  void bernoulliFromProbabilities(@ForAll long seed, @ForAll("lengths") int n) {
    Sfc64 data = Sfc64.of(seed);
    double[] p = withEdges(data, uniform(data, n, 0, 1), 0, -0.0, 1, Float.MIN_VALUE, 1e-20f);
    double[] x = outcomes(data, n);
    Pcg32 rng = Pcg32.of(seed);
    double[] draws = tabulate(n, i -> Bernoulli.of(p[i]).sample(rng));
    assertArrayEquals(draws, doubles(n, out -> Bernoullis.sample(Pcg32.of(seed), p, out)));
    assertArrayEquals(draws, longs(n, out -> Bernoullis.sample(Pcg32.of(seed), p, out)));
    assertArrayEquals(draws, floats(n, out -> Bernoullis.sample(Pcg32.of(seed), narrow(p), out)));
    assertArrayEquals(draws, longs(n, out -> Bernoullis.sample(Pcg32.of(seed), narrow(p), out)));
    assertScoresKeepDigits(
        tabulate(n, i -> Bernoulli.of(p[i]).logProb(x[i])),
        out -> Bernoullis.logProb(x, p, out),
        out -> Bernoullis.logProb(narrow(x), narrow(p), out));
  }

  @Property(seed = Laws.SEED)
  void bernoulliFromLogits(@ForAll long seed, @ForAll("lengths") int n) {
    Sfc64 data = Sfc64.of(seed);
    double[] logits =
        withEdges(data, uniform(data, n, -6, 6), 0, INF, -INF, 90.5, -720, 800, 1e-30f);
    float[] floats = narrow(logits);
    double[] x = outcomes(data, n);
    Pcg32 rng = Pcg32.of(seed);
    double[] draws = tabulate(n, i -> Bernoulli.ofLogit(logits[i]).sample(rng));
    assertArrayEquals(
        draws, doubles(n, out -> Bernoullis.sampleFromLogits(Pcg32.of(seed), logits, out)));
    assertArrayEquals(
        draws, longs(n, out -> Bernoullis.sampleFromLogits(Pcg32.of(seed), logits, out)));
    assertArrayEquals(
        draws, floats(n, out -> Bernoullis.sampleFromLogits(Pcg32.of(seed), floats, out)));
    assertArrayEquals(
        draws, longs(n, out -> Bernoullis.sampleFromLogits(Pcg32.of(seed), floats, out)));
    assertScoresKeepDigits(
        tabulate(n, i -> Bernoulli.ofLogit(logits[i]).logProb(x[i])),
        out -> Bernoullis.logProbFromLogits(x, logits, out),
        out -> Bernoullis.logProbFromLogits(narrow(x), floats, out));
  }

  @Example
  void aTrialSucceedsExactlyWhenItsUniformIsBelowP() {
    double[] aroundHalf = {Math.nextDown(0.5), 0.5, Math.nextUp(0.5)};
    assertArrayEquals(
        new double[] {0, 0, 1}, doubles(3, out -> Bernoullis.sample(() -> 0.5, aroundHalf, out)));
    double[] aroundZero = {0, Double.MIN_VALUE};
    assertArrayEquals(
        new double[] {0, 1}, doubles(2, out -> Bernoullis.sample(() -> 0, aroundZero, out)));
  }

  @Property(seed = Laws.SEED)
  void beta(@ForAll long seed, @ForAll("lengths") int n) {
    Sfc64 data = Sfc64.of(seed);
    double[] a = withEdges(data, logUniform(data, n, 0.01, 500), 1, Float.MIN_VALUE, 1e30f);
    double[] b = withEdges(data, logUniform(data, n, 0.01, 500), 1, Float.MIN_VALUE, 1e30f);
    double[] x = withEdges(data, uniform(data, n, 0, 1), 0, 1, -1, 2, NAN, Float.MIN_VALUE);
    Sfc64 rng = Sfc64.of(~seed);
    double[] draws = tabulate(n, i -> Beta.of(a[i], b[i]).sample(rng));
    assertArrayEquals(draws, doubles(n, out -> Betas.sample(Sfc64.of(~seed), a, b, out)));
    assertArrayEquals(
        wide(narrow(draws)),
        floats(n, out -> Betas.sample(Sfc64.of(~seed), narrow(a), narrow(b), out)));
    assertScores(
        tabulate(n, i -> Beta.of(a[i], b[i]).logProb(x[i])),
        out -> Betas.logProb(x, a, b, out),
        out -> Betas.logProb(narrow(x), narrow(a), narrow(b), out));
  }

  @Property(seed = Laws.SEED)
  void poisson(@ForAll long seed, @ForAll("lengths") int n) {
    Sfc64 data = Sfc64.of(seed);
    double[] rate =
        withEdges(data, logUniform(data, n, 0.01, 1000), 0, -0.0, 40, 1.673e7, Float.MIN_VALUE);
    Pcg32 rng = Pcg32.of(seed);
    double[] draws = tabulate(n, i -> Poisson.of(rate[i]).sample(rng));
    assertArrayEquals(draws, doubles(n, out -> Poissons.sample(Pcg32.of(seed), rate, out)));
    assertArrayEquals(draws, longs(n, out -> Poissons.sample(Pcg32.of(seed), rate, out)));
    assertArrayEquals(draws, floats(n, out -> Poissons.sample(Pcg32.of(seed), narrow(rate), out)));
    assertArrayEquals(draws, longs(n, out -> Poissons.sample(Pcg32.of(seed), narrow(rate), out)));
    double[] x = withEdges(data, draws, 0, 3, -1, 0.5, 0x1p32, INF, NAN);
    assertScores(
        tabulate(n, i -> Poisson.of(rate[i]).logProb(x[i])),
        out -> Poissons.logProb(x, rate, out),
        out -> Poissons.logProb(narrow(x), narrow(rate), out));
    long[] counts = toLongs(x);
    assertScores(
        tabulate(n, i -> Poisson.of(rate[i]).logProb((double) counts[i])),
        out -> Poissons.logProb(counts, rate, out),
        out -> Poissons.logProb(counts, narrow(rate), out));
  }

  @Example
  void poissonDrawsAgreeAtTheEndsOfTheUniforms() {
    double[] rate = withEdges(Sfc64.of(1), uniform(Sfc64.of(2), 200, 0, 40), 0, 1e-300, 1e-9);
    for (double u : new double[] {0, 0x1p-53, 0.99, Math.nextDown(1.0)}) {
      assertArrayEquals(
          tabulate(200, i -> Poisson.of(rate[i]).sample(() -> u)),
          doubles(200, out -> Poissons.sample(() -> u, rate, out)));
    }
  }

  @Example
  void anOutputMayBeAnInput() {
    double[] x = uniform(Sfc64.of(1), 700, 0.1, 0.9);
    double[] expected = doubles(700, out -> Normals.logProb(x, x, x, out));
    Normals.logProb(x, x, x, x);
    assertArrayEquals(expected, x);
  }

  @Example
  void aSourceMayItselfCallAKernel() {
    double[] p = uniform(Sfc64.of(1), 700, 0, 1);
    Sfc64 inner = Sfc64.of(2);
    UniformSource nested =
        () -> {
          Normals.entropy(new double[] {1, 2}, new double[2]);
          return inner.uniform();
        };
    assertArrayEquals(
        doubles(700, out -> Bernoullis.sample(Sfc64.of(2), p, out)),
        doubles(700, out -> Bernoullis.sample(nested, p, out)));
  }

  @Example
  void aNearlyCertainFailureKeepsItsDigits() {
    double[] out = new double[2];
    Bernoullis.logProb(new double[2], new double[] {1e-20, 3e-10}, out);
    assertRelative(-1e-20, out[0], 1e-15);
    assertRelative(Math.log1p(-3e-10), out[1], 1e-15);
  }

  private static double[] outcomes(UniformSource data, int n) {
    return withEdges(data, tabulate(n, i -> data.below(2)), 0.5, 2, -1, INF, NAN);
  }

  private static void assertScoresKeepDigits(
      double[] expected, Consumer<double[]> inDouble, Consumer<float[]> inFloat) {
    assertScores(expected, inDouble, inFloat);
    double[] actual = doubles(expected.length, inDouble);
    for (int i = 0; i < expected.length; i++) {
      Laws.assertRelative(expected[i], actual[i], 1e-15);
    }
  }
}
