/** Generators, distributions, statistics and initializers. */
@SuppressWarnings("requires-automatic") // these libraries ship no descriptor
module dev.variate.impl {
  requires transitive dev.variate.api;
  requires org.apache.commons.numbers.core;
  requires org.apache.commons.numbers.gamma;
  requires hipparchus.core;

  exports dev.variate.batch;
  exports dev.variate.compat;
  exports dev.variate.distribution;
  exports dev.variate.init;
  exports dev.variate.random;
  exports dev.variate.rv;
  exports dev.variate.stats;
}
