package dev.variate.distribution;

import static dev.variate.properties.Laws.assertRelative;
import static dev.variate.properties.Parameters.counts;
import static dev.variate.properties.Parameters.magnitudes;
import static dev.variate.testing.Refusals.assertRefusal;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.variate.UniformSource;
import dev.variate.distribution.kernel.Inversion;
import dev.variate.properties.Laws;
import dev.variate.random.Sfc64;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class CategoricalTest extends DiscreteFamilyContract<Categorical> {
  /** Returns tables by weights or logits of every size, with classes that cannot occur. */
  static Arbitrary<Categorical> tables(int mostClasses) {
    Arbitrary<double[]> weights =
        magnitudes(1e-300, 1e308)
            .flatMap(largest ->
                magnitudes(1e-300, Math.max(1, largest))
                    .injectNull(0.2)
                    .list()
                    .ofMinSize(1)
                    .ofMaxSize(mostClasses))
            .map(list -> list.stream().mapToDouble(w -> w == null ? 0 : w).toArray())
            .filter(values -> Arrays.stream(values).anyMatch(w -> w > 0));
    return Arbitraries.oneOf(
        weights.map(Categorical::ofWeights),
        weights.map(
            w -> Categorical.ofLogits(Arrays.stream(w).map(x -> 2 * StrictMath.log(x)).toArray())));
  }

  @Override
  protected Arbitrary<Categorical> distributions() {
    return tables(200);
  }

  @Example
  void hasTheKnownValues() {
    Categorical four = Categorical.of(0.1, 0.42, 0.04, 0.44);
    assertRelative(1.0845952236408416, four.getEntropy(), 1e-15);
    assertRelative(
        1.039720770839918, Categorical.ofWeights(25000, 50000, 25000).getEntropy(), 1e-15);
    assertRelative(Math.log(2), Categorical.ofLogits(0, 0, -INFINITY).getEntropy(), 1e-15);
    Categorical die = Categorical.ofWeights(0, 1, 1, 1, 1, 1, 1);
    assertRelative(3.5, die.getMean(), 1e-15);
    assertRelative(35.0 / 12, die.getVariance(), 1e-15);
    assertEquals(-2000, Categorical.ofLogits(new float[] {1000, -1000}).logProb(1));
    assertEquals(1e-30, Categorical.of(1, 1e-30).sf(0));
  }

  @Example
  void divergenceIsInfiniteOnlyWhereQHasAHole() {
    Categorical p = Categorical.of(0, 0.1, 0.9);
    Categorical q = Categorical.of(0.1, 0.1, 0.8);
    assertRelative(0.10600473209074511, kl(p, q), 1e-14);
    assertEquals(INFINITY, kl(q, p));
    assertEquals(INFINITY, kl(Categorical.ofLogits(0, -5000, 0), Categorical.of(0.5, 0, 0.5)));
    assertRelative(
        Math.log(2), kl(Categorical.of(0.5, 0.5), Categorical.ofWeights(1, 1, 2)), 1e-15);
  }

  @Example
  void acceptsProbabilitiesRoundedToFloat() {
    float[] tenths = new float[10];
    Arrays.fill(tenths, 0.1f);
    assertRelative(0.1, Categorical.of(tenths).prob(3), 1e-15);
    float[] softmax = new float[50_000];
    float sum = 0;
    for (int i = 0; i < softmax.length; i++) {
      softmax[i] = (float) StrictMath.exp(3 * StrictMath.sin(i));
      sum += softmax[i];
    }
    for (int i = 0; i < softmax.length; i++) {
      softmax[i] /= sum;
    }
    assertRelative(1, Arrays.stream(Categorical.of(softmax).getProbs()).sum(), 1e-15);
  }

  @Example
  void neverDrawsAClassOfProbabilityZero() {
    Categorical gapped = Categorical.of(0.33, 0.34, 0, 0.33);
    assertEquals(0, gapped.sample(() -> 0));
    assertEquals(3, gapped.sample(() -> 0.33 + 0.34));
    assertEquals(3, gapped.sample(() -> Math.nextDown(1.0)));
    // These ten tenths sum to just below 1.
    Categorical tenths = Categorical.ofWeights(0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 0);
    assertEquals(1, tenths.sample(() -> 0));
    assertEquals(10, tenths.sample(() -> Math.nextDown(1.0)));
  }

  @Property(seed = Laws.SEED)
  void bisectionGuideAndSearchAgreeAtEveryRunningSum(@ForAll(ANY) Categorical categorical) {
    double[] probs = categorical.getProbs();
    double[] sums = probs.clone();
    Arrays.parallelPrefix(sums, Double::sum);
    Inversion guided = Inversion.of(probs);
    guided.fill(source(1), new int[1000], 0, 1000);
    DoubleStream.concat(Arrays.stream(sums), DoubleStream.of(0, 0.25, 0.5, 1))
        .flatMap(sum -> DoubleStream.of(Math.nextDown(sum), sum))
        .filter(u -> u >= 0 && u < 1)
        .forEach(u -> {
          int expected = Inversion.search(probs, probs.length, u);
          assertTrue(probs[expected] > 0);
          assertEquals(expected, Inversion.of(probs).indexOf(u));
          assertEquals(expected, guided.indexOf(u));
        });
  }

  @Property(seed = Laws.SEED)
  void wordsOfSfc64PickWhatTheirUniformsWould(@ForAll(ANY) Categorical any, @ForAll long seed) {
    // The second has every running sum on an edge of the guide's cells.
    for (Categorical categorical : List.of(any, Categorical.of(0, 0.25, 0, 0.5, 0.25, 0))) {
      double[] probs = categorical.getProbs();
      Sfc64 uniforms = Sfc64.of(seed);
      for (int drawn : categorical.sample(Sfc64.of(seed), 3000)) {
        assertEquals(Inversion.search(probs, probs.length, uniforms.uniform()), drawn);
      }
    }
  }

  @Example
  void ordersWithoutReplacementHaveTheirProbabilities() {
    double[] probs = {0.1, 0.3, 0, 0.15, 0.45};
    Categorical categorical = Categorical.of(probs);
    UniformSource rng = source(1);
    long[] counts = new long[125];
    double[] expected = new double[counts.length];
    for (int i = 0; i < 50_000; i++) {
      int[] order = categorical.sampleWithoutReplacement(rng, 3);
      counts[25 * order[0] + 5 * order[1] + order[2]]++;
    }
    for (int i = 0; i < counts.length; i++) {
      double first = probs[i / 25];
      double second = probs[i / 5 % 5];
      if (IntStream.of(i / 25, i / 5 % 5, i % 5).distinct().count() == 3) {
        expected[i] = first * second / (1 - first) * probs[i % 5] / (1 - first - second);
      }
    }
    Laws.assertFitsCounts(counts, expected);
  }

  @Example
  void withoutReplacementReachesClassesThatUnderflow() {
    Categorical steep = Categorical.ofLogits(-1e30, 0, -INFINITY, -2000, -1e30);
    UniformSource rng = source(1);
    long[] thirds = new long[5];
    for (int i = 0; i < 1000; i++) {
      int[] order = steep.sampleWithoutReplacement(rng, 3);
      assertArrayEquals(new int[] {1, 3}, Arrays.copyOf(order, 2));
      thirds[order[2]]++;
    }
    Laws.assertFitsCounts(thirds, new double[] {0.5, 0, 0, 0, 0.5});
  }

  @Example
  void fitsTheShareOfEachClass() {
    int[] values = {0, 2, 2, 2};
    assertEquals(Categorical.of(0.25, 0, 0.75), Categorical.fit(3, values));
    assertEquals(
        Categorical.of(0.5, 0, 0.5), Categorical.fit(3, values, new double[] {3, 1, 0, 2}));
    assertEquals(Categorical.of(0.25, 0.125, 0.5, 0.125), Categorical.fit(4, values, null, 1));
    assertRefusal("values[1] must be in 0..1", () -> Categorical.fit(2, values));
    assertRefusal("weights must have length 4", () -> Categorical.fit(3, values, new double[1]));
    assertRefusal("pass a pseudoCount", () -> Categorical.fit(3, values, new double[4]));
    assertRefused("pseudoCount", count -> Categorical.fit(3, values, null, count), -1, INFINITY);
  }

  @Example
  void sharesNoArrayWithTheCaller() {
    double[] given = {0.5, 0.5};
    List<Categorical> all =
        List.of(Categorical.of(given), Categorical.ofWeights(given), Categorical.ofLogits(given));
    given[0] = 9;
    for (Categorical fair : all) {
      fair.getProbs()[0] = 9;
      fair.getLogProbs()[0] = 9;
      assertEquals(0.5, fair.prob(0));
      assertRelative(-Math.log(2), fair.logProb(0), 1e-15);
    }
    assertNotEquals(all.get(0), all.get(2));
  }

  @Example
  void refusesBadInput() {
    assertRefused("Categorical: probs", p -> Categorical.of(0.5, p), -0.5, 0.5 + 2e-9, INFINITY);
    assertRefused("weights[1]", w -> Categorical.ofWeights(1, w), -1, INFINITY);
    assertRefused("logits[1]", logit -> Categorical.ofLogits(1, logit), INFINITY);
    assertRefusal("use ofWeights", () -> Categorical.of(25000, 75000));
    assertRefusal("must not all be 0", () -> Categorical.ofWeights(0, 0));
    assertRefusal("must not all be -Infinity", () -> Categorical.ofLogits(-INFINITY));
    assertRefusal("must not be empty", () -> Categorical.ofLogits(new double[0]));
    Categorical two = Categorical.ofWeights(0, 10, 3, 0);
    assertRefusal("the 2 classes of positive", () -> two.sampleWithoutReplacement(source(1), 4));
    assertRefusal("must not be negative", () -> two.sampleWithoutReplacement(source(1), -1));
  }
}
