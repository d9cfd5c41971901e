package dev.variate.examples;

import dev.variate.distribution.Normal;
import dev.variate.random.Pcg32;
import dev.variate.random.Sfc64;
import dev.variate.rv.RandomVariables;
import dev.variate.stats.Histogram;
import dev.variate.stats.Moments;
import java.util.Arrays;
import java.util.Locale;

/** A die's moments, the first normals of the cross-language stream, and a million draws. */
public final class QuickStart {
  private QuickStart() {}

  /** Prints the report. */
  public static void main(String[] args) {
    System.out.println(report());
  }

  static String report() {
    double[] faces = {1, 2, 3, 4, 5, 6};
    double[] probs = new double[6];
    Arrays.fill(probs, 1.0 / 6);

    double[] draws = Normal.standard().sample(Sfc64.of(0), 1_000_000);
    Moments moments = Moments.of(draws);

    return String.format(
        Locale.ROOT,
        """
        A fair die: mean %.4f, variance %.4f

        The first normals of seed 0, as in Python, Rust and Go:
        %s

        A million normals: mean %.4f, variance %.4f
        %s
        """,
        RandomVariables.expectation(faces, probs),
        RandomVariables.variance(faces, probs),
        Arrays.toString(RandomVariables.normal(Pcg32.of(0), 4)),
        moments.getMean(),
        moments.getSampleVariance(),
        Histogram.ofEqualBins(-4, 4, 16).addAll(draws));
  }
}
