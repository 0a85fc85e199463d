package org.setwise.rough.query;

import java.util.BitSet;

/**
 * Kleene's three-valued logic on all rows at once: a row in neither set is unknown. The operations
 * work in place.
 */
record Truth(BitSet holds, BitSet fails) {
  Truth not() {
    return new Truth(/* holds= */ fails, /* fails= */ holds);
  }

  Truth and(Truth other) {
    holds.and(other.holds);
    fails.or(other.fails);
    return this;
  }

  Truth or(Truth other) {
    return not().and(other.not()).not();
  }
}
