package dev.variate.bench;

import dev.variate.UniformSource;
import dev.variate.batch.Bernoullis;
import dev.variate.batch.Betas;
import dev.variate.batch.Categoricals;
import dev.variate.batch.Dropout;
import dev.variate.batch.Logits;
import dev.variate.batch.Normals;
import dev.variate.batch.Poissons;
import dev.variate.batch.TokenSampler;
import dev.variate.random.NormalSamplers;
import dev.variate.random.Sfc64;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import org.apache.commons.numbers.gamma.LogBeta;
import org.apache.commons.numbers.gamma.LogGamma;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.distribution.ChengBetaSampler;
import org.apache.commons.rng.sampling.distribution.PoissonSampler;
import org.apache.commons.rng.sampling.distribution.ZigguratSampler;

/** Each kernel on floats, beside a plain loop that checks nothing. Times are per element. */
final class BatchSuite implements Suite {
  private static final String PLAIN = "Plain loop";
  private static final int VOCABULARY = 128_000;
  private static final double HALF_LOG_TWO_PI = 0.5 * Math.log(2 * Math.PI);

  private final Sfc64 data = Sfc64.of(2);
  private final UniformRandomProvider peer = Sampling.peerSource();
  private final float[] out = new float[LONG];

  @Override
  public List<Comparison> comparisons() {
    return Stream.of(
            normals(), bernoullis(), betasAndPoissons(), rows(16), rows(1024), tokens(), few())
        .flatMap(List::stream)
        .toList();
  }

  private List<Comparison> normals() {
    float[] x = normal(LONG, 1);
    float[] mean = normal(LONG, 1);
    float[] sd = uniform(0.5, 2);
    float[] otherSd = uniform(0.5, 2);
    ZigguratSampler.NormalizedGaussian gaussian = ZigguratSampler.NormalizedGaussian.of(peer);
    return List.of(
        draw(
            "Normals sample",
            rng -> Normals.sample(rng, mean, sd, out),
            LONG,
            i -> out[i] = mean[i] + sd[i] * (float) gaussian.sample()),
        score(
            "Normals logProb",
            () -> Normals.logProb(x, mean, sd, out),
            LONG,
            i -> {
              double z = (x[i] - mean[i]) / sd[i];
              out[i] = (float) (-0.5 * z * z - Math.log(sd[i]) - HALF_LOG_TWO_PI);
            }),
        score(
            "Normals entropy",
            () -> Normals.entropy(sd, out),
            LONG,
            i -> out[i] = (float) (0.5 + HALF_LOG_TWO_PI + Math.log(sd[i]))),
        score(
            "Normals kl",
            () -> Normals.kl(mean, sd, x, otherSd, out),
            LONG,
            i -> {
              double z = (mean[i] - x[i]) / otherSd[i];
              double ratio = sd[i] / otherSd[i];
              out[i] = (float) (0.5 * (z * z + ratio * ratio - 1) - Math.log(ratio));
            }));
  }

  private List<Comparison> bernoullis() {
    float[] p = uniform(0, 1);
    float[] logits = normal(LONG, 3);
    float[] x = new float[LONG];
    Bernoullis.sample(data, p, x);
    boolean[] kept = new boolean[LONG];
    return List.of(
        draw(
            "Bernoullis sample",
            rng -> Bernoullis.sample(rng, p, out),
            LONG,
            i -> out[i] = peer.nextDouble() < p[i] ? 1 : 0),
        draw(
            "Bernoullis sampleFromLogits",
            rng -> Bernoullis.sampleFromLogits(rng, logits, out),
            LONG,
            i -> out[i] = peer.nextDouble() < 1 / (1 + Math.exp(-logits[i])) ? 1 : 0),
        score(
            "Bernoullis logProb",
            () -> Bernoullis.logProb(x, p, out),
            LONG,
            i -> out[i] = (float) Math.log(x[i] == 1 ? p[i] : 1.0 - p[i])),
        score(
            "Bernoullis logProbFromLogits",
            () -> Bernoullis.logProbFromLogits(x, logits, out),
            LONG,
            i -> {
              double softplus = Math.log(1 + Math.exp(-Math.abs(logits[i])));
              out[i] = (float) (x[i] * logits[i] - Math.max(logits[i], 0) - softplus);
            }),
        draw(
            "Dropout scaled",
            rng -> Dropout.mask(rng, 0.1, out),
            LONG,
            i -> out[i] = peer.nextDouble() < 0.1 ? 0 : 1 / 0.9f),
        draw(
            "Dropout boolean",
            rng -> Dropout.mask(rng, 0.1, kept),
            LONG,
            i -> kept[i] = peer.nextDouble() >= 0.1));
  }

