/** Sources of randomness, normal samplers and distributions. */
@NullMarked
package dev.variate;

import org.jspecify.annotations.NullMarked;
