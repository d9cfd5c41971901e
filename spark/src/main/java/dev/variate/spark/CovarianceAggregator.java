package dev.variate.spark;

import dev.variate.stats.Covariance;
import java.util.List;
import org.apache.spark.sql.Encoder;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.expressions.Aggregator;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;

/** {@link Covariance} with SQL's rules for nulls. */
final class CovarianceAggregator extends Aggregator<Row, Covariance, Row> {
  static final StructType INPUT = new StructType().add("point", "array<double>");

  private static final long serialVersionUID = 1;
  private static final String MATRIX = "array<array<double>>";
  private static final StructType OUTPUT =
      new StructType()
          .add("count", "bigint", false)
          .add("mean", "array<double>")
          .add("sampleCovariance", MATRIX)
          .add("populationCovariance", MATRIX)
          .add("correlation", MATRIX);

  private final int dimension;

  CovarianceAggregator(int dimension) {
    if (dimension < 1) {
      throw new IllegalArgumentException(
          "covariance: dimension must be at least 1, was " + dimension);
    }
    this.dimension = dimension;
  }

  @Override
  public Covariance zero() {
    return new Covariance(dimension);
  }

  @Override
  public Covariance reduce(Covariance covariance, Row input) {
    if (input.isNullAt(0)) {
      return covariance;
    }
    List<@Nullable Double> elements = input.getList(0);
    double[] point = new double[elements.size()];
    for (int i = 0; i < point.length; i++) {
      Double element = elements.get(i);
      if (element == null) {
        return covariance;
      }
      point[i] = element;
    }
    return covariance.add(point);
  }

  @Override
  public Covariance merge(Covariance first, Covariance second) {
    return first.merge(second);
  }

  @Override
  public Row finish(Covariance covariance) {
    long count = covariance.getCount();
    return RowFactory.create(
        count,
        count < 1 ? null : covariance.getMean(),
        count < 2 ? null : covariance.getSampleCovariance(),
        count < 1 ? null : covariance.getPopulationCovariance(),
        count < 2 ? null : covariance.getCorrelation());
  }

  @Override
  public Encoder<Covariance> bufferEncoder() {
    return Encoders.javaSerialization(Covariance.class);
  }

  @Override
  public Encoder<Row> outputEncoder() {
    return Encoders.row(OUTPUT);
  }
}
