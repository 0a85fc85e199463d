package org.setwise.search;

/** Takes a number for each of some documents. */
@FunctionalInterface
interface DocumentValues {
  void accept(int document, float value);
}
