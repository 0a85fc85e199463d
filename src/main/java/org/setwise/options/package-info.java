/** An option, declared once for every host, and the values that a user gives to options. */
@NullMarked
package org.setwise.options;

import org.jspecify.annotations.NullMarked;
