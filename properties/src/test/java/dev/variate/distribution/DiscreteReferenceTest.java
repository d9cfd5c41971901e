package dev.variate.distribution;

import dev.variate.testing.ReferenceTables;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class DiscreteReferenceTest {
  @TestFactory
  Stream<DynamicTest> familiesMatchMpmath() {
    return ReferenceTables.tests("discrete.json");
  }
}
