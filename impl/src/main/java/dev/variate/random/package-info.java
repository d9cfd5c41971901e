/** Generators, normal samplers and parallel fills. */
@NullMarked
package dev.variate.random;

import org.jspecify.annotations.NullMarked;
