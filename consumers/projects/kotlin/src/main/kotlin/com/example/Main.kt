package com.example

import dev.variate.distribution.Normal
import dev.variate.random.Pcg32
import kotlin.math.abs

fun main() {
    val height = Normal.standard() * 7.0 + 170.0
    check(height.mean == 170.0 && height.variance == 49.0)
    check(abs(height.sample(Pcg32.of(0)) - (170 - 7 * 0.809237002555057)) < 1e-12)
}
