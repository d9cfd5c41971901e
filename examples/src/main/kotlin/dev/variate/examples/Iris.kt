@file:JvmName("Iris")

package dev.variate.examples

import dev.variate.distribution.MultivariateNormal
import kotlin.math.ln

/** The lengths and widths of a sepal and a petal, in centimetres. */
class Flower(val sizes: DoubleArray, val species: String)

/** Fits one normal to each species, and picks the species with the largest posterior. */
class GaussianClassifier(training: List<Flower>) {
    private val groups = training.groupBy({ it.species }, { it.sizes })
    private val normals = groups.mapValues { MultivariateNormal.fit(it.value.toTypedArray()) }

    fun classify(sizes: DoubleArray): String =
        normals.keys.maxBy {
            ln(groups.getValue(it).size.toDouble()) + normals.getValue(it).logProb(sizes)
        }
}

/** Returns Fisher's 150 irises; the file says where they come from. */
fun irises(): List<Flower> =
    checkNotNull(Flower::class.java.getResource("iris.csv"))
        .readText()
        .trim()
        .lines()
        .filterNot { it.startsWith("#") }
        .map { it.split(",") }
        .map { cells -> Flower(DoubleArray(4) { cells[it].toDouble() }, cells.last()) }

/** Returns the flowers that are misjudged by a classifier trained on all the others. */
fun misjudged(flowers: List<Flower>): List<Flower> = flowers.filter {
    GaussianClassifier(flowers - it).classify(it.sizes) != it.species
}

fun main() {
    val flowers = irises()
    val wrong = misjudged(flowers)
    println("${flowers.size - wrong.size} of ${flowers.size} right, leaving one out at a time")
    wrong.forEach { println("missed a ${it.species} of ${it.sizes.contentToString()}") }
}
