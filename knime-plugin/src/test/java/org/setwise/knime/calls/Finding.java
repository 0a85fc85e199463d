package org.setwise.knime.calls;

/** A wrong use of the engine, at a line of one of the plugin's sources. */
record Finding(String file, int line, String message) {
  @Override
  public String toString() {
    return file + ":" + line + ": " + message;
  }
}
