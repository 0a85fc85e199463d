/**
 * Multisets and their perturbation, from sections 2 and 3 of Krawczak and Szkatuła,
 * <i>Bidirectional comparison of multi-attribute qualitative objects</i> (report RB/37/2017).
 * Equation numbers refer to that report.
 *
 * <p>{@link org.setwise.multiset.Multiset} and {@link org.setwise.multiset.Description} hold any
 * values, and a {@link org.setwise.multiset.Measure} compares them. {@link
 * org.setwise.multiset.MultisetRows} reads a table's rows as such objects, and compares them in
 * place.
 */
@NullMarked
package org.setwise.multiset;

import org.jspecify.annotations.NullMarked;
