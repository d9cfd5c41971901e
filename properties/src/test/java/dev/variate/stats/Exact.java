package dev.variate.stats;

import java.math.BigDecimal;
import java.math.MathContext;

/** The textbook sums of two series, in exact arithmetic. */
final class Exact {
  private BigDecimal total = BigDecimal.ZERO;
  private BigDecimal sumX = BigDecimal.ZERO;
  private BigDecimal sumY = BigDecimal.ZERO;
  private BigDecimal sumXy = BigDecimal.ZERO;

  /** Null weights count each pair once. */
  Exact(double[] x, double[] y, double[] weights) {
    for (int i = 0; i < x.length; i++) {
      BigDecimal weight = new BigDecimal(weights == null ? 1 : weights[i]);
      BigDecimal weightedX = weight.multiply(new BigDecimal(x[i]));
      total = total.add(weight);
      sumX = sumX.add(weightedX);
      sumY = sumY.add(weight.multiply(new BigDecimal(y[i])));
      sumXy = sumXy.add(weightedX.multiply(new BigDecimal(y[i])));
    }
  }

  double meanOfX() {
    return sumX.divide(total, MathContext.DECIMAL128).doubleValue();
  }

  double covariance(int lostDegrees) {
    BigDecimal divisor = total.multiply(total.subtract(BigDecimal.valueOf(lostDegrees)));
    return sumXy
        .multiply(total)
        .subtract(sumX.multiply(sumY))
        .divide(divisor, MathContext.DECIMAL128)
        .doubleValue();
  }
}
