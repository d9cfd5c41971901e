package dev.variate.bench;

import dev.variate.UniformSource;
import dev.variate.distribution.TruncatedNormal;
import dev.variate.init.FanMode;
import dev.variate.init.Gain;
import dev.variate.init.Initializers;
import dev.variate.init.WeightInitializer;
import dev.variate.random.NormalSamplers;
import dev.variate.random.Sfc64;
import java.util.List;
import java.util.function.BiConsumer;
import org.apache.commons.rng.sampling.distribution.ZigguratSampler;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.factory.DecompositionFactory_DDRM;
import org.ejml.interfaces.decomposition.QRDecomposition;
import org.hipparchus.linear.Array2DRowRealMatrix;

/** Each initializer against the bare fill beneath it, and orthogonal against the libraries' QR. */
final class InitializerSuite implements Suite {
  /** An initializer may take 10% longer than its fill. */
  private static final double NEAR_THE_FILL = 1 / 1.1;

  private static final int[] LAYER = {256, 256};

  private final ZigguratSampler.NormalizedGaussian peerNormals =
      ZigguratSampler.NormalizedGaussian.of(Sampling.peerSource());

  @Override
  public List<Comparison> comparisons() {
    return List.of(
        overFill(
            "init kaimingNormal",
            Initializers.kaimingNormal(FanMode.FAN_IN, Gain.relu()),
            (rng, out) -> NormalSamplers.of(rng).fill(rng, 0, 0.1, out)),
        overFill(
            "init xavierUniform",
            Initializers.xavierUniform(1),
            (rng, out) -> rng.fillUniform(-0.1, 0.1, out)),
        overFill(
            "init truncated LeCun",
            Initializers.lecunNormalCutAtTwoSds(),
            TruncatedNormal.of(0, 0.1, -0.2, 0.2)::fill),
        orthogonal(1024, 1024, 2).peer("Hipparchus", () -> hipparchus(1024)),
        orthogonal(16_384, 64, 2),
        orthogonal(4, 4, 1).peer("Hipparchus", () -> hipparchus(4)));
  }

  private static Comparison overFill(
      String name, WeightInitializer initializer, BiConsumer<UniformSource, float[]> fill) {
    float[] out = new float[LAYER[0] * LAYER[1]];
    UniformSource bare = Sfc64.of(1);
    return new Comparison(name, NEAR_THE_FILL, out.length)
        .oursFilling(Sfc64.of(1), rng -> initializer.fill(rng, LAYER, out))
        .peerFilling("the bare fill", () -> fill.accept(bare, out));
  }

  private Comparison orthogonal(int rows, int columns, double target) {
    WeightInitializer initializer = Initializers.orthogonal(1);
    return new Comparison("orthogonal " + rows + " x " + columns, target, rows * columns)
        .ours(Sfc64.of(1), rng -> initializer.sample(rng, rows, columns)[0])
        .peer("EJML", () -> ejml(rows, columns));
  }

  // The peers are spared the correction of signs and the rounding to float.
  private double ejml(int rows, int columns) {
    QRDecomposition<DMatrixRMaj> qr = DecompositionFactory_DDRM.qr(rows, columns);
    qr.decompose(DMatrixRMaj.wrap(rows, columns, normals(rows * columns)));
    return qr.getQ(null, true).get(0);
  }

  private double hipparchus(int n) {
    double[][] matrix = new double[n][];
    for (int i = 0; i < n; i++) {
      matrix[i] = normals(n);
    }
    return new org.hipparchus.linear.QRDecomposition(new Array2DRowRealMatrix(matrix, false))
        .getQ()
        .getEntry(0, 0);
  }

  private double[] normals(int n) {
    double[] values = new double[n];
    for (int i = 0; i < n; i++) {
      values[i] = peerNormals.sample();
    }
    return values;
  }
}
