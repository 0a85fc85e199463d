/** The search for maximal cliques of a tolerance, which are its maximal compatible classes. */
package org.setwise.rough.cliques;
