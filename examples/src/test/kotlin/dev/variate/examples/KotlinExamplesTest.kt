package dev.variate.examples

import dev.variate.batch.TokenSampler
import dev.variate.init.FanMode
import dev.variate.init.Gain
import dev.variate.init.Initializers
import dev.variate.random.Sfc64
import kotlin.math.ln
import kotlin.math.sqrt
import org.junit.jupiter.api.Assertions.assertArrayEquals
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

    @Test
    fun `the KL term is the textbook sum and the sample estimates it`() {
        val rng = Sfc64.of(1)
        val q = encode(rng).apply { sample(rng) }
        val terms = q.mean.zip(q.sd) { m, s -> (m * m + s * s - 1) / 2 - ln(s) }
        assertEquals(32 * terms.average(), q.kl(), 1e-5)
        // A latent's log ratio has a variance of 0.256, so over 256 examples the error is 0.18.
        assertEquals(q.kl(), q.sampledKl(), 4 * 0.18)
        assertArrayEquals(FloatArray(q.z.size) { q.mean[it] + q.sd[it] * q.noise[it] }, q.z, 1e-6f)
    }

    /** After "the" come "cat", "dog" and "bird" as 3 to 2 to 1, and the first two pass 0.8. */
    @Test
    fun `top-p drops the rarest word and keeps the odds of the others`() {
        val sampler = TokenSampler.ofTemperature(1.0).withTopP(0.8)
        val text = Bigrams(CORPUS).generate(sampler, Sfc64.of(1)).take(20_000)
        val next = text.zipWithNext().filter { it.first == "the" }.map { it.second }.toList()
        assertEquals(setOf("cat", "dog"), next.toSet())
        val share = next.count { it == "cat" }.toDouble() / next.size
        assertEquals(0.6, share, 4 * sqrt(0.6 * 0.4 / next.size))
    }
}
