package dev.variate.random;

import dev.variate.UniformSource;
import dev.variate.properties.UniformSourceContract;
import java.util.Random;
import java.util.SplittableRandom;
import net.jqwik.api.Group;
import org.apache.commons.rng.simple.RandomSource;
import org.hipparchus.random.Well19937c;

/** The source contract on our generators, and on other libraries' plugged in. */
@SuppressWarnings("ClassCanBeStatic") // jqwik's groups are inner classes
class SourceLawsTest {
  @Group
  class OnPcg32 extends UniformSourceContract {
    @Override
    protected UniformSource source(long seed) {
      return Pcg32.of(seed);
    }
  }

  @Group
  class OnSfc64 extends UniformSourceContract {
    @Override
    protected UniformSource source(long seed) {
      return Sfc64.of(seed);
    }
  }

  @Group
  class OnPhilox extends UniformSourceContract {
    @Override
    protected UniformSource source(long seed) {
      return Philox.of(seed);
    }
  }

  @Group
  class OnAViewWithAnotherMethod extends UniformSourceContract {
    @Override
    protected UniformSource source(long seed) {
      return NormalSamplers.polar().over(Sfc64.of(seed));
    }
  }

  @Group
  class OnTheJdk extends UniformSourceContract {
    @Override
    protected UniformSource source(long seed) {
      return UniformSource.fromJdk(new SplittableRandom(seed));
    }
  }

  @Group
  class OnJavaUtilRandom extends UniformSourceContract {
    @Override
    protected UniformSource source(long seed) {
      return new Random(seed)::nextDouble;
    }
  }

  @Group
  class OnCommonsRng extends UniformSourceContract {
    @Override
    protected UniformSource source(long seed) {
      return UniformSource.fromLongs(RandomSource.XO_SHI_RO_256_PP.create(seed)::nextLong);
    }
  }

  @Group
  class OnHipparchus extends UniformSourceContract {
    @Override
    protected UniformSource source(long seed) {
      return UniformSource.fromLongs(new Well19937c(seed)::nextLong);
    }
  }
}
