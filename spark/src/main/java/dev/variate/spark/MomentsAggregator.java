package dev.variate.spark;

import dev.variate.stats.Moments;
import org.apache.spark.sql.Encoder;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.expressions.Aggregator;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;

/** {@link Moments} with SQL's rules for nulls. */
final class MomentsAggregator extends Aggregator<Double, Moments, Row> {
  private static final long serialVersionUID = 1;
  private static final StructType OUTPUT =
      new StructType()
          .add("count", "bigint", false)
          .add("mean", "double")
          .add("sampleVariance", "double")
          .add("populationVariance", "double")
          .add("standardError", "double");

  @Override
  public Moments zero() {
    return new Moments();
  }

  @Override
  public Moments reduce(Moments moments, @Nullable Double value) {
    return value == null ? moments : moments.add(value);
  }

  @Override
  public Moments merge(Moments first, Moments second) {
    return first.merge(second);
  }

  @Override
  public Row finish(Moments moments) {
    long count = moments.getCount();
    return RowFactory.create(
        count,
        count < 1 ? null : moments.getMean(),
        count < 2 ? null : moments.getSampleVariance(),
        count < 1 ? null : moments.getPopulationVariance(),
        count < 2 ? null : moments.getStandardError());
  }

  @Override
  public Encoder<Moments> bufferEncoder() {
    return Encoders.javaSerialization(Moments.class);
  }

  @Override
  public Encoder<Row> outputEncoder() {
    return Encoders.row(OUTPUT);
  }
}
