package dev.variate.bench;

import java.util.function.Supplier;

/** Every suite, in the order of the table. */
enum Suites {
  NORMALS(NormalSuite::new),
  SOURCES(SourceSuite::new),
  CONTINUOUS(ContinuousSuite::new),
  GAMMA(GammaSuite::new),
  DISCRETE(DiscreteSuite::new),
  MULTIVARIATE(MultivariateSuite::new),
  STATISTICS(StatisticsSuite::new),
  TABLES(TableSuite::new),
  INITIALIZERS(InitializerSuite::new),
  PYTHON(PythonSuite::new),
  BATCHES(BatchSuite::new),
  VARIANTS(VariantSuite::new),
  VECTORS(VectorVariantSuite::new);

  @SuppressWarnings("ImmutableEnumChecker") // a constructor reference
  private final Supplier<Suite> factory;

  Suites(Supplier<Suite> factory) {
    this.factory = factory;
  }

  Suite create() {
    return factory.get();
  }
}
