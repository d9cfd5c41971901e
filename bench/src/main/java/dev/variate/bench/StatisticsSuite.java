package dev.variate.bench;

import java.util.List;

final class StatisticsSuite implements Suite {
  @Override
  public List<Comparison> comparisons() {
    return List.of();
  }
}
