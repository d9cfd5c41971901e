package dev.variate.distribution;

import dev.variate.distribution.kernel.Shapes;
import java.util.List;
import java.util.Map;

/**
 * The chi-squared distribution: the sum of df squared standard normals. It is the {@link Gamma} of
 * shape df / 2 and scale 2, and makes the same draws. The df lie in [1e-150, 1e150], and need not
 * be whole.
 */
public final class ChiSquared extends AbstractGamma {
  private static final long serialVersionUID = 1;

  private final double df;

  private ChiSquared(double df) {
    super(df / 2, 2, false);
    this.df = df;
  }

  /** Returns the distribution with df degrees of freedom. */
  public static ChiSquared of(double df) {
    return new ChiSquared(Shapes.shape("ChiSquared: df", df));
  }

  /** Returns {@link #of(double)}. */
  public static ChiSquared of(int df) {
    return of((double) df);
  }

  /** Returns the degrees of freedom. */
  public double getDf() {
    return df;
  }

  @Override
  protected List<Map.Entry<String, Object>> parameters() {
    return List.of(Map.entry("df", df));
  }

  private Object readResolve() {
    return of(df);
  }
}
