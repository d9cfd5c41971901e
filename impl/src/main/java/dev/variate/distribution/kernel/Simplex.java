package dev.variate.distribution.kernel;

import dev.variate.internal.Stirling;
import org.apache.commons.numbers.core.Sum;

/**
 * Formulas of the Dirichlet distribution, and so of Beta, in saddle-point form. With A the total of
 * the shapes a, the log density is {@link #logPeak} less the sum of deviance(a, A x) + ln x. The
 * log-gammas and digammas of the textbook forms, which cancel for large shapes, never appear.
 */
public final class Simplex {
  /** Below this a coordinate may have lost digits, or lose them when multiplied by a shape. */
  public static final double TINY = 1e-290;

  private Simplex() {}

  /** Tells whether shapes of this total are small enough for the textbook log density. */
  public static boolean isModest(double total) {
    return total <= 200;
  }

  /** Returns ln x^(a - 1), which for a = 1 is 0 even at x = 0. */
  public static double logPower(double a, double logX) {
    return a == 1 ? 0 : (a - 1) * logX;
  }

  /** Returns one coordinate's part of the log density; the shortfall is a - total x. */
  public static double term(double a, double total, double x, double logX, double shortfall) {
    return x == 0
        ? logPower(a, logX) + a * Math.log(total / a) + a
        : -deviance(a, total, x, logX, shortfall) - logX;
  }

  /** Returns deviance(a, total x), relying on ln x where the product is tiny. */
  public static double deviance(double a, double total, double x, double logX, double shortfall) {
    return Math.min(x, total * x) < TINY
        ? a * (Math.log(a) - Math.log(total) - logX) - shortfall
        : Stirling.deviance(a, total * x, shortfall);
  }

  /** Returns the sum of a range, added in order. */
  public static double sum(double[] values, int from, int to) {
    double sum = 0;
    for (int i = from; i < to; i++) {
      sum += values[i];
    }
    return sum;
  }

  /** Returns the sum of the shapes, rounded once. */
  public static double total(double... shapes) {
    return Sum.of(shapes).getAsDouble();
  }

  /** Returns the peak of ln(product of x^a / B(a)). */
  private static double logPeak(double... shapes) {
    Sum sum = Sum.of(-Stirling.logPeak(total(shapes)));
    for (double a : shapes) {
      sum.add(Stirling.logPeak(a));
    }
    return sum.getAsDouble();
  }

  /** Returns what to add to the sum of {@link #logPower}, if modest, or else of {@link #term}. */
  public static double constant(double... shapes) {
    double total = total(shapes);
    Sum sum = Sum.of(logPeak(shapes));
    if (isModest(total)) {
      for (double a : shapes) {
        sum.add(a * Math.log(total / a));
      }
    }
    return sum.getAsDouble();
  }

  /** Returns the entropy. */
  public static double entropy(double... shapes) {
    double total = total(shapes);
    double totalGap = Stirling.digammaGap(total);
    Sum sum = Sum.of(-logPeak(shapes));
    for (double a : shapes) {
      sum.add(Math.log(a / total) + (a - 1) * (Stirling.digammaGap(a) - totalGap));
    }
    return sum.getAsDouble();
  }

  /** Returns KL(Dirichlet(p) || Dirichlet(q)) for shapes of one length. */
  public static double kl(double[] p, double[] q) {
    double totalP = total(p);
    double totalQ = total(q);
    double totalGap = Stirling.digammaGap(totalP);
    Sum sum = Sum.of(logPeak(p) - logPeak(q));
    for (int i = 0; i < p.length; i++) {
      double share = p[i] / totalP;
      sum.add(deviance(q[i], totalQ, share, Math.log(share), q[i] - totalQ / totalP * p[i]));
      sum.add((q[i] - p[i]) * (Stirling.digammaGap(p[i]) - totalGap));
    }
    return Math.max(sum.getAsDouble(), 0);
  }
}
