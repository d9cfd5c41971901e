@file:JvmName("DeepNetwork")

package dev.variate.examples

import dev.variate.Purpose
import dev.variate.distribution.Normal
import dev.variate.init.FanMode
import dev.variate.init.Gain
import dev.variate.init.Initializers
import dev.variate.init.WeightInitializer
import dev.variate.random.Sfc64
import dev.variate.stats.Moments
import kotlin.math.max

private const val LAYERS = 20
private const val WIDTH = 512
private const val BATCH = 16

/** Returns the variance of each layer's output in a freshly initialized ReLU network. */
fun varianceByLayer(initializer: WeightInitializer): List<Double> {
    val rng = Sfc64.of(1)
    val weightRng = rng.substream(Purpose.INIT)
    var activations = FloatArray(BATCH * WIDTH).also { Normal.standard().fill(rng, it) }
    return List(LAYERS) {
        activations = layer(activations, initializer.sample(weightRng, WIDTH, WIDTH))
        Moments.of(activations).populationVariance
    }
}

/** Applies a ReLU, then the weights, to each row of the batch. */
private fun layer(input: FloatArray, weights: FloatArray) =
    FloatArray(input.size) { index ->
        val row = index / WIDTH * WIDTH
        val unit = index % WIDTH * WIDTH
        var sum = 0f
        for (i in 0..<WIDTH) sum += max(0f, input[row + i]) * weights[unit + i]
        sum
    }

fun main() {
    val kaiming = varianceByLayer(Initializers.kaimingNormal(FanMode.FAN_IN, Gain.relu()))
    val xavier = varianceByLayer(Initializers.xavierNormal(1.0))
    println("layer   Kaiming    Xavier")
    for (i in 0..<LAYERS) println("%5d %9.3f %9.2e".format(i + 1, kaiming[i], xavier[i]))
}
