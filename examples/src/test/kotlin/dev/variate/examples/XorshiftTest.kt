package dev.variate.examples

import dev.variate.properties.UniformSourceContract

class XorshiftTest : UniformSourceContract() {
    override fun source(seed: Long) = Xorshift(seed)
}
