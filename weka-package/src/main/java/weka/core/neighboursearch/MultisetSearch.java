package weka.core.neighboursearch;

import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import org.setwise.multiset.MultisetRows;
import org.setwise.neighbours.NeighbourIndex;
import org.setwise.neighbours.Neighbours;
import org.setwise.options.OptionException;
import org.setwise.run.Run;
import org.setwise.weka.FittedInstances;
import weka.core.DistanceFunction;
import weka.core.Instance;
import weka.core.Instances;
import weka.core.MultisetDistance;
import weka.core.Option;
import weka.core.Utils;

/**
 * The neighbours that {@link LinearNNSearch} finds with a {@link MultisetDistance}, through a
 * {@link NeighbourIndex}. The index is never serialised: it is built again when needed.
 */
public class MultisetSearch extends NearestNeighbourSearch {
  private static final long serialVersionUID = 1L;

  /** Indexing costs about this many scans, and added rows may change the ranges sooner. */
  private static final int SCANS_BEFORE_INDEXING = 2;

  private transient @Nullable NeighbourIndex index;
  private transient int scans;
  private transient @Nullable Neighbours lastFound;

  public MultisetSearch() {
    m_DistanceFunction = new MultisetDistance();
  }

  @Override
  public String globalInfo() {
    return "Finds exactly the neighbours and distances that LinearNNSearch finds with"
        + " MultisetDistance, through an inverted index. It is fastest on sparse counts, such as"
        + " those of StringToWordVector.";
  }

  @Override
  public String distanceFunctionTipText() {
    return "The MultisetDistance to search by; no other distance function can be indexed.";
  }

  @Override
  public void setDistanceFunction(DistanceFunction function) {
    OptionException.check(
        function instanceof MultisetDistance,
        "MultisetSearch needs a MultisetDistance; use LinearNNSearch for other distances");
    m_DistanceFunction = function;
    if (m_Instances != null) {
      function.setInstances(m_Instances);
    }
  }

  @Override
  public Enumeration<Option> listOptions() {
    return Collections.enumeration(
        List.of(
            new Option("\tThe distance, with its options.", "A", 1, "-A \"MultisetDistance ...\""),
            new Option("\tCalculate performance statistics.", "P", 0, "-P")));
  }

  /** As the superclass's, which would fall back on a Euclidean distance. */
  @Override
  public void setOptions(String[] options) throws Exception {
    String[] distance = Utils.splitOptions(Utils.getOption('A', options));
    if (distance.length == 0) {
      setDistanceFunction(new MultisetDistance());
    } else {
      String name = distance[0];
      distance[0] = "";
      setDistanceFunction((DistanceFunction) Utils.forName(DistanceFunction.class, name, distance));
    }
    setMeasurePerformance(Utils.getFlag('P', options));
    Utils.checkForRemainingOptions(options);
  }

  @Override
  public void setInstances(Instances instances) {
    m_Instances = instances;
    m_DistanceFunction.setInstances(instances);
  }

  /** Does nothing: the caller has added the instance to the data, where the next query finds it. */
  @Override
  public void update(Instance instance) {}

  @Override
  public Instance nearestNeighbour(Instance target) throws InterruptedException {
    Instances nearest = kNearestNeighbours(target, 1);
    if (nearest.isEmpty()) {
      throw new IllegalStateException("there is no other instance to be the nearest");
    }
    return nearest.instance(0);
  }

  @Override
  public Instances kNearestNeighbours(Instance target, int k) throws InterruptedException {
    if (Thread.currentThread().isInterrupted()) {
      throw new InterruptedException();
    }
    FittedInstances fitted = ((MultisetDistance) m_DistanceFunction).fitted();
    NeighbourIndex current = indexOf(fitted.rows());
    if (m_Stats != null) {
      m_Stats.searchStart();
    }
    Neighbours found =
        current.search(
            current.prepare(fitted.row(target)), k, Double.POSITIVE_INFINITY, skipping(target));
    if (m_Stats != null) {
      m_Stats.searchFinish();
    }
    lastFound = found;
    Instances neighbours = new Instances(m_Instances, found.size());
    for (int place = 0; place < found.size(); place++) {
      neighbours.add(m_Instances.instance(found.row(place)));
    }
    return neighbours;
  }

  /** Skips the target itself, for leave-one-out, and counts the rows that are compared. */
  @SuppressWarnings("ReferenceEquality") // Weka's rule: an equal copy is a neighbour.
  private IntPredicate skipping(Instance target) {
    return row -> {
      boolean skipped = m_Instances.instance(row) == target;
      if (!skipped && m_Stats != null) {
        m_Stats.incrPointCount();
      }
      return skipped;
    };
  }

  @SuppressWarnings("ReferenceEquality") // Rows are immutable, so the same object has not changed.
  private NeighbourIndex indexOf(MultisetRows rows) {
    NeighbourIndex current = index;
    if (current != null && current.rows() == rows && scans > SCANS_BEFORE_INDEXING) {
      return current;
    }
    if (current == null || rows.shiftFrom(current.rows()) < 0) {
      scans = 0;
    }
    if (current == null || scans < SCANS_BEFORE_INDEXING) {
      scans++;
      current = NeighbourIndex.scanning(rows);
    } else {
      scans = SCANS_BEFORE_INDEXING + 1;
      current = current.updatedTo(rows, Run.single());
    }
    index = current;
    return current;
  }

  @Override
  public double[] getDistances() {
    if (lastFound == null) {
      throw new IllegalStateException("no distances yet: call kNearestNeighbours first");
    }
    return lastFound.distances();
  }

  @Override
  public String getRevision() {
    return "1";
  }
}
