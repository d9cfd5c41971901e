package dev.variate.examples.manual;

import dev.variate.DiscreteDistribution;
import dev.variate.UnivariateDistribution;
import dev.variate.distribution.Beta;
import dev.variate.distribution.Gamma;
import dev.variate.distribution.Normal;
import dev.variate.distribution.Poisson;
import dev.variate.distribution.StudentT;
import dev.variate.distribution.TruncatedNormal;
import dev.variate.random.Sfc64;
import dev.variate.stats.Histogram;
import java.awt.BasicStroke;
import java.util.List;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.plot.DatasetRenderingOrder;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.StandardXYBarPainter;
import org.jfree.chart.renderer.xy.XYBarRenderer;
import org.jfree.chart.renderer.xy.XYLineAndShapeRenderer;
import org.jfree.data.general.DatasetUtils;
import org.jfree.data.xy.DefaultXYDataset;
import org.jfree.data.xy.XYBarDataset;

/** Histograms of draws under the density they should follow. */
final class Densities {
  private static final int DRAWS = 100_000;

  private Densities() {}

  static List<JFreeChart> charts() {
    return List.of(
        chart("Normal.standard()", Normal.standard(), -4, 4, 40),
        chart("TruncatedNormal.of(0, 1, -0.5, 2)", TruncatedNormal.of(0, 1, -0.5, 2), -1, 3, 40),
        chart("StudentT.of(3)", StudentT.of(3), -6, 6, 40),
        chart("Gamma.ofShapeRate(2.5, 1)", Gamma.ofShapeRate(2.5, 1), 0, 10, 40),
        chart("Beta.of(5, 2)", Beta.of(5, 2), 0, 1, 40),
        chart("Poisson.of(4)", Poisson.of(4), -0.5, 13.5, 14));
  }

  private static JFreeChart chart(
      String title, UnivariateDistribution distribution, double low, double high, int bins) {
    double[] draws = new double[DRAWS];
    distribution.fill(Sfc64.of(1), draws);
    Histogram histogram = Histogram.ofEqualBins(low, high, bins).addAll(draws);
    double[] centers = histogram.getCenters();
    DefaultXYDataset heights = new DefaultXYDataset();
    heights.addSeries("draws", new double[][] {centers, histogram.getDensities()});

    XYBarRenderer bars = new XYBarRenderer(0.1);
    bars.setBarPainter(new StandardXYBarPainter());
    bars.setShadowVisible(false);
    bars.setSeriesPaint(0, Pictures.faded(Pictures.BLUE));
    NumberAxis x = new NumberAxis();
    x.setRange(low, high);
    XYPlot plot =
        new XYPlot(new XYBarDataset(heights, (high - low) / bins), x, new NumberAxis(), bars);

    boolean discrete = distribution instanceof DiscreteDistribution;
    XYLineAndShapeRenderer curve = new XYLineAndShapeRenderer(!discrete, discrete);
    curve.setSeriesPaint(0, Pictures.ORANGE);
    curve.setSeriesStroke(0, new BasicStroke(2));
    plot.setRenderer(1, curve);
    plot.setDataset(
        1,
        discrete
            ? DatasetUtils.sampleFunction2D(
                distribution::prob, centers[0], centers[bins - 1], bins, "mass")
            : DatasetUtils.sampleFunction2D(distribution::prob, low, high, 400, "density"));
    plot.setDatasetRenderingOrder(DatasetRenderingOrder.FORWARD);
    return Pictures.chart(title, plot, false);
  }
}
