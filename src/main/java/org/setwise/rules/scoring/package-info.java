/** Finds the rules of a model that hold for a row, and adds up their strengths. */
package org.setwise.rules.scoring;
