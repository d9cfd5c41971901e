package dev.variate.init;

/** Which dimensions of a weight's shape count its inputs and its outputs. */
public enum Layout {
  /** (out, in, kernel...), as in PyTorch, DJL and ONNX. This is the default. */
  OUTPUT_FIRST,
  /** (kernel..., in, out), as in Keras and JAX. */
  KERNEL_FIRST
}
