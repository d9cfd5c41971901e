package dev.variate.examples.manual;

import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.plot.Plot;

/** Draws the manual's pictures into docs/pictures. Run it from the top of the repository. */
public final class Pictures {
  static final Color BLUE = new Color(0x0072B2);
  static final Color ORANGE = new Color(0xD55E00);
  static final Color GREEN = new Color(0x009E73);

  private static final Path FOLDER = Path.of("docs", "pictures");

  private Pictures() {}

  /** Draws them all, the speed ratios from the tables of the performance page. */
  public static void main(String[] args) throws IOException {
    Files.createDirectories(FOLDER);
    save("densities", Densities.charts(), 3, 360, 260);
    save("clouds", Clouds.charts(), 2, 540, 420);
    SpeedRatios ratios = SpeedRatios.parse(Files.readAllLines(Path.of("docs", "performance.md")));
    save("speed", List.of(ratios.chart()), 1, 1000, 620);
  }

  static JFreeChart chart(String title, Plot plot, boolean legend) {
    plot.setOutlineVisible(false);
    JFreeChart chart =
        new JFreeChart(title, new Font(Font.SANS_SERIF, Font.PLAIN, 14), plot, legend);
    chart.setBackgroundPaint(Color.WHITE);
    return chart;
  }

  static Color faded(Color color) {
    return new Color(color.getRed(), color.getGreen(), color.getBlue(), 110);
  }

  private static void save(String name, List<JFreeChart> charts, int columns, int width, int height)
      throws IOException {
    BufferedImage image =
        new BufferedImage(
            columns * width, charts.size() / columns * height, BufferedImage.TYPE_INT_RGB);
    Graphics2D canvas = image.createGraphics();
    for (int i = 0; i < charts.size(); i++) {
      charts
          .get(i)
          .draw(canvas, new Rectangle(i % columns * width, i / columns * height, width, height));
    }
    canvas.dispose();
    ImageIO.write(image, "png", FOLDER.resolve(name + ".png").toFile());
  }
}
