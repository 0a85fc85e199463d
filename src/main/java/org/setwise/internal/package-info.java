/**
 * Routines that several packages share: arrays, words, names, numbers as text and SVG. They are not
 * for users, and may change in any release.
 */
package org.setwise.internal;
