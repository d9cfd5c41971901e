/**
 * Kernels over flat, row-major tensors whose parameters differ per element or per row.
 *
 * <p>Each gives what the family of {@code dev.variate.distribution} gives, without an object per
 * element. Floats are widened, and results rounded once. Arguments are checked before anything is
 * drawn or written, and an output may be one of the inputs unless a method says otherwise.
 *
 * <p>The kernels are thread-safe. Each thread keeps its scratch between calls, up to 2^20 rows and
 * 2^20 classes, so that later calls allocate nothing.
 */
@NullMarked
package dev.variate.batch;

import org.jspecify.annotations.NullMarked;
