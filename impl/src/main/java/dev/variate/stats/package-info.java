/** Statistics of samples: moments, covariance, principal axes and histograms. */
@NullMarked
package dev.variate.stats;

import org.jspecify.annotations.NullMarked;