  private List<Comparison> betasAndPoissons() {
    float[] alpha = uniform(1, 10);
    float[] beta = uniform(1, 10);
    float[] x = uniform(0.01, 0.99);
    float[] rate = uniform(0.1, 20);
    float[] counts = uniform(0, 20);
    for (int i = 0; i < LONG; i++) {
      counts[i] = (int) counts[i];
    }
    return List.of(
        draw(
            "Betas sample",
            rng -> Betas.sample(rng, alpha, beta, out),
            LONG,
            i -> out[i] = (float) ChengBetaSampler.of(peer, alpha[i], beta[i]).sample()),
        score(
            "Betas logProb",
            () -> Betas.logProb(x, alpha, beta, out),
            LONG,
            i -> {
              double powers = (alpha[i] - 1) * Math.log(x[i]) + (beta[i] - 1) * Math.log(1 - x[i]);
              out[i] = (float) (powers - LogBeta.value(alpha[i], beta[i]));
            }),
        draw(
            "Poissons sample",
            rng -> Poissons.sample(rng, rate, out),
            LONG,
            i -> out[i] = PoissonSampler.of(peer, rate[i]).sample()),
        score(
            "Poissons logProb",
            () -> Poissons.logProb(counts, rate, out),
            LONG,
            i ->
                out[i] =
                    (float)
                        (counts[i] * Math.log(rate[i]) - rate[i] - LogGamma.value(counts[i] + 1))));
  }

  private List<Comparison> rows(int classes) {
    int rows = LONG / classes;
    float[] logits = normal(LONG, 3);
    float[] others = normal(LONG, 3);
    float[] perRow = new float[rows];
    int[] labels = new int[rows];
    int[] drawn = new int[rows];
    for (int row = 0; row < rows; row++) {
      labels[row] = data.below(classes);
    }
    PlainLoops plain = new PlainLoops(logits, classes);
    PlainLoops plainOthers = new PlainLoops(others, classes);
    String size = ", " + classes + " classes";
    return List.of(
        draw(
            "Categoricals sample" + size,
            rng -> Categoricals.sample(rng, logits, classes, drawn),
            rows,
            row -> drawn[row] = plain.sample(peer, row)),
        score(
            "Categoricals logProb" + size,
            () -> Categoricals.logProb(labels, logits, classes, perRow),
            rows,
            row -> perRow[row] = (float) plain.logProb(row, labels[row])),
        score(
            "Categoricals entropy" + size,
            () -> Categoricals.entropy(logits, classes, perRow),
            rows,
            row -> perRow[row] = (float) plain.entropy(row)),
        score(
            "Categoricals kl" + size,
            () -> Categoricals.kl(logits, others, classes, perRow),
            rows,
            row -> perRow[row] = (float) plain.kl(row, plainOthers)),
        draw(
            "Categoricals gumbelSoftmax" + size,
            rng -> Categoricals.gumbelSoftmax(rng, logits, classes, 0.5, out),
            rows,
            row -> plain.gumbelSoftmax(peer, row, 0.5, out)),
        score(
            "Logits logSumExp" + size,
            () -> Logits.logSumExp(logits, classes, perRow),
            rows,
            row -> perRow[row] = (float) plain.logSumExp(row)),
        score(
            "Logits softmax" + size,
            () -> Logits.softmax(logits, classes, out),
            rows,
            row -> plain.softmax(row, out)),
        score(
            "Logits logSoftmax" + size,
            () -> Logits.logSoftmax(logits, classes, out),
            rows,
            row -> plain.logSoftmax(row, out)),
        score(
            "Logits crossEntropy" + size,
            () -> Logits.crossEntropy(labels, logits, classes, perRow),
            rows,
            row -> perRow[row] = (float) -plain.logProb(row, labels[row])));
  }

