package dev.variate.bench;

import java.util.function.Supplier;

/** Every suite, in the order of the table. */
enum Suites {
  NORMALS(NormalSuite::new),
  ;

  @SuppressWarnings("ImmutableEnumChecker") // a constructor reference
  private final Supplier<Suite> factory;

  Suites(Supplier<Suite> factory) {
    this.factory = factory;
  }

  Suite create() {
    return factory.get();
  }
}
