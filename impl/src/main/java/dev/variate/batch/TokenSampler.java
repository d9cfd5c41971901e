package dev.variate.batch;

import static dev.variate.batch.RealType.DOUBLES;
import static dev.variate.batch.RealType.FLOATS;

import dev.variate.UniformSource;
import dev.variate.internal.Block;
import dev.variate.internal.Checks;
import dev.variate.internal.Portable;
import dev.variate.random.kernel.Draws;
import dev.variate.support.Guards;
import java.io.Serializable;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Picks a language model's next token from its logits. In double, and in this order, it
 *
 * <ol>
 *   <li>divides by the temperature;
 *   <li>keeps the top k, with ties going to the lower id;
 *   <li>keeps the top p of what is left, including the token that crosses p (Holtzman and others
 *       2020);
 *   <li>keeps those at least min-p times as likely as the likeliest (Nguyen and others 2025);
 *   <li>inverts one uniform, in ascending id.
 * </ol>
 *
 * <p>A logit of -Infinity masks its token. NaN, +Infinity and a row with every token masked are
 * refused. Time is linear in the vocabulary, which is never sorted. A sampler is an immutable value
 * that threads may share.
 */
public final class TokenSampler implements Serializable {
  private static final long serialVersionUID = 1;

  private final double temperature;
  private final int topK;
  private final double topP;
  private final double minP;

  private TokenSampler(double temperature, int topK, double topP, double minP) {
    if (!(topP > 0 && topP <= 1)) {
      throw Checks.refusal("TokenSampler: topP", "be in (0, 1]", topP);
    }
    this.temperature = Checks.nonNegative("TokenSampler: temperature", temperature) + 0.0;
    this.topK = Checks.atLeast("TokenSampler: topK", topK, 0);
    this.topP = topP;
    this.minP = Checks.probability("TokenSampler: minP", minP) + 0.0;
  }

  /** Returns a sampler with no filter. At 0 it takes the first greatest logit and draws nothing. */
  public static TokenSampler ofTemperature(double temperature) {
    return new TokenSampler(temperature, 0, 1, 0);
  }

  /** Returns this sampler keeping the k greatest logits; 0 keeps all. */
  public TokenSampler withTopK(int k) {
    return new TokenSampler(temperature, k, topP, minP);
  }

  /** Returns this sampler keeping the fewest tokens of probability at least p; 1 keeps all. */
  public TokenSampler withTopP(double p) {
    return new TokenSampler(temperature, topK, p, minP);
  }

  /** Returns this sampler keeping tokens at least m times as likely as the best; 0 keeps all. */
  public TokenSampler withMinP(double m) {
    return new TokenSampler(temperature, topK, topP, m);
  }

  /** Returns the temperature. */
  public double getTemperature() {
    return temperature;
  }

  /** Returns k, or 0 if there is no such limit. */
  public int getTopK() {
    return topK;
  }

  /** Returns the probability that is kept. */
  public double getTopP() {
    return topP;
  }

  /** Returns the least ratio to the likeliest token that is kept. */
  public double getMinP() {
    return minP;
  }

  /** Returns the id of a token. */
  public int sample(UniformSource rng, float[] logits) {
    return sample(rng, logits, 0, logits.length);
  }

  /** Returns the id of a token. */
  public int sample(UniformSource rng, double[] logits) {
    return sample(rng, logits, 0, logits.length);
  }

  /** Returns the id of a token whose logit lies in a range, counting ids from {@code from}. */
  public int sample(UniformSource rng, float[] logits, int from, int to) {
    return draw(rng, FLOATS, logits, from, to);
  }

  /** Returns the id of a token whose logit lies in a range, counting ids from {@code from}. */
  public int sample(UniformSource rng, double[] logits, int from, int to) {
    return draw(rng, DOUBLES, logits, from, to);
  }

