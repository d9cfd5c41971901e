/** The starting weights of neural networks. Begin with {@link dev.variate.init.Initializers}. */
@NullMarked
package dev.variate.init;

import org.jspecify.annotations.NullMarked;
