package dev.variate.batch;

import static dev.variate.batch.Tensors.narrow;
import static dev.variate.batch.Tensors.toLongs;
import static dev.variate.batch.Tensors.uniform;
import static dev.variate.batch.Tensors.wide;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.management.ThreadMXBean;
import dev.variate.UniformSource;
import dev.variate.random.NormalSamplers;
import dev.variate.random.Pcg32;
import dev.variate.random.Philox;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Once a thread has its scratch, a kernel allocates nothing, even before the JIT has seen it. */
class AllocationTest {
  private static final int CLASSES = 600;
  private static final int N = 3 * CLASSES;
  private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

  private final Pcg32 rng = Pcg32.of(1);
  private final float[] x = narrow(uniform(rng, N, 0.1, 0.9));
  private final float[] large = narrow(uniform(rng, N, 0.5, 300));
  private final float[] out = new float[N];
  private final float[] noise = new float[N];
  private final float[] perRow = new float[3];
  private final long[] labels = new long[3];

  @Test
  void scores() {
    assertAllocatesNothing(() -> Normals.logProb(x, x, x, out));
    assertAllocatesNothing(() -> Normals.entropy(x, out));
    assertAllocatesNothing(() -> Normals.kl(x, x, x, large, out));
    assertAllocatesNothing(() -> Bernoullis.logProb(x, x, out));
    assertAllocatesNothing(() -> Bernoullis.logProbFromLogits(x, x, out));
    assertAllocatesNothing(() -> Betas.logProb(x, x, large, out));
    long[] counts = toLongs(wide(large));
    assertAllocatesNothing(() -> Poissons.logProb(counts, large, out));
    assertAllocatesNothing(() -> Categoricals.logProb(labels, x, CLASSES, perRow));
    assertAllocatesNothing(() -> Categoricals.entropy(x, CLASSES, perRow));
    assertAllocatesNothing(() -> Categoricals.kl(x, large, CLASSES, perRow));
    assertAllocatesNothing(() -> Logits.logSumExp(x));
    assertAllocatesNothing(() -> Logits.logSumExp(x, 1, out));
    assertAllocatesNothing(() -> Logits.softmax(x, CLASSES, out));
    assertAllocatesNothing(() -> Logits.logSoftmax(x, CLASSES, out));
    assertAllocatesNothing(() -> Logits.crossEntropy(labels, x, CLASSES, perRow));
  }

  @Test
  void draws() {
    boolean[] kept = new boolean[N];
    TokenSampler sampler =
        TokenSampler.ofTemperature(0.7).withTopK(50).withTopP(0.9).withMinP(0.01);
    TokenSampler greedy = TokenSampler.ofTemperature(0);
    assertAllocatesNothing(() -> Bernoullis.sample(rng, x, out));
    assertAllocatesNothing(() -> Bernoullis.sampleFromLogits(rng, x, out));
    assertAllocatesNothing(() -> Dropout.mask(rng, 0.1, out));
    assertAllocatesNothing(() -> Dropout.mask(rng, 0.1, kept));
    assertAllocatesNothing(() -> Betas.sample(rng, x, large, out));
    assertAllocatesNothing(() -> Poissons.sample(rng, large, out));
    assertAllocatesNothing(() -> Categoricals.sample(rng, x, CLASSES, labels));
    assertAllocatesNothing(() -> Categoricals.gumbelSoftmax(rng, x, CLASSES, 1, out));
    assertAllocatesNothing(() -> sampler.sample(rng, x));
    assertAllocatesNothing(() -> greedy.sample(rng, x));
  }

  @Test
  void normalDraws() {
    UniformSource ziggurat = NormalSamplers.ziggurat().over(rng);
    assertAllocatesNothing(() -> Normals.sample(ziggurat, x, x, out));
    assertAllocatesNothing(() -> Normals.sample(ziggurat, x, x, out, noise));
    for (UniformSource source : List.<UniformSource>of(rng, Philox.of(1))) {
      for (int n : new int[] {16, 17, N}) {
        float[] floats = Arrays.copyOf(x, n);
        float[][] results = new float[2][n];
        double[] doubles = wide(floats);
        double[] draws = new double[n];
        assertAllocatesNothing(() -> Normals.sample(source, floats, floats, results[0]));
        assertAllocatesNothing(
            () -> Normals.sample(source, floats, floats, results[0], results[1]));
        assertAllocatesNothing(() -> Normals.sample(source, doubles, doubles, draws));
      }
    }
  }

  @Test
  void shortAndLongRows() {
    TokenSampler sampler = TokenSampler.ofTemperature(0.7).withTopP(0.9);
    int[] action = new int[1];
    for (int n : new int[] {16, 10_000}) {
      float[] row = narrow(uniform(rng, n, 0.1, 9));
      float[] entropies = new float[n];
      assertAllocatesNothing(() -> Logits.logSumExp(row));
      assertAllocatesNothing(() -> Categoricals.sample(rng, row, n, action));
      assertAllocatesNothing(() -> sampler.sample(rng, row));
      assertAllocatesNothing(() -> Normals.entropy(row, entropies));
    }
  }

  @Test
  void anEmptyBatchTakesNoRoomForItsClasses() {
    float[] none = {};
    int[] noLabels = {};
    for (int classes : new int[] {1 << 21, 1_000_000_000, Integer.MAX_VALUE}) {
      assertAllocatesNothing(() -> Categoricals.sample(rng, none, classes, noLabels));
      assertAllocatesNothing(() -> Categoricals.logProb(noLabels, none, classes, none));
      assertAllocatesNothing(() -> Categoricals.entropy(none, classes, none));
      assertAllocatesNothing(() -> Categoricals.kl(none, none, classes, none));
      assertAllocatesNothing(() -> Categoricals.gumbelSoftmax(rng, none, classes, 1, none));
      assertAllocatesNothing(() -> Logits.logSumExp(none, classes, none));
      assertAllocatesNothing(() -> Logits.softmax(none, classes, none));
      assertAllocatesNothing(() -> Logits.logSoftmax(none, classes, none));
      assertAllocatesNothing(() -> Logits.crossEntropy(noLabels, none, classes, none));
    }
  }

  @Test
  void theMeterSeesOneSmallArray() {
    int[][] holder = new int[1][];
    assertTrue(steadyBytes(() -> holder[0] = new int[1]) > 0);
  }

  private static void assertAllocatesNothing(Runnable call) {
    assertEquals(0, steadyBytes(call));
  }

  /** Takes the least of a few calls, since the first ones load classes and grow scratch. */
  private static long steadyBytes(Runnable call) {
    long least = Long.MAX_VALUE;
    for (int i = 0; i < 5; i++) {
      long before = THREADS.getCurrentThreadAllocatedBytes();
      call.run();
      least = Math.min(least, THREADS.getCurrentThreadAllocatedBytes() - before);
    }
    return least;
  }
}
