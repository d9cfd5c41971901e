/** Finite random variables given by tables, and the elementary functions on them. */
@NullMarked
package dev.variate.rv;

import org.jspecify.annotations.NullMarked;
