/**
 * The stream definitions, their vectors and the reference tables, under {@code dev/variate/spec}.
 */
open module dev.variate.spec {}
