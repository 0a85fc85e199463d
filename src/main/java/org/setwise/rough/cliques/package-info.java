/** The search for maximal cliques of a tolerance, which are its maximal compatible classes. */
@NullMarked
package org.setwise.rough.cliques;

import org.jspecify.annotations.NullMarked;
