package dev.variate.distribution;

import dev.variate.testing.ReferenceTables;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class ContinuousReferenceTest {
  @TestFactory
  Stream<DynamicTest> agreesWithMpmath() {
    return ReferenceTables.tests("continuous.json");
  }
}
