@file:JvmName("Tokens")

package dev.variate.examples

import dev.variate.UniformSource
import dev.variate.batch.TokenSampler
import dev.variate.random.Sfc64
import kotlin.math.ln

/** A tiny language model: the logit of a word is the log of how often it followed the last one. */
class Bigrams(text: String) {
    private val words = text.split(" ")
    private val vocabulary = words.distinct()
    private val counts = (words + words.first()).zipWithNext().groupingBy { it }.eachCount()

    /** A pair that never occurred gets -Infinity, which masks it. */
    private fun logits(last: String) =
        FloatArray(vocabulary.size) { ln(counts.getOrDefault(last to vocabulary[it], 0).toFloat()) }

    fun generate(sampler: TokenSampler, rng: UniformSource): Sequence<String> =
        generateSequence(words.first()) { vocabulary[sampler.sample(rng, logits(it))] }
}

const val CORPUS = "the cat saw the dog and the cat ran past the dog so the cat chased the bird"

fun main() {
    val samplers =
        mapOf(
            "greedy" to TokenSampler.ofTemperature(0.0),
            "top-p 0.8" to TokenSampler.ofTemperature(1.0).withTopP(0.8),
            "hot" to TokenSampler.ofTemperature(5.0),
        )
    for ((name, sampler) in samplers) {
        println(
            "$name: " + Bigrams(CORPUS).generate(sampler, Sfc64.of(1)).take(16).joinToString(" ")
        )
    }
}
