/** The layouts of clustering files, behind {@link org.setwise.io.ClusteringReader}. */
package org.setwise.io.clusterings;
