/** The laws of sources, samplers and distributions, as jqwik contracts. */
@NullMarked
package dev.variate.properties;

import org.jspecify.annotations.NullMarked;
