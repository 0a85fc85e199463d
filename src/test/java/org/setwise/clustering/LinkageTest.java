package org.setwise.clustering;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.setwise.hypergraph.Items;
import org.setwise.hypergraph.Tree;
import org.setwise.run.InputException;
import org.setwise.run.Run;

class LinkageTest {
  /**
   * Replays the merges: each must join two clusters that, by definition, no pair is nearer than.
   */
  @ParameterizedTest
  @EnumSource(Linkage.class)
  void everyMergeJoinsANearestPairByTheDefinition(Linkage linkage) {
    Random random = new Random(5);
    for (int round = 0; round < 40; round++) {
      boolean tied = round % 2 == 0;
      double[][] points = points(1 + random.nextInt(45), 1 + random.nextInt(9), tied, random);
      Tree tree = tree(linkage, points, Run.single());
      List<Group> groups = new ArrayList<>();
      Arrays.stream(points)
          .forEach(point -> groups.add(new Group(List.<double[]>of(point), point)));
      List<Group> open = new ArrayList<>(groups);
      for (int node = points.length; node < tree.nodeCount(); node++) {
        Group first = groups.get(tree.child(node, 0));
        Group second = groups.get(tree.child(node, 1));
        assertThat(tree.height(node)).isCloseTo(first.to(second, linkage), within(1e-7));
        assertThat(tree.height(node)).isCloseTo(least(open, linkage), within(1e-7));
        open.removeAll(List.of(first, second));
        groups.add(first.with(second));
        open.add(groups.get(node));
      }
    }
  }

  /** Here shortlists overflow and run out, which small inputs seldom make them do. */
  @ParameterizedTest
  @EnumSource(Linkage.class)
  void heightsEqualThoseOfAFullSearchInManyDimensions(Linkage linkage) {
    double[][] points = points(300, 20, false, new Random(6));
    Tree tree = tree(linkage, points, Run.single());
    assertThat(IntStream.range(300, 599).mapToDouble(tree::height).toArray())
        .containsExactly(fullSearch(points, linkage), within(1e-9));
  }

  @Test
  void threadsAndSelectionChangeNothing() {
    double[][] points = points(1200, 6, true, new Random(7));
    Euclidean all = Euclidean.ofRows(points);
    int[] some = IntStream.range(0, 1200).filter(row -> row % 9 != 0).toArray();
    double[][] chosen = IntStream.of(some).mapToObj(row -> points[row]).toArray(double[][]::new);
    int[] expected = Linkage.WARD.cluster(Euclidean.ofRows(chosen), Run.single()).cut(40);
    assertThat(Linkage.WARD.cluster(all.select(some), Run.of(3)).cut(40)).isEqualTo(expected);
    Distances stored = DistanceMatrix.of(1200, all, Run.of(2)).select(some);
    assertThat(Linkage.WARD.cluster(stored, Run.single()).cut(40)).isEqualTo(expected);
  }

  @Test
  void aCutUndoesTheLastMergesAndNumbersClustersByTheirFirstItem() {
    double[][] points = {{10}, {0}, {1}, {30}, {12}};
    Dendrogram dendrogram = Linkage.AVERAGE.cluster(Euclidean.ofRows(points), Run.single());
    assertThat(dendrogram.cut(1)).containsExactly(0, 0, 0, 0, 0);
    assertThat(dendrogram.cut(3)).containsExactly(0, 1, 1, 2, 0);
    assertThat(dendrogram.cut(5)).containsExactly(0, 1, 2, 3, 4);
    assertThatThrownBy(() -> dendrogram.cut(6)).hasMessageContaining("cannot be cut into 6");
  }

  @Test
  void refusesWhatItCannotHoldOrMeasure() {
    Euclidean many = Euclidean.ofColumns(new double[1][70_000], 70_000);
    assertThatThrownBy(() -> Linkage.WARD.cluster(many, Run.single()))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("65,000");
    assertThatThrownBy(() -> Euclidean.ofRows(new double[][] {{1}, {1e200}}))
        .hasMessageContaining("row 2");
    assertThatThrownBy(() -> DistanceMatrix.of(new double[][] {{0, 1}, {Double.NaN, 0}}))
        .hasMessageContaining("row 2");
  }

