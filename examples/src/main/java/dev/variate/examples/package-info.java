/** Short programs that each do one real job. */
@NullMarked
package dev.variate.examples;

import org.jspecify.annotations.NullMarked;
