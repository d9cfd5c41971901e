package dev.variate.bench;

import dev.variate.distribution.Gamma;
import dev.variate.distribution.Normal;
import dev.variate.random.Pcg32;
import dev.variate.random.Sfc64;
import java.util.concurrent.TimeUnit;
import org.apache.commons.rng.core.source64.SplitMix64;
import org.apache.commons.rng.sampling.distribution.AhrensDieterMarsagliaTsangGammaSampler;
import org.apache.commons.rng.sampling.distribution.ZigguratSampler;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;

/** The first draw in a new JVM, which loads classes and builds tables. */
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(5)
public class FirstCall {
  /** Creates the benchmark. */
  public FirstCall() {}

  /** Draws by Box-Muller. */
  @Benchmark
  public double normalOnPcg32() {
    return Normal.standard().sample(Pcg32.of(1));
  }

  /** Draws by the ziggurat. */
  @Benchmark
  public double normalOnSfc64() {
    return Normal.standard().sample(Sfc64.of(1));
  }

  /** Draws by the peer's ziggurat. */
  @Benchmark
  public double normalInCommons() {
    return ZigguratSampler.NormalizedGaussian.of(new SplitMix64(1)).sample();
  }

  /** Draws a gamma. */
  @Benchmark
  public double gammaOnSfc64() {
    return Gamma.ofShapeScale(2.5, 1).sample(Sfc64.of(1));
  }

  /** Draws the peer's gamma. */
  @Benchmark
  public double gammaInCommons() {
    return AhrensDieterMarsagliaTsangGammaSampler.of(new SplitMix64(1), 2.5, 1).sample();
  }
}
