/** The layouts of clustering files, behind {@link org.setwise.io.ClusteringReader}. */
@NullMarked
package org.setwise.io.clusterings;

import org.jspecify.annotations.NullMarked;
