package dev.variate.batch;

import static dev.variate.batch.Tensors.INF;
import static dev.variate.batch.Tensors.assertAllClose;
import static dev.variate.batch.Tensors.assertScores;
import static dev.variate.batch.Tensors.doubles;
import static dev.variate.batch.Tensors.ints;
import static dev.variate.batch.Tensors.logits;
import static dev.variate.batch.Tensors.longs;
import static dev.variate.batch.Tensors.narrow;
import static dev.variate.batch.Tensors.row;
import static dev.variate.batch.Tensors.tabulate;
import static dev.variate.batch.Tensors.toInts;
import static dev.variate.batch.Tensors.toLongs;
import static dev.variate.batch.Tensors.withEdges;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.variate.UniformSource;
import dev.variate.distribution.Categorical;
import dev.variate.distribution.Gumbel;
import dev.variate.distribution.Information;
import dev.variate.properties.Laws;
import dev.variate.random.Pcg32;
import dev.variate.random.Sfc64;
import java.util.Arrays;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;

/** Each kernel over rows of logits gives what {@link Categorical} gives row by row. */
@PropertyDefaults(tries = 50)
class RowKernelsTest {
  /** Shapes on both sides of a short row and of a block, with whole and partial last groups. */
  @Provide
  Arbitrary<Shape> shapes() {
    return Arbitraries.of(
        new Shape(0, 3),
        new Shape(1, 1),
        new Shape(1, 16),
        new Shape(1, 64),
        new Shape(1, 65),
        new Shape(600, 1),
        new Shape(400, 3),
        new Shape(64, 16),
        new Shape(5, 256),
        new Shape(3, 257),
        new Shape(2, 512),
        new Shape(3, 513),
        new Shape(2, 3001),
        new Shape(2, 4099));
  }

  record Shape(int rows, int classes) {}

  @Property(seed = Laws.SEED)
  void draws(@ForAll long seed, @ForAll("shapes") Shape shape) {
    int rows = shape.rows();
    int classes = shape.classes();
    double[] logits = logits(Sfc64.of(seed), rows, classes);
    float[] floats = narrow(logits);
    Pcg32 rng = Pcg32.of(seed);
    double[] draws = tabulate(rows, r -> family(logits, r, classes).sample(rng));
    assertArrayEquals(
        draws, ints(rows, out -> Categoricals.sample(Pcg32.of(seed), logits, classes, out)));
    assertArrayEquals(
        draws, longs(rows, out -> Categoricals.sample(Pcg32.of(seed), logits, classes, out)));
    assertArrayEquals(
        draws, ints(rows, out -> Categoricals.sample(Pcg32.of(seed), floats, classes, out)));
    assertArrayEquals(
        draws, longs(rows, out -> Categoricals.sample(Pcg32.of(seed), floats, classes, out)));
  }

  @Property(seed = Laws.SEED)
  void drawsAgreeEvenOnTheBorderOfAClass(@ForAll long seed) {
    Sfc64 data = Sfc64.of(seed);
    int classes = 1 + data.below(150);
    double[] logits = logits(data, 2, classes);
    double border = 0;
    for (double p : family(logits, 1, classes).getProbs()) {
      border += p;
      for (double near : new double[] {0, Math.nextDown(border), border, Math.nextUp(border), 1}) {
        UniformSource rng = () -> Math.max(0, Math.min(near, Math.nextDown(1.0)));
        assertArrayEquals(
            tabulate(2, r -> family(logits, r, classes).sample(rng)),
            ints(2, out -> Categoricals.sample(rng, logits, classes, out)));
        assertArrayEquals(
            new double[] {family(logits, 1, classes).sample(rng)},
            ints(1, out -> Categoricals.sample(rng, row(logits, 1, classes), classes, out)));
      }
    }
  }

  @Property(seed = Laws.SEED)
  void scoresOfActionsAndLabels(@ForAll long seed, @ForAll("shapes") Shape shape) {
    int rows = shape.rows();
    int classes = shape.classes();
    Sfc64 data = Sfc64.of(seed);
    double[] logits = logits(data, rows, classes);
    float[] floats = narrow(logits);
    double[] labels = tabulate(rows, r -> data.below(classes));
    double[] losses = tabulate(rows, r -> -family(logits, r, classes).logProb(labels[r]));
    assertScores(
        losses,
        out -> Logits.crossEntropy(toInts(labels), logits, classes, out),
        out -> Logits.crossEntropy(toLongs(labels), floats, classes, out));
    assertScores(
        losses,
        out -> Logits.crossEntropy(toLongs(labels), logits, classes, out),
        out -> Logits.crossEntropy(toInts(labels), floats, classes, out));
    double[] actions = withEdges(data, labels, -1, classes, 0x1p32);
    double[] scores = tabulate(rows, r -> family(logits, r, classes).logProb(actions[r]));
    assertScores(
        scores,
        out -> Categoricals.logProb(toInts(actions), logits, classes, out),
        out -> Categoricals.logProb(toLongs(actions), floats, classes, out));
    assertScores(
        scores,
        out -> Categoricals.logProb(toLongs(actions), logits, classes, out),
        out -> Categoricals.logProb(toInts(actions), floats, classes, out));
  }

