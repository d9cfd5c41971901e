package dev.variate.init;

/** The count of connections by which an initializer divides its variance. */
public enum FanMode {
  /** Inputs times kernel size, which keeps the variance of the activations. */
  FAN_IN,
  /** Outputs times kernel size, which keeps the variance of the gradients. */
  FAN_OUT,
  /** The mean of the two. */
  FAN_AVERAGE
}