  @ParameterizedTest
  @EnumSource(Linkage.class)
  void stopsWhileMerging(Linkage linkage) {
    Run.Listener impatient =
        new Run.Listener() {
          private boolean merging;

          @Override
          public void progress(String stage, long done, long total) {
            merging = stage.equals("merging");
          }

          @Override
          public boolean cancelled() {
            return merging;
          }
        };
    assertThatThrownBy(
            () -> tree(linkage, points(20, 2, false, new Random(1)), Run.of(1, impatient)))
        .isInstanceOf(CancellationException.class);
  }

  private static Tree tree(Linkage linkage, double[][] points, Run run) {
    return linkage.cluster(Euclidean.ofRows(points), run).toTree(Items.positional(points.length));
  }

  private static double[][] points(int count, int dimensions, boolean tied, Random random) {
    double[][] points = new double[count][dimensions];
    for (double[] point : points) {
      Arrays.setAll(point, axis -> tied ? random.nextInt(3) : random.nextGaussian());
    }
    return points;
  }

  private static double least(List<Group> open, Linkage linkage) {
    double least = Double.POSITIVE_INFINITY;
    for (int i = 0; i < open.size(); i++) {
      for (int j = 0; j < i; j++) {
        least = Math.min(least, open.get(i).to(open.get(j), linkage));
      }
    }
    return least;
  }

  private static double[] fullSearch(double[][] points, Linkage linkage) {
    int count = points.length;
    double[][] gaps = new double[count][count];
    double[] sizes = new double[count];
    for (int i = 0; i < count; i++) {
      double[] point = points[i];
      Arrays.setAll(gaps[i], j -> distance(point, points[j]));
      sizes[i] = 1;
    }
    double[] heights = new double[count - 1];
    for (int step = 0; step < heights.length; step++) {
      int x = 0;
      int y = 0;
      heights[step] = Double.POSITIVE_INFINITY;
      for (int i = 0; i < count; i++) {
        for (int j = 0; j < i && sizes[i] > 0; j++) {
          if (sizes[j] > 0 && gaps[i][j] < heights[step]) {
            heights[step] = gaps[i][j];
            x = i;
            y = j;
          }
        }
      }
      for (int i = 0; i < count; i++) {
        gaps[y][i] =
            linkage.toUnion(gaps[x][i], gaps[y][i], heights[step], sizes[x], sizes[y], sizes[i]);
        gaps[i][y] = gaps[y][i];
      }
      sizes[y] += sizes[x];
      sizes[x] = 0;
    }
    return heights;
  }

  private static double distance(double[] first, double[] second) {
    double sum = 0;
    for (int axis = 0; axis < first.length; axis++) {
      sum += (first[axis] - second[axis]) * (first[axis] - second[axis]);
    }
    return Math.sqrt(sum);
  }

  /** A cluster as its points, with each linkage computed from its definition. */
  private static final class Group {
    private final List<double[]> points;
    private final double[] middle;
    private final double[] mean;

    Group(List<double[]> points, double[] middle) {
      this.points = points;
      this.middle = middle;
      mean = new double[middle.length];
      Arrays.setAll(
          mean, k -> points.stream().mapToDouble(point -> point[k]).sum() / points.size());
    }

    Group with(Group other) {
      List<double[]> all = new ArrayList<>(points);
      all.addAll(other.points);
      double[] between = new double[middle.length];
      Arrays.setAll(between, k -> (middle[k] + other.middle[k]) / 2);
      return new Group(all, between);
    }

    double to(Group other, Linkage linkage) {
      DoubleSummaryStatistics pairs = new DoubleSummaryStatistics();
      points.forEach(own -> other.points.forEach(its -> pairs.accept(distance(own, its))));
      double harmonicSize = 2.0 / (1.0 / points.size() + 1.0 / other.points.size());
      return switch (linkage) {
        case SINGLE -> pairs.getMin();
        case COMPLETE -> pairs.getMax();
        case AVERAGE -> pairs.getAverage();
        case MEDIAN -> distance(middle, other.middle);
        case CENTROID -> distance(mean, other.mean);
        case WARD -> Math.sqrt(harmonicSize) * distance(mean, other.mean);
      };
    }
  }
}
