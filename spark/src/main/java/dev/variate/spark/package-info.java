/** Random columns and aggregators for Spark SQL. */
@NullMarked
package dev.variate.spark;

import org.jspecify.annotations.NullMarked;