  private <A> int draw(UniformSource rng, RealType<A> type, A logits, int from, int to) {
    Guards.range(type.length(logits), from, to);
    int tokens = to - from;
    Checks.notEmpty("TokenSampler: logits", tokens);
    double max = Rows.checkedMax("TokenSampler: logits", type, logits, from / tokens, from, to);
    if (temperature == 0) {
      return indexOf(max, type, logits, from, tokens);
    }
    // Where the greatest score would overflow, the logits are shifted first.
    double shift = Double.isFinite(max / temperature) ? 0 : max;
    int k = topK == 0 ? tokens : topK;
    boolean surveyed = topP < 1 && k >= tokens && Survey.suits(tokens, max, temperature);
    try (Candidates candidates = Candidates.withRoomFor(tokens)) {
      if (!(surveyed && collectTopP(candidates, type, logits, from, tokens, max))) {
        collectTopK(candidates, type, logits, from, tokens, shift, k);
        candidates.weigh((max - shift) / temperature);
        if (topP < 1) {
          double total = candidates.total();
          // Tokens below this floor hold under half of 1 - p, so none is in the top p.
          candidates.keepAtLeast(Math.max(minP, 0.5 * (1 - topP) * total / candidates.size()));
          candidates.keepMass(topP * total);
        }
      }
      if (minP > 0) {
        candidates.keepAtLeast(minP);
      }
      return candidates.pick(Draws.uniform(rng));
    }
  }

  /**
   * Weighs only the tokens above a guessed floor and keeps the top p. Returns false if the floor
   * proves too high.
   */
  private <A> boolean collectTopP(
      Candidates candidates, RealType<A> type, A logits, int from, int tokens, double max) {
    double target;
    double floor;
    try (Survey survey = Survey.of(type, logits, from, tokens, max, temperature)) {
      double total = survey.total();
      target = topP * total;
      floor = max + temperature * Portable.log(survey.floor(total - target));
    }
    candidates.addFrom(floor, type, logits, from, tokens, temperature);
    candidates.weigh(max / temperature);
    // The margin covers an exponential that rounding has left out of order.
    double leftOut = Portable.exp(floor / temperature - max / temperature) * (1 + 0x1p-40);
    return candidates.total() >= target && candidates.keepMass(target) > leftOut;
  }

  /** Prunes to the best k as it goes, after which few tokens beat the least of them. */
  private <A> void collectTopK(
      Candidates candidates,
      RealType<A> type,
      A logits,
      int from,
      int tokens,
      double shift,
      int k) {
    candidates.clear();
    double floor = Double.NEGATIVE_INFINITY;
    try (Blocks blocks = Blocks.over(tokens)) {
      while (blocks.next()) {
        double[] scores = blocks.readFrom(from, type, logits);
        Vectors.standardize(scores, shift, temperature, blocks.size());
        candidates.addAbove(floor, scores, blocks.size(), blocks.start());
        if (candidates.size() - k >= Math.max(k, Block.SIZE / 4)) {
          floor = candidates.keepCount(k);
        }
      }
    }
    if (candidates.size() > k) {
      candidates.keepCount(k);
    }
  }

  private static <A> int indexOf(double max, RealType<A> type, A logits, int from, int tokens) {
    try (Blocks blocks = Blocks.over(tokens)) {
      while (blocks.next()) {
        double[] values = blocks.readFrom(from, type, logits);
        for (int i = 0; i < blocks.size(); i++) {
          if (values[i] == max) {
            return blocks.start() + i;
          }
        }
      }
    }
    throw new IllegalStateException("TokenSampler: the logits changed during the call");
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof TokenSampler that
        && temperature == that.temperature
        && topK == that.topK
        && topP == that.topP
        && minP == that.minP;
  }

  @Override
  public int hashCode() {
    return Objects.hash(temperature, topK, topP, minP);
  }

  @Override
  public String toString() {
    return "TokenSampler(temperature="
        + temperature
        + ", topK="
        + topK
        + ", topP="
        + topP
        + ", minP="
        + minP
        + ")";
  }

  private Object readResolve() {
    return new TokenSampler(temperature, topK, topP, minP);
  }
}
