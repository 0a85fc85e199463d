package org.setwise.table;

/** Which comes first in a date such as 01/02/2024. */
public enum DateOrder {
  DAY_FIRST,
  MONTH_FIRST
}
