/** Statistical runs that are too long for the test suite. */
@NullMarked
package dev.variate.quality;

import org.jspecify.annotations.NullMarked;
