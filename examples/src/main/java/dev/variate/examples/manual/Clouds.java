package dev.variate.examples.manual;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import dev.variate.distribution.MultivariateNormal;
import dev.variate.examples.Flower;
import dev.variate.examples.Iris;
import dev.variate.random.Sfc64;
import dev.variate.stats.Covariance;
import dev.variate.stats.PrincipalAxes;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.geom.Ellipse2D;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.XYLineAndShapeRenderer;
import org.jfree.data.xy.XYSeries;
import org.jfree.data.xy.XYSeriesCollection;

/** Point clouds, each with the ellipse that lies two standard deviations from its mean. */
final class Clouds {
  private static final List<Color> COLORS = List.of(Pictures.BLUE, Pictures.ORANGE, Pictures.GREEN);
  private static final int CORNERS = 120;

  private Clouds() {}

  static List<JFreeChart> charts() {
    Map<String, List<double[]>> normals =
        new TreeMap<>(
            Map.of("correlation 0.9", draws(-3, 0.9), "correlation -0.5", draws(3, -0.5)));
    Map<String, List<double[]>> petals =
        Iris.irises().stream()
            .collect(
                groupingBy(
                    Flower::getSpecies,
                    TreeMap::new,
                    mapping(flower -> Arrays.copyOfRange(flower.getSizes(), 2, 4), toList())));
    return List.of(
        chart("Draws of two multivariate normals", "x", "y", normals),
        chart("Fisher's irises", "petal length, cm", "petal width, cm", petals));
  }

  private static List<double[]> draws(double center, double correlation) {
    double[][] covariance = {{1, correlation}, {correlation, 1}};
    return Arrays.asList(
        MultivariateNormal.of(new double[] {center, 0}, covariance).sample(Sfc64.of(1), 500));
  }

  private static JFreeChart chart(
      String title, String x, String y, Map<String, List<double[]>> clouds) {
    XYSeriesCollection data = new XYSeriesCollection();
    XYLineAndShapeRenderer style = new XYLineAndShapeRenderer(false, false);
    clouds.forEach((name, points) -> {
      int dots = data.getSeriesCount();
      Color color = COLORS.get(dots / 2);
      XYSeries cloud = new XYSeries(name + " points");
      points.forEach(point -> cloud.add(point[0], point[1]));
      data.addSeries(cloud);
      style.setSeriesShapesVisible(dots, true);
      style.setSeriesShape(dots, new Ellipse2D.Double(-2.5, -2.5, 5, 5));
      style.setSeriesPaint(dots, Pictures.faded(color));
      style.setSeriesVisibleInLegend(dots, false);

      data.addSeries(ellipse(name, points));
      style.setSeriesLinesVisible(dots + 1, true);
      style.setSeriesStroke(dots + 1, new BasicStroke(2));
      style.setSeriesPaint(dots + 1, color);
    });
    return Pictures.chart(
        title, new XYPlot(data, new NumberAxis(x), new NumberAxis(y), style), true);
  }

  private static XYSeries ellipse(String name, List<double[]> points) {
    PrincipalAxes axes = PrincipalAxes.of(Covariance.of(points.toArray(double[][]::new)));
    double[] sds = axes.getStandardDeviations();
    XYSeries outline = new XYSeries(name, /* autoSort= */ false);
    for (int i = 0; i <= CORNERS; i++) {
      double angle = 2 * Math.PI * i / CORNERS;
      double[] point = axes.reconstruct(2 * sds[0] * Math.cos(angle), 2 * sds[1] * Math.sin(angle));
      outline.add(point[0], point[1]);
    }
    return outline;
  }
}
