/** Tests the manual's samples and draws its pictures. */
@NullMarked
package dev.variate.examples.manual;

import org.jspecify.annotations.NullMarked;
