/** The laws of sources, samplers and distributions, as contracts to run on your own code. */
@SuppressWarnings("requires-automatic") // Commons Statistics names its modules in their manifests
module dev.variate.properties {
  requires transitive dev.variate.api;
  requires transitive net.jqwik.api;
  requires org.apache.commons.statistics.distribution;
  requires org.apache.commons.statistics.inference;
  requires org.junit.jupiter.api;

  exports dev.variate.properties;

  opens dev.variate.properties;
}
