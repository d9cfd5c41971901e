/** Argument checks and numerical functions. Not public API. */
@NullMarked
package dev.variate.internal;

import org.jspecify.annotations.NullMarked;
