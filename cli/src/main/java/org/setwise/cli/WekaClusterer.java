package org.setwise.cli;

import org.setwise.clustering.Clusterer;
import org.setwise.run.InputException;
import org.setwise.run.Run;
import org.setwise.table.Dataset;
import org.setwise.table.Table;
import org.setwise.weka.WekaTables;
import weka.clusterers.AbstractClusterer;
import weka.core.Instances;

/** Lets the engine resample any of Weka's clusterers. Each resample gets a fresh copy of it. */
final class WekaClusterer {
  private static final int NOISE = -1;

  private final String specification;
  private final weka.clusterers.Clusterer template;

  /** The clusterer of a name and options, such as "SimpleKMeans -N 3". */
  WekaClusterer(String specification) {
    this.specification = specification;
    this.template = WekaSchemes.create(weka.clusterers.Clusterer.class, specification);
  }

  /** This scheme as a clusterer of a table's rows. */
  Clusterer over(Table table) {
    Instances all = WekaTables.instances(Dataset.of(table), "rows");
    return (rows, run) -> {
      Instances sample = new Instances(all, rows.length);
      for (int row : rows) {
        sample.add(all.instance(row));
      }
      return assign(build(sample, run), sample, run);
    };
  }

  private weka.clusterers.Clusterer build(Instances sample, Run run) {
    try {
      weka.clusterers.Clusterer model = AbstractClusterer.makeCopy(template);
      model.buildClusterer(new Instances(sample));
      return model;
    } catch (Exception e) {
      run.checkCancelled();
      throw failure(e);
    }
  }

  /** A Weka clusterer marks a row as noise by throwing a plain exception for it. */
  private int[] assign(weka.clusterers.Clusterer model, Instances sample, Run run) {
    int[] labels = new int[sample.size()];
    for (int row = 0; row < labels.length; row++) {
      run.checkCancelled();
      try {
        labels[row] = model.clusterInstance(sample.instance(row));
      } catch (RuntimeException e) {
        throw failure(e);
      } catch (Exception noise) {
        labels[row] = NOISE;
      }
    }
    return labels;
  }

  private InputException failure(Exception e) {
    String reason = e.getMessage() == null ? e.toString() : e.getMessage();
    return new InputException(specification + " cannot cluster these rows: " + reason, e);
  }
}
