package dev.variate.examples.manual;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.variate.examples.manual.SpeedRatios.Row;
import java.util.List;
import org.junit.jupiter.api.Test;

class SpeedRatiosTest {
  @Test
  void eachRowBelongsToTheJdkNamedAboveItsTable() {
    String page =
        """
        JDK 17.0.15+6, nanoseconds per value

        | Suite | Work | Variate | Fastest peer | Its time | Ratio | Target |
        |---|---|--:|---|--:|--:|--:|
        | normals | fill | 1.00 | JDK 21 | 2.50 | 2.50 | 2.0 |
        | gamma | Beta(2, 5) single | 4.00 | Commons | 2.00 | 0.50 | 1.0 missed |

        ## JDK 25
        | normals | fill | 1.00 | Commons | 3.00 | 3.00 | 2.0 |
        | Another | table | 1.00 |
        """;
    assertEquals(
        List.of(
            new Row("JDK 17", "normals", 2.5),
            new Row("JDK 17", "gamma", 0.5),
            new Row("JDK 25", "normals", 3)),
        SpeedRatios.parse(page.lines().toList()).rows());
  }
}
