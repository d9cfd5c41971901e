// Holds resources only, under dev/variate/spec.
open module dev.variate.spec {}
