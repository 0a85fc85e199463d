package org.setwise.benchmarks;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.setwise.clustering.Euclidean;
import org.setwise.clustering.Linkage;
import org.setwise.hypergraph.Items;
import org.setwise.hypergraph.Tree;
import org.setwise.hypergraph.TreeBuilder;
import org.setwise.run.Run;

/** Binary trees of the shapes that are easy and hard for rho2, always the same for a seed. */
final class SyntheticTrees {
  private final Random random;

  SyntheticTrees(long seed) {
    random = new Random(seed);
  }

  /** Average and Ward linkage of the same points. */
  List<Tree> related(int leaves) {
    double[][] points = points(leaves, 10);
    return List.of(link(points, Linkage.AVERAGE), link(points, Linkage.WARD));
  }

  /** Average linkage of slightly disturbed copies of the same points. */
  List<Tree> replicates(int leaves, int count) {
    double[][] points = points(leaves, 10);
    return IntStream.range(0, count)
        .mapToObj(copy -> link(disturbed(points, 0.05), Linkage.AVERAGE))
        .toList();
  }

  /** Single linkage of two noisy copies of the same points in 20 dimensions. */
  List<Tree> chains(int leaves) {
    double[][] points = points(leaves, 20);
    return List.of(
        link(disturbed(points, 0.3), Linkage.SINGLE), link(disturbed(points, 0.3), Linkage.SINGLE));
  }

  /** Two noisy copies of the same points, halved again and again: this needs no distance matrix. */
  List<Tree> relatedByHalving(int leaves) {
    double[][] points = points(leaves, 10);
    return List.of(halved(disturbed(points, 0.05)), halved(disturbed(points, 0.05)));
  }

  /** Yule trees: each merge joins two subtrees at random. */
  List<Tree> random(int leaves, int count) {
    return IntStream.range(0, count).mapToObj(tree -> grown(leaves, false)).toList();
  }

  /** Two trees in which each merge adds one random leaf. */
  List<Tree> caterpillars(int leaves) {
    return List.of(grown(leaves, true), grown(leaves, true));
  }

  private Tree grown(int leaves, boolean chain) {
    TreeBuilder builder = new TreeBuilder(Items.positional(leaves));
    int[] roots = IntStream.range(0, leaves).toArray();
    int last = 0;
    for (int count = leaves; count > 1; count--) {
      int one = chain && count < leaves ? last : random.nextInt(count);
      int other = (one + 1 + random.nextInt(count - 1)) % count;
      int joined = builder.join(roots[one], roots[other]);
      roots[Math.max(one, other)] = roots[count - 1];
      last = Math.min(one, other);
      roots[last] = joined;
    }
    return builder.build();
  }

  private static Tree link(double[][] points, Linkage linkage) {
    return linkage
        .cluster(Euclidean.ofRows(points), Run.of(0))
        .toTree(Items.positional(points.length));
  }

  private static Tree halved(double[][] points) {
    TreeBuilder builder = new TreeBuilder(Items.positional(points.length));
    halve(points, IntStream.range(0, points.length).toArray(), 0, builder);
    return builder.build();
  }

  /** Splits at the mean of one coordinate after another; the depth is about 20. */
  private static int halve(double[][] points, int[] rows, int axis, TreeBuilder builder) {
    if (rows.length == 1) {
      return rows[0];
    }
    double mean = Arrays.stream(rows).mapToDouble(row -> points[row][axis]).average().orElseThrow();
    int[] below = Arrays.stream(rows).filter(row -> points[row][axis] < mean).toArray();
    int[] above = Arrays.stream(rows).filter(row -> points[row][axis] >= mean).toArray();
    int next = (axis + 1) % points[0].length;
    return builder.join(halve(points, below, next, builder), halve(points, above, next, builder));
  }

  private double[][] points(int count, int dimensions) {
    return disturbed(new double[count][dimensions], 1);
  }

  private double[][] disturbed(double[][] points, double noise) {
    return Arrays.stream(points)
        .map(point -> Arrays.stream(point).map(x -> x + noise * random.nextGaussian()).toArray())
        .toArray(double[][]::new);
  }
}
