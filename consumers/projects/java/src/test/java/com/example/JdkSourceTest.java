package com.example;

import dev.variate.UniformSource;
import dev.variate.properties.UniformSourceContract;
import java.util.SplittableRandom;

class JdkSourceTest extends UniformSourceContract {
  @Override
  protected UniformSource source(long seed) {
    return new SplittableRandom(seed)::nextDouble;
  }
}
