package dev.variate.batch;

import static dev.variate.batch.Tensors.INF;
import static dev.variate.batch.Tensors.logUniform;
import static dev.variate.batch.Tensors.logits;
import static dev.variate.batch.Tensors.narrow;
import static dev.variate.batch.Tensors.tabulate;
import static dev.variate.batch.Tensors.uniform;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.fail;

import dev.variate.Purpose;
import dev.variate.UniformSource;
import dev.variate.distribution.Categorical;
import dev.variate.properties.Laws;
import dev.variate.random.Pcg32;
import dev.variate.random.Sfc64;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class TokenSamplerTest {
  private static final double LAST_UNIFORM = Math.nextDown(1.0);
  private static final TokenSampler PLAIN = TokenSampler.ofTemperature(1);

  @Example
  void givesTheTokenOfTheOtherPorts() {
    TokenSampler sampler = PLAIN.withTopK(3).withTopP(0.8);
    assertEquals(
        3, sampler.sample(Pcg32.of(0).substream(Purpose.SAMPLE), new float[] {1, 3, 2, 3, -1}));
  }

  @Property(seed = Laws.SEED, tries = 300)
  void agreesWithASamplerThatSorts(@ForAll long seed, @ForAll boolean ties) {
    Sfc64 data = Sfc64.of(seed);
    int n = (int) logUniform(data, 1, 1, 4000)[0];
    double[] logits = logits(data, 1, n);
    if (ties) {
      Arrays.setAll(logits, i -> Math.rint(logits[i]));
    }
    TokenSampler sampler =
        TokenSampler.ofTemperature(logUniform(data, 1, 0.1, 10)[0])
            .withTopK(data.below(2) * (int) logUniform(data, 1, 1, 2.0 * n)[0])
            .withTopP(data.below(3) == 0 ? 1 : data.uniform())
            .withMinP(data.below(2) * logUniform(data, 1, 1e-4, 1)[0]);
    assertAgrees(data, sampler, logits);
  }

  @Example
  void aWholeVocabularyAgreesWhateverItsOrder() {
    double[] random = uniform(Sfc64.of(1), 128_000, -8, 8);
    double[] ascending = Arrays.stream(random).sorted().toArray();
    for (double[] logits : List.of(random, ascending)) {
      for (TokenSampler sampler : List.of(PLAIN.withTopP(0.9), PLAIN.withTopK(700))) {
        Categorical expected = bySorting(sampler, logits);
        for (double u : new double[] {0, 0.3, 0.7, LAST_UNIFORM}) {
          assertEquals(expected.sample(() -> u), sampler.sample(() -> u, logits));
        }
      }
    }
  }

  @Property(seed = Laws.SEED, tries = 60)
  void topPOfALongVocabularyAgrees(@ForAll long seed, @ForAll boolean ties) {
    Sfc64 data = Sfc64.of(seed);
    int n = 2000 + data.below(6000);
    double[] plain = logits(data, 1, n);
    double offset = data.below(3) * data.below(2000);
    double[] logits = tabulate(n, i -> (float) (ties ? Math.rint(plain[i]) : plain[i] - offset));
    TokenSampler sampler =
        TokenSampler.ofTemperature(logUniform(data, 1, 0.1, 10)[0])
            .withTopP(1 - logUniform(data, 1, 1e-6, 1)[0])
            .withMinP(data.below(2) * logUniform(data, 1, 1e-6, 1)[0]);
    assertAgrees(data, sampler, logits);
  }

  @Example
  void topPIsRightWhenEveryEvenTokenMisleads() {
    double[] logits = tabulate(20_000, i -> i == 1 ? 0 : i % 2 == 0 ? -INF : -9 - i * 1e-5);
    TokenSampler sampler = PLAIN.withTopP(0.7);
    assertEquals(bySorting(sampler, logits).sample(() -> LAST_UNIFORM), lastKept(sampler, logits));
  }

  @Example
  void topPOfALongVocabularyCutsWithinRoundingOfP() {
    for (double slope : new double[] {1e-4, 0.01, 0.5}) {
      for (double top : new double[] {0, 700, 1e6}) {
        double[] logits = tabulate(30_000, i -> top - slope * Math.sqrt(100.0 * i));
        double[] weights = tabulate(logits.length, i -> Math.exp(logits[i] / 0.7 - top / 0.7));
        double total = Arrays.stream(weights).sum();
        double p = Arrays.stream(weights, 0, 3).sum() / total;
        TokenSampler sampler = TokenSampler.ofTemperature(0.7);
        assertEquals(2, lastKept(sampler.withTopP(p * (1 - 1e-12)), logits));
        assertEquals(3, lastKept(sampler.withTopP(p * (1 + 1e-12)), logits));
      }
    }
  }

  @Example
  void tiesGoToTheLowerId() {
    double[] equal = {0, -0.0, 0, -0.0, 0, 0, 0, 0};
    assertEquals(1, lastKept(PLAIN.withTopK(2), equal));
    assertEquals(3, lastKept(PLAIN.withTopP(0.5), equal));
    assertEquals(4, lastKept(PLAIN.withTopP(Math.nextUp(0.5)), equal));
    assertEquals(0, lastKept(PLAIN.withTopP(Double.MIN_VALUE), equal));
    assertEquals(7, lastKept(PLAIN.withMinP(1), equal));
    assertEquals(2499, lastKept(PLAIN.withTopP(0.5), new double[5000]));
    assertEquals(49, lastKept(PLAIN.withTopK(50), new double[5000]));
  }

  @Example
  void filtersApplyInOrder() {
    double[] logits = Arrays.stream(new double[] {0.4, 0.3, 0.2, 0.1}).map(Math::log).toArray();
    assertEquals(2, lastKept(PLAIN.withTopP(0.75), logits));
    assertEquals(1, lastKept(PLAIN.withTopP(0.75).withTopK(3), logits));
    assertEquals(2, lastKept(PLAIN.withTopP(0.75).withMinP(0.4), logits));
    assertEquals(1, lastKept(PLAIN.withMinP(0.6), logits));
  }

  @Example
  void temperatureZeroTakesTheFirstGreatestAndDrawsNothing() {
    float[] logits = new float[2000];
    logits[700] = 2;
    logits[1500] = 2;
    UniformSource unused = () -> fail("drew");
    assertEquals(700, TokenSampler.ofTemperature(0).sample(unused, logits));
    assertEquals(500, TokenSampler.ofTemperature(0).sample(unused, logits, 1000, 2000));
  }

  @Example
  void takesOneUniformEvenWhenOneTokenIsLeft() {
    Pcg32 rng = Pcg32.of(1);
    Pcg32 twin = Pcg32.of(1);
    assertEquals(1, PLAIN.withTopK(1).sample(rng, new double[] {0, 1}));
    twin.uniform();
    assertEquals(twin.saveState(), rng.saveState());
  }

  @Example
  void extremeTemperaturesAndLogitsKeepTheirMeaning() {
    double max = Double.MAX_VALUE;
    TokenSampler cold = TokenSampler.ofTemperature(Double.MIN_VALUE);
    assertEquals(1, lastKept(cold, new double[] {1, 3, 2}));
    assertEquals(1, lastKept(cold, new double[] {-2, -1, -3}));
    assertEquals(1, lastKept(TokenSampler.ofTemperature(max), new double[] {max, -max, -INF}));
    assertEquals(0, lastKept(PLAIN.withTopK(2).withTopP(0.9), new double[] {max, -max, 0}));
    double[] many = tabulate(3000, i -> i == 7 ? 0 : -max);
    for (double temperature : new double[] {Double.MIN_VALUE, 1e-99, 1, 1e99, 1e300}) {
      assertEquals(7, lastKept(TokenSampler.ofTemperature(temperature).withTopP(0.9), many));
    }
  }

  @Example
  void isAValue() throws IOException, ClassNotFoundException {
    TokenSampler sampler =
        TokenSampler.ofTemperature(0.7).withTopK(40).withTopP(0.9).withMinP(0.05);
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
      out.writeObject(sampler);
    }
    Object copy = new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject();
    assertEquals(sampler, copy);
    assertEquals(sampler.hashCode(), copy.hashCode());
    assertNotEquals(sampler, sampler.withTopK(41));
    assertEquals("TokenSampler(temperature=0.7, topK=40, topP=0.9, minP=0.05)", sampler.toString());
  }

  @Example
  void threadsMayShareOne() {
    double[] logits = uniform(Sfc64.of(1), 3000, -3, 3);
    TokenSampler sampler = PLAIN.withTopP(0.9);
    IntUnaryOperator draw = seed -> sampler.sample(Sfc64.of(seed), logits);
    assertArrayEquals(
        IntStream.range(0, 500).map(draw).toArray(),
        IntStream.range(0, 500).parallel().map(draw).toArray());
  }

  @Example
  void samplersAreValues() {
    TokenSampler sampler = TokenSampler.ofTemperature(0).withMinP(0);
    assertEquals(sampler, TokenSampler.ofTemperature(-0.0).withMinP(-0.0));
    assertEquals(sampler.hashCode(), TokenSampler.ofTemperature(-0.0).withMinP(-0.0).hashCode());
    assertNotEquals(sampler.hashCode(), sampler.withTopK(3).hashCode());
  }

  private static void assertAgrees(UniformSource data, TokenSampler sampler, double[] logits) {
    int n = logits.length;
    Categorical expected = bySorting(sampler, logits);
    float[] padded = narrow(tabulate(n + 5, i -> i >= 3 && i < n + 3 ? logits[i - 3] : Double.NaN));
    for (int draw = 0; draw < 8; draw++) {
      double u = data.uniform();
      assertEquals(expected.sample(() -> u), sampler.sample(() -> u, logits));
      assertEquals(expected.sample(() -> u), sampler.sample(() -> u, padded, 3, n + 3));
    }
  }

  private static int lastKept(TokenSampler sampler, double[] logits) {
    return sampler.sample(() -> LAST_UNIFORM, logits);
  }

  /** Follows the definition word for word. */
  private static Categorical bySorting(TokenSampler sampler, double[] logits) {
    double[] scores = tabulate(logits.length, i -> logits[i] / sampler.getTemperature() + 0.0);
    List<Integer> ranked =
        IntStream.range(0, scores.length)
            .boxed()
            .sorted(Comparator.comparingDouble((Integer id) -> scores[id]).reversed())
            .limit(sampler.getTopK() == 0 ? scores.length : sampler.getTopK())
            .toList();
    double max = scores[ranked.get(0)];
    double sum = ranked.stream().mapToDouble(id -> Math.exp(scores[id] - max)).sum();
    double[] weights = new double[scores.length];
    double mass = 0;
    for (int id : ranked) {
      double weight = Math.exp(scores[id] - max);
      if (mass < sampler.getTopP() && weight >= sampler.getMinP()) {
        weights[id] = weight;
      }
      mass += weight / sum;
    }
    return Categorical.ofWeights(weights);
  }
}
