@file:JvmName("Vae")

package dev.variate.examples

import dev.variate.UniformSource
import dev.variate.batch.Normals
import dev.variate.distribution.Normal
import dev.variate.distribution.Uniform
import dev.variate.random.Sfc64

private const val BATCH = 256
private const val LATENTS = 32

/** What a variational autoencoder's encoder puts out: a mean and an sd per latent, row by row. */
class Posterior(val mean: FloatArray, val sd: FloatArray) {
    private val priorMean = FloatArray(mean.size)
    private val priorSd = FloatArray(mean.size) { 1f }

    /** The decoder's input, mean + sd * noise. */
    val z = FloatArray(mean.size)

    /** The derivative of z by sd, which backpropagation needs. */
    val noise = FloatArray(mean.size)

    fun sample(rng: UniformSource) = Normals.sample(rng, mean, sd, z, noise)

    /** The loss's KL term, per example. */
    fun kl() = perExample { Normals.kl(mean, sd, priorMean, priorSd, it) }

    /** The same term estimated from the last sample, as for a prior with no formula. */
    fun sampledKl() =
        perExample { Normals.logProb(z, mean, sd, it) } -
            perExample { Normals.logProb(z, priorMean, priorSd, it) }

    private fun perExample(kernel: (FloatArray) -> Unit) =
        FloatArray(mean.size).also(kernel).average() * LATENTS
}

/** Stands in for a network. */
fun encode(rng: UniformSource) =
    Posterior(
        mean = FloatArray(BATCH * LATENTS).also { Normal.of(0.0, 0.5).fill(rng, it) },
        sd = FloatArray(BATCH * LATENTS).also { Uniform.of(0.5, 1.0).fill(rng, it) },
    )

fun main() {
    val rng = Sfc64.of(1)
    val posterior = encode(rng)
    posterior.sample(rng)
    println(
        "KL per example: %.3f exactly, %.3f from the sample"
            .format(posterior.kl(), posterior.sampledKl())
    )
}
