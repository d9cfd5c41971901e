package dev.variate;

/** A source that also decides how its uniforms become normals. */
public interface NormalSource extends UniformSource {
  /** Returns the method by which normal distributions and initializers draw from this source. */
  NormalSampler getNormalSampler();
}
