/** How samplers draw from a source. It is not exported. */
@NullMarked
package dev.variate.random.kernel;

import org.jspecify.annotations.NullMarked;
