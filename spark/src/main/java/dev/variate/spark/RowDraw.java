package dev.variate.spark;

import dev.variate.DiscreteDistribution;
import dev.variate.Distribution;
import dev.variate.UnivariateDistribution;
import org.apache.spark.sql.api.java.UDF1;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.jspecify.annotations.Nullable;

/** Gives each row id a source of its own, and draws once from it. */
final class RowDraw implements UDF1<Object, Object> {
  private static final long serialVersionUID = 1;

  @SuppressWarnings("serial") // ours are Serializable, and Spark names any that is not
  private final Distribution distribution;

  private final boolean discrete;
  private final long key;

  RowDraw(Distribution distribution, long seed) {
    this.distribution = distribution;
    discrete = distribution instanceof DiscreteDistribution;
    key = RowSource.key(seed);
  }

  DataType type() {
    if (discrete) {
      return DataTypes.IntegerType;
    }
    return distribution instanceof UnivariateDistribution
        ? DataTypes.DoubleType
        : DataTypes.createArrayType(DataTypes.DoubleType, false);
  }

  @Override
  public @Nullable Object call(@Nullable Object id) {
    if (id == null) {
      return null;
    }
    RowSource rng = new RowSource(key, integer(id));
    if (distribution instanceof UnivariateDistribution number) {
      double value = number.sampleAsDouble(rng);
      return discrete ? (Object) (int) value : (Object) value;
    }
    double[] point = new double[distribution.getDimension()];
    distribution.fill(rng, point);
    return point;
  }

  /** A cast would give 0.1 and 0.2 the same draw. */
  private static long integer(Object id) {
    if (id instanceof Long || id instanceof Integer || id instanceof Short || id instanceof Byte) {
      return ((Number) id).longValue();
    }
    throw new IllegalArgumentException(
        "draw: id must be an integer column, was a "
            + id.getClass().getSimpleName()
            + "; hash other keys with xxhash64");
  }
}
