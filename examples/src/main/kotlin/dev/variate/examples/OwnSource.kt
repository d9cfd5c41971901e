@file:JvmName("OwnSource")

package dev.variate.examples

import dev.variate.UniformSource
import dev.variate.distribution.Gamma
import dev.variate.stats.Moments

/**
 * A generator of one's own: xorshift64* (Vigna 2016). One method makes it a source for every
 * distribution, and `XorshiftTest` runs the contract on it.
 */
class Xorshift(seed: Long) : UniformSource {
    private var state = seed * 2 + 1 // 0 would stay 0

    override fun uniform(): Double {
        state = state xor (state ushr 12)
        state = state xor (state shl 25)
        state = state xor (state ushr 27)
        return (state * 0x2545F4914F6CDD1D ushr 11).toDouble() / (1L shl 53)
    }
}

fun main() {
    val gamma = Gamma.ofShapeRate(2.5, 2.0)
    val draws = Moments().addAll(gamma.sample(Xorshift(1), 100_000))
    println("$gamma has mean ${gamma.mean} and variance ${gamma.variance}")
    println("its draws have %.4f and %.4f".format(draws.mean, draws.sampleVariance))
}
