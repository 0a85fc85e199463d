package org.setwise.rough;

/** The paper's two ways to approximate a set X by granules. */
public enum Form {
  /** Section IV: the rows with a granule inside X (lower), or with one that meets X (upper). */
  POINTWISE,
  /** Section V: the union of those granules. */
  UNION
}
