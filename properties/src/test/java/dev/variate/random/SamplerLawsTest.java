package dev.variate.random;

import dev.variate.NormalSampler;
import dev.variate.UniformSource;
import dev.variate.properties.NormalSamplerContract;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.LongFunction;
import net.jqwik.api.Group;

/** The sampler contract on every pairing of a method and a source. */
@SuppressWarnings("ClassCanBeStatic") // jqwik's groups are inner classes
class SamplerLawsTest {
  abstract static class OverEverySource extends NormalSamplerContract {
    @Override
    protected List<LongFunction<UniformSource>> sources() {
      return List.of(
          Pcg32::of, Sfc64::of, Philox::of, seed -> new SplittableRandom(seed)::nextDouble);
    }
  }

  @Group
  class BoxMuller extends OverEverySource {
    @Override
    protected NormalSampler sampler() {
      return NormalSamplers.boxMuller();
    }
  }

  @Group
  class Polar extends OverEverySource {
    @Override
    protected NormalSampler sampler() {
      return NormalSamplers.polar();
    }
  }

  @Group
  class Ziggurat extends OverEverySource {
    @Override
    protected NormalSampler sampler() {
      return NormalSamplers.ziggurat();
    }
  }

  @Group
  class InverseCdf extends OverEverySource {
    @Override
    protected NormalSampler sampler() {
      return NormalSamplers.inverseCdf();
    }
  }

  @Group
  class GivenAsALambda extends OverEverySource {
    @Override
    protected NormalSampler sampler() {
      return rng -> -NormalSamplers.ziggurat().sample(rng);
    }
  }
}
