package dev.variate.random;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.variate.Distribution;
import dev.variate.Generator;
import dev.variate.distribution.Dirichlet;
import dev.variate.distribution.Normal;
import dev.variate.distribution.Poisson;
import dev.variate.distribution.Uniform;
import dev.variate.properties.Laws;
import dev.variate.rv.RandomVariables;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.ForkJoinPool;
import java.util.stream.Stream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class ParallelTest {
  private static final List<ForkJoinPool> POOLS =
      Stream.of(1, 2, 7).map(ForkJoinPool::new).toList();

  @Property(seed = Laws.SEED)
  void outputIsTheSameOnAnyPool(@ForAll Generators kind) {
    for (Distribution distribution :
        List.of(Normal.of(1, 2), Poisson.of(30), Dirichlet.of(new double[] {1, 2, 3}))) {
      double[] doubles = new double[250_005];
      float[] floats = new float[doubles.length];
      Generator common = kind.of(1);
      Parallel.fill(distribution, common, doubles);
      Parallel.fill(distribution, common, floats);
      for (ForkJoinPool pool : POOLS) {
        double[] pooledDoubles = new double[doubles.length];
        float[] pooledFloats = new float[doubles.length];
        Generator rng = kind.of(1);
        Parallel.fill(distribution, rng, pooledDoubles, pool);
        Parallel.fill(distribution, rng, pooledFloats, pool);
        assertArrayEquals(doubles, pooledDoubles);
        assertArrayEquals(floats, pooledFloats);
        assertEquals(common.saveState(), rng.saveState());
      }
    }
  }

  @Property(seed = Laws.SEED)
  void noChunkRepeatsAnotherOrASubstream(@ForAll Generators kind) {
    Generator rng = kind.of(1);
    double[][] fills = new double[6][70_000];
    Parallel.fill(Uniform.of(0, 1), rng, fills[0]);
    Parallel.fill(Uniform.of(0, 1), rng, fills[1]);
    Laws.assertFitsCdf(fills[1], u -> u);
    for (int i = 0; i < 3; i++) {
      rng.substream(i).fillUniform(fills[2 + i]);
    }
    rng.fillUniform(fills[5]);
    double[] all = Arrays.stream(fills).flatMapToDouble(Arrays::stream).sorted().toArray();
    assertEquals(all.length, Arrays.stream(all).distinct().count());
  }

  @Property(seed = Laws.SEED, tries = 20)
  void fillNormalEqualsTheSequentialFill(
      @ForAll long seed,
      @ForAll @IntRange(max = 200_001) int n,
      @ForAll @IntRange(max = 2) int pool) {
    Pcg32 sequential = Pcg32.of(seed);
    sequential.nextNormal(); // the spare must survive
    Pcg32 parallel = sequential.copy();
    double[] doubles = new double[n];
    Parallel.fillNormal(parallel, doubles, POOLS.get(pool));
    assertArrayEquals(RandomVariables.normal(sequential, n), doubles);
    float[][] floats = new float[2][n];
    NormalSamplers.boxMuller().fill(sequential, floats[0]);
    Parallel.fillNormal(parallel, floats[1]);
    assertArrayEquals(floats[0], floats[1]);
    assertEquals(sequential.saveState(), parallel.saveState());
  }

  @Example
  void refusedFillsLeaveTheGeneratorAlone() {
    Sfc64 rng = Sfc64.of(1);
    Distribution plane = Dirichlet.of(new double[] {1, 1});
    assertThrows(IllegalArgumentException.class, () -> Parallel.fill(plane, rng, new double[3]));
    assertThrows(
        IllegalArgumentException.class, () -> Parallel.fill(Poisson.of(1e9), rng, new float[3]));
    assertEquals(Sfc64.of(1).saveState(), rng.saveState());
  }
}
