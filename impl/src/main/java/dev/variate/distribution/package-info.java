/** The families of distributions, and divergences between them. */
@NullMarked
package dev.variate.distribution;

import org.jspecify.annotations.NullMarked;
