package dev.variate.rv;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.function.UnaryOperator;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Provide;

/** Generates tables that reach the extremes and shrink to a few small integers. */
abstract class Tables {
  record Row(double value, double prob) {}

  record Table(List<Row> rows) {
    double[] values() {
      return rows.stream().mapToDouble(Row::value).toArray();
    }

    double[] probs() {
      return rows.stream().mapToDouble(Row::prob).toArray();
    }

    Table mapValues(DoubleUnaryOperator f) {
      return new Table(
          rows.stream().map(row -> new Row(f.applyAsDouble(row.value), row.prob)).toList());
    }

    Table mapProbs(DoubleUnaryOperator f) {
      return new Table(
          rows.stream().map(row -> new Row(row.value, f.applyAsDouble(row.prob))).toList());
    }

    double exactMean() {
      return sum(x -> x).divide(sum(x -> BigDecimal.ONE), MathContext.DECIMAL128).doubleValue();
    }

    double exactVariance() {
      BigDecimal total = sum(x -> BigDecimal.ONE);
      BigDecimal spread = sum(x -> x.pow(2)).multiply(total).subtract(sum(x -> x).pow(2));
      return spread.divide(total.pow(2), MathContext.DECIMAL128).doubleValue();
    }

    double largestSize() {
      return rows.stream()
          .filter(row -> row.prob > 0)
          .mapToDouble(row -> Math.abs(row.value))
          .max()
          .orElseThrow();
    }

    private BigDecimal sum(UnaryOperator<BigDecimal> f) {
      return rows.stream()
          .map(row -> new BigDecimal(row.prob).multiply(f.apply(new BigDecimal(row.value))))
          .reduce(BigDecimal.ZERO, BigDecimal::add);
    }
  }

  /** Tables of any finite values. */
  @Provide
  Arbitrary<Table> tables() {
    Arbitrary<Double> edges = Arbitraries.of(Double.MAX_VALUE, -Double.MAX_VALUE, Double.MIN_VALUE);
    return Arbitraries.oneOf(moderateTables(), tablesOf(Arbitraries.oneOf(numbers(960), edges)));
  }

  /** Tables whose variance stays finite when they are scaled, some packed far from 0. */
  @Provide
  Arbitrary<Table> moderateTables() {
    return Combinators.combine(
            Arbitraries.oneOf(tablesOf(numbers(0)), tablesOf(numbers(200))), numbers(60))
        .as((table, offset) -> table.mapValues(x -> x + offset));
  }

  @Provide
  Arbitrary<Double> coefficients() {
    return numbers(100);
  }

  private static Arbitrary<Double> numbers(int maxExponent) {
    Arbitrary<Long> digits =
        Arbitraries.oneOf(
            Arbitraries.longs().between(-9, 9), Arbitraries.longs().between(-(1L << 53), 1L << 53));
    return Combinators.combine(digits, Arbitraries.integers().between(-maxExponent, maxExponent))
        .as((significand, exponent) -> Math.scalb((double) significand, exponent));
  }

  private static Arbitrary<Table> tablesOf(Arbitrary<Double> values) {
    Arbitrary<Double> weights =
        Arbitraries.oneOf(
            Arbitraries.integers().between(0, 100).map(Integer::doubleValue),
            Arbitraries.integers().between(0, 1000).map(k -> Math.scalb(1.0, -k)));
    Arbitrary<Table> weighted =
        Combinators.combine(values, weights)
            .as(Row::new)
            .list()
            .ofMinSize(1)
            .ofMaxSize(12)
            .map(Table::new)
            .filter(table -> Arrays.stream(table.probs()).sum() > 0);
    return Combinators.combine(weighted, Arbitraries.of(1.0, 1 + 9e-10, 1 - 9e-10))
        .as((table, sum) -> {
          double total = Arrays.stream(table.probs()).sum();
          return table.mapProbs(weight -> weight / total * sum);
        });
  }
}
