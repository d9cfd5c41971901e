package dev.variate.examples.manual;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.geom.Ellipse2D;
import java.text.DecimalFormat;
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
  private static final Pattern ROW =
      Pattern.compile(
          "\\| (?<suite>\\w+) \\|[^|]+\\| [\\d.]+ \\|[^|]+\\| [\\d.]+ \\| (?<ratio>[\\d.]+) \\|[^|]+\\|");

  /** Reads the benchmark's rows among other lines. */
  static SpeedRatios parse(List<String> lines) {
    List<Row> rows =
        lines.stream()
            .map(ROW::matcher)
            .filter(Matcher::matches)
            .map(row -> new Row(row.group("suite"), Double.parseDouble(row.group("ratio"))))
            .toList();
    if (rows.isEmpty()) {
      throw new IllegalArgumentException("the page has no row of a benchmark table");
    }
    return new SpeedRatios(rows);
  }

  JFreeChart chart() {
    DefaultMultiValueCategoryDataset data = new DefaultMultiValueCategoryDataset();
    rows.stream()
        .collect(groupingBy(Row::suite, LinkedHashMap::new, mapping(Row::ratio, toList())))
        .forEach((suite, ratios) -> data.add(ratios, "ratio", suite));

    ScatterRenderer dots = new ScatterRenderer();
    dots.setAutoPopulateSeriesShape(false);
    dots.setDefaultShape(new Ellipse2D.Double(-4, -4, 8, 8));
    dots.setSeriesPaint(0, Pictures.faded(Pictures.BLUE));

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
        "One dot per benchmark; right of the line, Variate is faster", plot, false);
  }

  record Row(String suite, double ratio) {}
}
