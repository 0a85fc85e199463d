package weka.core.neighboursearch;

/** Weka's own checks of a neighbour search. */
public class MultisetSearchTest extends AbstractNearestNeighbourSearchTest {
  public MultisetSearchTest(String name) {
    super(name);
  }

  @Override
  public NearestNeighbourSearch getNearestNeighbourSearch() {
    return new MultisetSearch();
  }
}
