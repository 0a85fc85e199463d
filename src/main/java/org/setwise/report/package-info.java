/** Results as self-contained HTML with SVG, the same in every host. */
@NullMarked
package org.setwise.report;

import org.jspecify.annotations.NullMarked;
