package dev.variate.bench;

import java.util.List;

final class BatchSuite implements Suite {
  @Override
  public List<Comparison> comparisons() {
    return List.of();
  }
}
