package dev.variate.internal;

/**
 * Marks the normal sampler of a library that computes a float tensor from float normals. A result
 * that is otherwise computed from double normals and rounded must do so too, to match that library.
 */
public interface DrawsInTensorType {}
