package org.setwise.benchmarks;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.setwise.analysis.ComparisonOptions;
import org.setwise.analysis.TreeComparison;
import org.setwise.benchmarks.Stopwatch.Timed;
import org.setwise.hypergraph.ItemMeasure;
import org.setwise.hypergraph.Named;
import org.setwise.hypergraph.Rho2;
import org.setwise.hypergraph.Tree;
import org.setwise.internal.Numbers;
import org.setwise.io.TreeReader;
import org.setwise.run.Run;

/** rho2 beside scipy's dense solver and TreeDist, and at sizes that a dense solver cannot hold. */
final class TreeBenchmark implements Benchmark {
  private static final int LEAVES = 5000;
  private static final double TOLERANCE = 1e-9;

  @Override
  public void run(Path data, Figures figures) throws Exception {
    SyntheticTrees trees = new SyntheticTrees(1977);
    List<Tree> many = trees.random(200, 100);
    List<Tree> related = trees.replicates(200, 100);
    besideScipy("all pairs of 100 random trees of 200 leaves", many, 3, 1, 10, figures);
    besideScipy("all pairs of 100 related trees of 200 leaves", related, 3, 1, 10, figures);
    besideScipy("random trees of 5,000 leaves", trees.random(LEAVES, 2), 9, 1, 40, figures);
    besideScipy("related trees of 5,000 leaves", trees.related(LEAVES), 21, 3, 20, figures);
    besideTreeDist("all pairs of 100 random unrooted trees of 200 leaves", many, figures);
    besideTreeDist("all pairs of 100 related unrooted trees of 200 leaves", related, figures);
    if (BRIEF) {
      return;
    }
    besideScipy("single-linkage chains of 5,000 leaves", trees.chains(LEAVES), 1, 1, 5, figures);
    besideScipy("caterpillars of 5,000 leaves", trees.caterpillars(LEAVES), 1, 1, 10, figures);
    twoThreads(many, figures);
    try (Scratch scratch = Scratch.create()) {
      withinHeap(
          "related trees of 100,000 leaves",
          scratch.newick(trees.relatedByHalving(100_000)),
          2,
          figures);
      withinHeap(
          "caterpillars of 20,000 leaves", scratch.newick(trees.caterpillars(20_000)), 1, figures);
      withinHeap(
          "single-linkage chains of 20,000 leaves",
          scratch.newick(trees.chains(20_000)),
          1,
          figures);
    }
  }

  private static void besideScipy(
      String name, List<Tree> trees, int runs, int peerRuns, double goal, Figures figures)
      throws Exception {
    Timed<Double> ours = Stopwatch.median(runs, () -> meanDistance(trees, Run.single()));
    PeerScript.Output scipy =
        PeerScript.runOn(
            "scipy_rho2.py",
            trees.stream().flatMapToInt(TreeBenchmark::merges),
            trees.get(0).leafCount(),
            peerRuns);
    scipy.requireSame("distance", ours.result());
    figures.speedUp("rho2, " + name, ours.seconds(), "scipy", scipy.get("seconds"), goal);
  }

  private static void besideTreeDist(String name, List<Tree> trees, Figures figures)
      throws Exception {
    List<Tree> unrooted = trees.stream().map(tree -> tree.withRooted(false)).toList();
    Timed<Double> ours = Stopwatch.median(3, () -> meanDistance(unrooted, Run.single()));
    try (Scratch scratch = Scratch.create()) {
      PeerScript.Output peer = PeerScript.run("treedist_nye.R", scratch.newick(trees), 3);
      peer.requireSame("distance", ours.result());
      figures.speedUp("rho2, " + name, ours.seconds(), "TreeDist", peer.get("seconds"), 2);
    }
  }

  private static IntStream merges(Tree tree) {
    return IntStream.range(tree.leafCount(), tree.nodeCount())
        .flatMap(node -> IntStream.of(tree.child(node, 0), tree.child(node, 1)));
  }

  private static double meanDistance(List<Tree> trees, Run run) {
    List<Named<Tree>> named =
        IntStream.range(0, trees.size()).mapToObj(i -> new Named<>("t" + i, trees.get(i))).toList();
    return TreeComparison.run(named, ComparisonOptions.DEFAULTS, run).distances().rows().stream()
        .mapToDouble(row -> row.number("distance"))
        .average()
        .orElseThrow();
  }

  private static void twoThreads(List<Tree> trees, Figures figures) throws Exception {
    double one = Stopwatch.median(3, () -> meanDistance(trees, Run.single())).seconds();
    double two = Stopwatch.median(3, () -> meanDistance(trees, Run.of(2))).seconds();
    figures.speedUp("rho2, all pairs of 100 trees on two threads", two, "one thread", one, 1.6);
  }

  private static void withinHeap(String name, Path file, int gigabytes, Figures figures)
      throws Exception {
    long start = System.nanoTime();
    ChildJvm child = ChildJvm.run(gigabytes + "g", TreeBenchmark.class, file.toString());
    double seconds = (double) (System.nanoTime() - start) / 1e9;
    double gap = child.succeeded() ? Double.parseDouble(child.output()) : Double.NaN;
    figures.row(
        "rho2, " + name + " in a heap of " + gigabytes + " GB, read and certified",
        Figures.time(seconds),
        "",
        "duality gap " + Numbers.brief(gap),
        "≤ 1e-9",
        Math.abs(gap) <= TOLERANCE);
  }

  /** Prints the duality gap for the two trees of a file. */
  public static void main(String[] arguments) {
    Run run = Run.single();
    List<Named<Tree>> trees = TreeReader.read(Path.of(arguments[0]), run);
    System.out.println(
        Rho2.certify(trees.get(0).value(), trees.get(1).value(), ItemMeasure.COUNT, run).gap());
  }
}
