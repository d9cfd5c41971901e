/** What the interfaces' default methods share with the implementations. Not public API. */
@NullMarked
package dev.variate.support;

import org.jspecify.annotations.NullMarked;
