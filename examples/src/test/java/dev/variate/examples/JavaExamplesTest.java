package dev.variate.examples;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.variate.stats.Moments;
import java.io.IOException;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JavaExamplesTest {
  /** The closed form for twelve dates, evaluated with mpmath. */
  private static final double OPTION_PRICE = 5.9402002216334955;

  @Test
  void quickStartShowsTheKnownValues() {
    String report = QuickStart.report();
    assertTrue(report.contains("mean 3.5000, variance 2.9167"), report);
    assertTrue(report.contains("[-0.809237002555057, 0.05487465048869301, "), report);
    assertTrue(
        Pattern.compile("mean -?0\\.00\\d+, variance (0\\.99|1\\.00)").matcher(report).find(),
        report);
  }

  @Test
  void bothPricesAreRightAndSobolsIsSharper() {
    Moments plain = OptionPricing.monteCarlo();
    Moments sobol = OptionPricing.sobol();
    assertEquals(OPTION_PRICE, OptionPricing.exact(), 1e-8);
    assertEquals(OPTION_PRICE, plain.getMean(), 4 * plain.getStandardError());
    assertEquals(OPTION_PRICE, sobol.getMean(), 4 * sobol.getStandardError());
    assertTrue(3 * sobol.getStandardError() < plain.getStandardError(), sobol + " and " + plain);
  }

  @Test
  void resumedChainEndsWhereAnUnbrokenOneDoes(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("chain.txt");
    new Checkpoint().run(501).save(file);
    double unbroken = new Checkpoint().run(1000).getPosition();
    assertNotEquals(unbroken, Checkpoint.load(file).getPosition());
    assertEquals(unbroken, Checkpoint.load(file).run(499).getPosition());
  }
}
