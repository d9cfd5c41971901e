package dev.variate.examples.manual;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.geom.Ellipse2D;
import java.text.DecimalFormat;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.axis.CategoryAxis;
import org.jfree.chart.axis.LogAxis;
import org.jfree.chart.axis.NumberTickUnit;
import org.jfree.chart.plot.CategoryPlot;
import org.jfree.chart.plot.PlotOrientation;
import org.jfree.chart.plot.ValueMarker;
import org.jfree.chart.renderer.category.ScatterRenderer;
import org.jfree.data.statistics.DefaultMultiValueCategoryDataset;

/**
 * Every measured ratio as a dot, so that losses show as plainly as wins.
 *
 * @param rows the rows of the benchmark's tables
 */
record SpeedRatios(List<Row> rows) {
  private static final Pattern JDK = Pattern.compile("JDK \\d+");
  private static final Pattern ROW =
      Pattern.compile(
          "\\| (?<suite>\\w+) \\|[^|]+\\| [\\d.]+ \\|[^|]+\\| [\\d.]+ \\| (?<ratio>[\\d.]+) \\|[^|]+\\|");

  /** Reads the benchmark's rows. Each belongs to the JDK last named outside a table. */
  static SpeedRatios parse(List<String> lines) {
    List<Row> rows = new ArrayList<>();
    String jdk = "JDK";
    for (String line : lines) {
      Matcher row = ROW.matcher(line);
      Matcher named = JDK.matcher(line);
      if (row.matches()) {
        rows.add(new Row(jdk, row.group("suite"), Double.parseDouble(row.group("ratio"))));
      } else if (!line.startsWith("|") && named.find()) {
        jdk = named.group();
      }
    }
    if (rows.isEmpty()) {
      throw new IllegalArgumentException("the page has no row of a benchmark table");
    }
    return new SpeedRatios(rows);
  }

  JFreeChart chart() {
    DefaultMultiValueCategoryDataset data = new DefaultMultiValueCategoryDataset();
    rows.stream()
        .collect(
            groupingBy(
                row -> List.of(row.jdk, row.suite),
                LinkedHashMap::new,
                mapping(Row::ratio, toList())))
        .forEach((key, ratios) -> data.add(ratios, key.get(0), key.get(1)));

    ScatterRenderer dots = new ScatterRenderer();
    dots.setAutoPopulateSeriesShape(false);
    dots.setDefaultShape(new Ellipse2D.Double(-4, -4, 8, 8));
    dots.setSeriesPaint(0, Pictures.faded(Pictures.BLUE));
    dots.setSeriesPaint(1, Pictures.faded(Pictures.ORANGE));

    LogAxis ratio = new LogAxis("the fastest peer's time divided by Variate's");
    ratio.setBase(2);
    ratio.setTickUnit(new NumberTickUnit(1));
    ratio.setNumberFormatOverride(new DecimalFormat("0.###x"));

    CategoryAxis suites = new CategoryAxis();
    suites.setCategoryMargin(0.6);

    CategoryPlot plot = new CategoryPlot(data, suites, ratio, dots);
    plot.setDomainGridlinesVisible(true);
    plot.setOrientation(PlotOrientation.HORIZONTAL);
    plot.addRangeMarker(new ValueMarker(1, Color.BLACK, new BasicStroke(1.5f)));
    return Pictures.chart(
        "One dot per benchmark; right of the line, Variate is faster", plot, true);
  }

  record Row(String jdk, String suite, double ratio) {}
}
