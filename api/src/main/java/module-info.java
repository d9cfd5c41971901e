/** The interfaces of Variate. */
@SuppressWarnings("module") // dev.variate.impl is compiled later
module dev.variate.api {
  requires transitive org.jspecify;

  exports dev.variate;
  exports dev.variate.support to
      dev.variate.impl;
}
