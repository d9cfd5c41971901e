/** Times Variate beside its fastest JVM peers. */
@NullMarked
package dev.variate.bench;

import org.jspecify.annotations.NullMarked;
