package org.setwise.hypergraph;

/**
 * A tree or a clustering with the name that results and messages call it by.
 *
 * @param <T> the kind of hypergraph
 * @param name a file, column or method name
 * @param value the tree or clustering
 */
public record Named<T>(String name, T value) {}
