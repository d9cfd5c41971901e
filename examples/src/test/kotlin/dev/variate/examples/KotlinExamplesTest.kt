package dev.variate.examples

import dev.variate.init.FanMode
import dev.variate.init.Gain
import dev.variate.init.Initializers
import dev.variate.random.Sfc64
import org.junit.jupiter.api.Assertions.assertEquals
import org.junit.jupiter.api.Assertions.assertTrue
import org.junit.jupiter.api.Test

class KotlinExamplesTest {
    /** The same classifier on SciPy's multivariate normal misses these rows, counted from 1. */
    @Test
    fun `the classifier misses four irises`() {
        val flowers = irises()
        assertEquals(listOf(69, 71, 84, 134), misjudged(flowers).map { flowers.indexOf(it) + 1 })
    }

    @Test
    fun `Thompson sampling settles on the best arm`() {
        val best = thompson(listOf(0.3, 0.6, 0.5), 10_000, Sfc64.of(1))[1]
        assertTrue(best.pulls > 9000, "${best.pulls} pulls")
        assertEquals(0.6, best.belief.mean, 4 * best.belief.standardDeviation)
    }

    @Test
    fun `variance holds under Kaiming and halves each layer under Xavier`() {
        val kaiming = varianceByLayer(Initializers.kaimingNormal(FanMode.FAN_IN, Gain.relu()))
        val xavier = varianceByLayer(Initializers.xavierNormal(1.0))
        assertEquals(20, kaiming.size)
        assertTrue(kaiming.all { it in 0.25..4.0 }, "$kaiming")
        assertTrue(xavier.withIndex().all { (i, it) -> it * (2 shl i) in 0.25..4.0 }, "$xavier")
    }
}
