import org.jspecify.annotations.NullMarked;

/** Rule classifiers, distances between clusterings and trees, and rough sets. */
@SuppressWarnings("requires-automatic") // commons-math3 has no module descriptor.
@NullMarked // Exported packages say so too, for hosts that load the jar without its module.
module org.setwise {
  requires static transitive org.jspecify;
  requires com.fasterxml.jackson.core;
  requires com.fasterxml.jackson.jr.stree;
  requires commons.math3;
  requires de.siegmar.fastcsv;
  requires java.logging;
  requires java.xml;
  requires org.apache.commons.io;
  requires org.apache.commons.text;
  requires org.apache.lucene.analysis.common;
  requires org.apache.lucene.core;
  requires org.apache.lucene.queryparser;
  requires org.dhatim.fastexcel.reader;

  exports org.setwise;
  exports org.setwise.analysis;
  exports org.setwise.clustering;
  exports org.setwise.hypergraph;
  exports org.setwise.io;
  exports org.setwise.multiset;
  exports org.setwise.neighbours;
  exports org.setwise.options;
  exports org.setwise.report;
  exports org.setwise.rough;
  exports org.setwise.rough.query;
  exports org.setwise.rough.reduct;
  exports org.setwise.rules;
  exports org.setwise.rules.boost;
  exports org.setwise.run;
  exports org.setwise.search;
  exports org.setwise.table;
}