  /** One observation at a time, as when a policy acts. */
  private List<Comparison> few() {
    float[] logits = normal(SHORT, 3);
    float[] sd = Arrays.copyOf(uniform(0.5, 2), SHORT);
    float[] draws = new float[SHORT];
    int[] action = new int[1];
    PlainLoops plain = new PlainLoops(logits, SHORT);
    ZigguratSampler.NormalizedGaussian gaussian = ZigguratSampler.NormalizedGaussian.of(peer);
    return List.of(
        new Comparison("Normals sample, only 16", 1, SHORT)
            .oursFilling(Sfc64.of(1), rng -> Normals.sample(rng, logits, sd, draws))
            .peerFilling(
                PLAIN,
                () -> loop(SHORT, i -> draws[i] = logits[i] + sd[i] * (float) gaussian.sample())),
        new Comparison("Categoricals sample, only 16", 1, SHORT)
            .oursFilling(Sfc64.of(1), rng -> Categoricals.sample(rng, logits, SHORT, action))
            .peer(PLAIN, () -> plain.sample(peer, 0)),
        new Comparison("Logits logSumExp, only 16", 1, SHORT)
            .ours(() -> Logits.logSumExp(logits))
            .peer(PLAIN, () -> plain.logSumExp(0)));
  }

  private List<Comparison> tokens() {
    float[] logits = normal(VOCABULARY, 3);
    PlainLoops plain = new PlainLoops(logits, VOCABULARY);
    TokenSampler topP = TokenSampler.ofTemperature(1).withTopP(0.9);
    TokenSampler both = topP.withTopK(50);
    return List.of(
        new Comparison("TokenSampler top-p", 10, VOCABULARY)
            .ours(Sfc64.of(1), rng -> topP.sample(rng, logits))
            .peer("Sorting", () -> plain.sampleSorted(peer, VOCABULARY, 0.9)),
        new Comparison("TokenSampler top-k and top-p", 10, VOCABULARY)
            .ours(Sfc64.of(1), rng -> both.sample(rng, logits))
            .peer("Sorting", () -> plain.sampleSorted(peer, 50, 0.9)));
  }

  private static Comparison draw(
      String name, Consumer<UniformSource> ours, int steps, IntConsumer step) {
    return new Comparison(name, 2, LONG)
        .oursFilling(Sfc64.of(1), ours)
        .peerFilling(PLAIN, () -> loop(steps, step));
  }

  private static Comparison score(String name, Runnable ours, int steps, IntConsumer step) {
    return new Comparison(name, 2, LONG)
        .oursFilling(ours)
        .peerFilling(PLAIN, () -> loop(steps, step));
  }

  /** A fork times one side, so the JIT sees one step here and inlines it. */
  private static void loop(int steps, IntConsumer step) {
    for (int i = 0; i < steps; i++) {
      step.accept(i);
    }
  }

  private float[] normal(int length, double sd) {
    float[] values = new float[length];
    NormalSamplers.ziggurat().fill(data, 0, sd, values);
    return values;
  }

  private float[] uniform(double low, double high) {
    float[] values = new float[LONG];
    data.fillUniform(low, high, values);
    return values;
  }
}
