/** The JSON in which models and counts are stored. */
package org.setwise.rules.store;
