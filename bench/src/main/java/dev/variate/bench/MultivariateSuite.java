package dev.variate.bench;

import java.util.List;

final class MultivariateSuite implements Suite {
  @Override
  public List<Comparison> comparisons() {
    return List.of();
  }
}