  @Property(seed = Laws.SEED)
  void entropyAndKl(@ForAll long seed, @ForAll("shapes") Shape shape) {
    int classes = shape.classes();
    Sfc64 data = Sfc64.of(seed);
    double[] p = logits(data, shape.rows(), classes);
    double[] q = logits(data, shape.rows(), classes);
    assertScores(
        tabulate(shape.rows(), r -> family(p, r, classes).getEntropy()),
        out -> Categoricals.entropy(p, classes, out),
        out -> Categoricals.entropy(narrow(p), classes, out));
    assertScores(
        tabulate(shape.rows(), r -> Information.kl(family(p, r, classes), family(q, r, classes))),
        out -> Categoricals.kl(p, q, classes, out),
        out -> Categoricals.kl(narrow(p), narrow(q), classes, out));
    assertArrayEquals(
        new double[shape.rows()],
        doubles(shape.rows(), out -> Categoricals.kl(p, p, classes, out)));
  }

  @Property(seed = Laws.SEED)
  void softmaxAndItsLogs(@ForAll long seed, @ForAll("shapes") Shape shape) {
    int classes = shape.classes();
    double[] logits = logits(Sfc64.of(seed), shape.rows(), classes);
    float[] floats = narrow(logits);
    assertScores(
        joined(shape, r -> family(logits, r, classes).getProbs()),
        out -> Logits.softmax(logits, classes, out),
        out -> Logits.softmax(floats, classes, out));
    assertScores(
        joined(shape, r -> family(logits, r, classes).getLogProbs()),
        out -> Logits.logSoftmax(logits, classes, out),
        out -> Logits.logSoftmax(floats, classes, out));
    double[] totals = tabulate(shape.rows(), r -> logSumExp(row(logits, r, classes)));
    assertScores(
        totals,
        out -> Logits.logSumExp(logits, classes, out),
        out -> Logits.logSumExp(floats, classes, out));
    assertAllClose(
        totals, tabulate(shape.rows(), r -> Logits.logSumExp(row(logits, r, classes))), 1e-13);
    assertAllClose(
        totals,
        tabulate(shape.rows(), r -> Logits.logSumExp(narrow(row(logits, r, classes)))),
        1e-13);
  }

  @Property(seed = Laws.SEED)
  void gumbelSoftmaxIsTheSoftmaxOfPerturbedLogits(
      @ForAll long seed, @ForAll("shapes") Shape shape) {
    int classes = shape.classes();
    double[] logits = logits(Sfc64.of(seed), shape.rows(), classes);
    double[] noise = Gumbel.of(0, 1).sample(Pcg32.of(seed), logits.length);
    double[] perturbed = tabulate(logits.length, i -> (logits[i] + noise[i]) / 4);
    assertScores(
        joined(shape, r -> family(perturbed, r, classes).getProbs()),
        out -> Categoricals.gumbelSoftmax(Pcg32.of(seed), logits, classes, 4, out),
        out -> Categoricals.gumbelSoftmax(Pcg32.of(seed), narrow(logits), classes, 4, out));
  }

  @Example
  void aColdGumbelSoftmaxIsAOneHotDraw() {
    double[] probs = {0.5, 0, 0.2, 0.3};
    double[] logits = tabulate(40_000, i -> Math.log(probs[i % 4]));
    Categoricals.gumbelSoftmax(Sfc64.of(1), logits, 4, Double.MIN_VALUE, logits);
    long[] counts = new long[4];
    for (int i = 0; i < logits.length; i++) {
      counts[i % 4] += logits[i] == 1 ? 1 : 0;
    }
    assertEquals(10_000, Arrays.stream(counts).sum());
    Laws.assertFitsCounts(counts, probs);
  }

  @Example
  void anyMagnitudeIsStable() {
    double max = Double.MAX_VALUE;
    double[] logits = {max, max, -max, -max, -max, -INF, 0, -740, -2000};
    assertArrayEquals(
        new double[] {max, -max, 0}, doubles(3, out -> Logits.logSumExp(logits, 3, out)));
    double ln2 = Math.log(2);
    assertAllClose(
        new double[] {ln2, ln2, 0}, doubles(3, out -> Categoricals.entropy(logits, 3, out)), 1e-15);
    assertAllClose(
        new double[] {ln2, INF, 2000},
        doubles(3, out -> Logits.crossEntropy(new int[] {0, 2, 2}, logits, 3, out)),
        1e-15);
    assertArrayEquals(
        new double[] {0.5, 0.5, 0, 0.5, 0.5, 0, 1, StrictMath.exp(-740), 0},
        doubles(9, out -> Logits.softmax(logits, 3, out)));
  }

  @Example
  void aShortRowKeepsItsDigitsAtEveryDepth() {
    for (double logit = 0; logit > -50; logit -= 0.0031) {
      double[] logits = {logit, 0, -INF};
      Laws.assertClose(Math.log1p(Math.exp(logit)), Logits.logSumExp(logits), 5e-16);
    }
    double max = Double.MAX_VALUE;
    assertEquals(max, Logits.logSumExp(new double[] {-max, max}));
  }

  @Example
  void aLongRowKeepsItsDigits() {
    double[] logits = tabulate(2_000_001, i -> i == 0 ? 0 : -0.1);
    Laws.assertClose(Math.log1p(2e6 * Math.exp(-0.1)), Logits.logSumExp(logits), 1e-15);
  }

  private static Categorical family(double[] logits, int row, int classes) {
    return Categorical.ofLogits(row(logits, row, classes));
  }

  private static double[] joined(Shape shape, IntFunction<double[]> row) {
    return IntStream.range(0, shape.rows()).mapToObj(row).flatMapToDouble(Arrays::stream).toArray();
  }

  private static double logSumExp(double[] logits) {
    double max = Arrays.stream(logits).max().orElseThrow();
    return max + Math.log(Arrays.stream(logits).map(x -> Math.exp(x - max)).sum());
  }
}
