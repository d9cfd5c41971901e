package dev.variate.rv;

import static dev.variate.rv.ProbabilityTableTest.row;

import dev.variate.testing.Golden;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class TableStreamTest {
  @TestFactory
  Stream<DynamicTest> streamsAreStable() {
    ProbabilityTable table = ProbabilityTable.of(row(3, -1, 0.5, 2), row(0.1, 0.42, 0, 0.48));
    return new Golden("tables.json")
        .pin("ProbabilityTable.of([3, -1, 0.5, 2], [0.1, 0.42, 0, 0.48])", table)
        .pin("the same, plusIndependent of itself", table.plusIndependent(table))
        .pin(
            "JointTable.ofCounts([1, 0], [5, 6, 7], [[1, 0, 2], [3, 4, 5]])",
            JointTable.ofCounts(row(1, 0), row(5, 6, 7), new int[][] {{1, 0, 2}, {3, 4, 5}}))
        .tests();
  }
}
