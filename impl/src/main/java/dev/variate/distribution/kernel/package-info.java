/** Samplers and formulas that the families share with the batch kernels. Not public API. */
@NullMarked
package dev.variate.distribution.kernel;

import org.jspecify.annotations.NullMarked;
