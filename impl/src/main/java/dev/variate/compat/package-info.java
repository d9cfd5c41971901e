/** Generators that draw what NumPy, PyTorch and JAX draw from the same seed. */
@NullMarked
package dev.variate.compat;

import org.jspecify.annotations.NullMarked;
