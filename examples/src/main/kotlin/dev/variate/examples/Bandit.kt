@file:JvmName("Bandit")

package dev.variate.examples

import dev.variate.Generator
import dev.variate.distribution.Bernoulli
import dev.variate.distribution.Beta
import dev.variate.random.Sfc64

/** A slot machine, and what its rewards have taught us about its rate. */
class Arm(val reward: Bernoulli) {
    var belief = Beta.of(1.0, 1.0)
        private set

    var pulls = 0
        private set

    fun pull(rng: Generator) {
        val won = reward.sample(rng)
        belief = Beta.of(belief.alpha + won, belief.beta + 1 - won)
        pulls++
    }
}

/** Thompson sampling: draw a rate from each belief, and pull the arm whose draw is highest. */
fun thompson(rates: List<Double>, rounds: Int, rng: Generator): List<Arm> {
    val arms = rates.map { Arm(Bernoulli.of(it)) }
    val (agent, world) = List(2) { rng.substream(it) }
    repeat(rounds) { arms.maxBy { it.belief.sample(agent) }.pull(world) }
    return arms
}

fun main() {
    for (arm in thompson(listOf(0.3, 0.5, 0.6), 10_000, Sfc64.of(1))) {
        val (low, high) = listOf(0.025, 0.975).map(arm.belief::quantile)
        println(
            "rate ${arm.reward.mean}: %5d pulls, believed in %.3f to %.3f"
                .format(arm.pulls, low, high)
        )
    }
}
