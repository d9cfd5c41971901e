package dev.variate.examples

import dev.variate.compat.NumPy
import dev.variate.compat.Torch
import dev.variate.distribution.Beta
import dev.variate.distribution.ChiSquared
import dev.variate.distribution.Gamma
import dev.variate.distribution.Laplace
import dev.variate.distribution.Normal
import dev.variate.distribution.Uniform
import dev.variate.stats.Moments
import org.junit.jupiter.api.Assertions.assertEquals
import org.junit.jupiter.api.Test

class KotlinApiTest {
    /** The inferred element type is the nearest shared base, which must therefore be public. */
    @Test
    fun `lists of mixed classes need no declared type`() {
        val normal = Normal.of(1.0, 2.0)
        val gamma = Gamma.ofShapeScale(1.0, 2.0)
        assertEquals(listOf(1.0, 3.0), listOf(normal, Laplace.of(3.0, 1.0)).map { it.mean })
        assertEquals(listOf(1.0, 2.0), listOf(normal, Uniform.of(0.0, 4.0)).map { it.mean })
        assertEquals(listOf(2.0, 3.0), listOf(gamma, ChiSquared.of(3)).map { it.mean })
        assertEquals(listOf(2.0, 0.5), listOf(gamma, Beta.of(1.0, 1.0)).map { it.mean })
        val twisters = listOf(Torch.manualSeed(1), NumPy.randomState(1))
        assertEquals(listOf(0, 0), twisters.map { it.below(1) })
    }

    @Test
    fun `an array of data needs no spread`() {
        assertEquals(2.0, Moments.of(doubleArrayOf(1.0, 3.0)).mean)
    }
}
