package dev.variate.examples.manual;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.variate.examples.manual.SpeedRatios.Row;
import java.util.List;
import org.junit.jupiter.api.Test;

class SpeedRatiosTest {
  @Test
  void readsOnlyTheBenchmarksRows() {
    String page =
        """
        JDK 25.0.3+9, nanoseconds per value

        | Suite | Work | Variate | Fastest peer | Its time | Ratio | Target |
        |---|---|--:|---|--:|--:|--:|
        | normals | fill | 1.00 | JDK | 2.50 | 2.50 | 2.0 |
        | gamma | Beta(2, 5) single | 4.00 | Commons | 2.00 | 0.50 | 1.0 missed |

        | Another | table | 1.00 |
        """;
    assertEquals(
        List.of(new Row("normals", 2.5), new Row("gamma", 0.5)),
        SpeedRatios.parse(page.lines().toList()).rows());
  }
}
