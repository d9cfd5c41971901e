package dev.variate.init;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.variate.UniformSource;
import dev.variate.properties.Laws;
import dev.variate.random.Pcg32;
import dev.variate.random.Sfc64;
import dev.variate.rv.RandomVariables;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.IntStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.hipparchus.linear.MatrixUtils;
import org.hipparchus.linear.QRDecomposition;
import org.hipparchus.linear.RealMatrix;

class OrthogonalTest {
  private static final WeightInitializer UNIT = Initializers.orthogonal(1);

  @Property(seed = Laws.SEED, tries = 100)
  void isTheSignedQOfTheNormals(
      @ForAll @IntRange(min = 1, max = 40) int rows,
      @ForAll @IntRange(min = 1, max = 40) int columns,
      @ForAll long seed) {
    QRDecomposition qr =
        new QRDecomposition(tall(RandomVariables.normal(Pcg32.of(seed), rows * columns), columns));
    double[] weights = Initializers.orthogonal(3).sampleDoubles(Pcg32.of(seed), rows, columns);
    RealMatrix q = tall(weights, columns);
    for (int j = 0; j < q.getColumnDimension(); j++) {
      double factor = Math.copySign(3, qr.getR().getEntry(j, j));
      assertArrayEquals(
          qr.getQ().getColumnVector(j).mapMultiply(factor).toArray(), q.getColumn(j), 1e-11);
    }
    assertOrthonormal(q.scalarMultiply(1.0 / 3));
    float[] floats = Initializers.orthogonal(3).sample(Pcg32.of(seed), rows, columns);
    for (int i = 0; i < floats.length; i++) {
      assertEquals((float) weights[i], floats[i]);
    }
  }

  @Example
  void convolutionKeepsItsOutputsApart() {
    assertOrthonormal(tall(UNIT.sampleDoubles(Sfc64.of(1), 16, 5, 3, 3), 45));
    assertOrthonormal(tall(UNIT.sampleDoubles(Sfc64.of(1), 64, 1, 3, 3), 9));
    assertOrthonormal(
        tall(UNIT.withLayout(Layout.KERNEL_FIRST).sampleDoubles(Sfc64.of(1), 3, 3, 5, 16), 16));
  }

  @Example
  void singularNormalsStillGiveOrthonormalWeights() {
    for (double stuck : new double[] {0, 0.3}) {
      assertOrthonormal(tall(UNIT.sampleDoubles(() -> stuck, 9, 6), 6));
      assertOrthonormal(tall(UNIT.sampleDoubles(() -> stuck, 60, 60), 60));
    }
  }

  @Example
  void twoByTwoHasAUniformAngleUnderEitherDeterminant() {
    UniformSource rng = Pcg32.of(1);
    long[] counts = new long[2 * 32];
    for (int i = 0; i < 20_000; i++) {
      double[] q = UNIT.sampleDoubles(rng, 2, 2);
      int sector = (int) (16 * (Math.atan2(q[2], q[0]) / Math.PI + 1));
      counts[q[0] * q[3] > q[1] * q[2] ? sector : 32 + sector]++;
    }
    Laws.assertEquallyLikely(counts);
  }

  /** Under the Haar measure each entry of a 3 x 3 is uniform on [-1, 1], as Archimedes found. */
  @Example
  void everyEntryOfThreeByThreeIsUniform() {
    UniformSource rng = Sfc64.of(1);
    double[][] draws =
        IntStream.range(0, 5000)
            .mapToObj(i -> UNIT.sampleDoubles(rng, 3, 3))
            .toArray(double[][]::new);
    for (double[] entries : MatrixUtils.createRealMatrix(draws).transpose().getData()) {
      Laws.assertFitsCdf(entries, x -> (x + 1) / 2);
    }
  }

  @Example
  void tallMatrixFitsASmallHeap() throws IOException, InterruptedException {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    Process process =
        new ProcessBuilder(
                java,
                "-Xmx256m",
                "-cp",
                System.getProperty("java.class.path"),
                Tall.class.getName())
            .inheritIO()
            .start();
    assertEquals(0, process.waitFor());
  }

  /** Returns the matrix, or its transpose if it is wide. */
  private static RealMatrix tall(double[] rowMajor, int columns) {
    RealMatrix matrix = MatrixUtils.createRealMatrix(rowMajor.length / columns, columns);
    for (int i = 0; i < rowMajor.length; i++) {
      matrix.setEntry(i / columns, i % columns, rowMajor[i]);
    }
    return matrix.getRowDimension() < columns ? matrix.transpose() : matrix;
  }

  private static void assertOrthonormal(RealMatrix q) {
    RealMatrix identity = MatrixUtils.createRealIdentityMatrix(q.getColumnDimension());
    double error = q.transposeMultiply(q).subtract(identity).getFrobeniusNorm();
    assertTrue(error < 1e-13, "off the identity by " + error);
  }

  static final class Tall {
    private Tall() {}

    public static void main(String[] args) {
      float[] weights = Initializers.orthogonal(1).sample(Sfc64.of(1), 65_536, 64);
      double squares =
          IntStream.range(0, weights.length).mapToDouble(i -> weights[i] * weights[i]).sum();
      System.exit(Math.abs(squares - 64) < 1e-5 ? 0 : 1);
    }
  }
}
