package dev.variate.distribution;

import dev.variate.Distribution;
import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes a distribution a value: its class and parameters decide equality and how it prints. */
public abstract class AbstractDistribution implements Distribution, Serializable {
  private static final long serialVersionUID = 1;

  /** Creates the base of a distribution, which should be immutable. */
  protected AbstractDistribution() {}

  /**
   * Returns the named values that define this distribution, as in {@code List.of(Map.entry("mean",
   * mean), Map.entry("sd", sd))}. Arrays are compared and printed by content.
   */
  protected abstract List<Map.Entry<String, Object>> parameters();

  /** Returns KL(this || q) for a q of this very class, or NaN if the family has no formula. */
  double klWithinFamily(AbstractDistribution q) {
    return Double.NaN;
  }

  @Override
  @SuppressWarnings("EqualsGetClass") // two families may have parameters of the same names
  public final boolean equals(@Nullable Object other) {
    return other != null
        && other.getClass() == getClass()
        && Objects.deepEquals(namesAndValues(), ((AbstractDistribution) other).namesAndValues());
  }

  @Override
  public final int hashCode() {
    return 31 * getClass().getName().hashCode() + Arrays.deepHashCode(namesAndValues());
  }

  @Override
  public String toString() {
    return parameters().stream()
        .map(parameter -> parameter.getKey() + "=" + show(parameter.getValue()))
        .collect(Collectors.joining(", ", getClass().getSimpleName() + "(", ")"));
  }

  private Object[] namesAndValues() {
    return parameters().stream()
        .flatMap(parameter -> Stream.of(parameter.getKey(), parameter.getValue()))
        .toArray();
  }

  private static String show(Object value) {
    String bracketed = Arrays.deepToString(new Object[] {value});
    return bracketed.substring(1, bracketed.length() - 1);
  }
}
