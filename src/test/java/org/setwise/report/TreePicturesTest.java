package org.setwise.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.setwise.analysis.ComparisonOptions;
import org.setwise.analysis.TreeComparison;
import org.setwise.hypergraph.Items;
import org.setwise.hypergraph.Named;
import org.setwise.hypergraph.Tree;
import org.setwise.hypergraph.TreeBuilder;
import org.setwise.io.NewickWriter;
import org.setwise.io.TreeReader;
import org.setwise.report.Untangler.Link;
import org.setwise.run.Run;

class TreePicturesTest {
  private static final int LARGE = 50_000;

  @ParameterizedTest
  @ValueSource(strings = {"chain", "star", "random"})
  void anOutlineOfAnyShapeFitsItsRowsAndHoldsEachLeafOnce(String shape) {
    Tree tree =
        switch (shape) {
          case "chain" -> chain();
          case "star" -> star();
          default -> random(LARGE, 1, 1);
        };
    Outline outline = Outline.of(tree, 60, node -> false);
    assertThat(outline.tips()).hasSizeBetween(40, 60);
    assertThat(outline.tips().stream().flatMapToInt(Clade::leaves).sorted().toArray())
        .isEqualTo(IntStream.range(0, LARGE).toArray());
    assertThat(outline.tips()).allMatch(tip -> tip.size() < LARGE / 15);
  }

  @Test
  void aSmallTreeIsDrawnWhole() {
    Outline outline = Outline.of(parse("(((a,b,c)),(d,(e,(f,g))));"), 7, node -> true);
    assertThat(outline.tips())
        .extracting(Clade::label)
        .containsExactlyInAnyOrder("abcdefg".split(""));
    assertThat(outline.forks()).extracting(Clade::size).containsExactly(7, 3, 4, 3, 2);
  }

  @Test
  void treesThatDifferOnlyInTheOrderOfChildrenUntangleFully() {
    for (int seed = 0; seed < 10; seed++) {
      Outline left = Outline.of(random(40, seed, 1), 40, node -> false);
      Outline right = Outline.of(random(40, seed, 2), 40, node -> false);
      List<Integer> rightLeaves = right.tips().stream().map(Clade::node).toList();
      List<Link> links =
          IntStream.range(0, 40)
              .mapToObj(tip -> new Link(tip, rightLeaves.indexOf(left.tips().get(tip).node()), 1))
              .toList();
      assertThat(links).anyMatch(link -> !isLevel(link, left, right));
      Untangler.untangle(left, right, links);
      assertThat(links).allMatch(link -> isLevel(link, left, right));
    }
  }

  @Test
  void aTanglegramOfLargeTreesShowsTheFewLeavesThatMoved() {
    String rest = NewickWriter.write(random(3000, 1, 1));
    String html =
        report(
            rest.replaceFirst("([(,])77([,)])", "$1((ant,bee),cod)$2"),
            rest.replaceFirst("([(,])77([,)])", "$1((ant,cod),bee)$2"));
    assertThat(html).contains(">ant</text>", ">bee</text>", ">cod</text>", "collapsed clade");
    assertThat(html.length()).isLessThan(150_000);
  }

  @Test
  void usersTextStaysTextAndLongLabelsStayWhole() {
    String wide = "W".repeat(60);
    String html =
        report("(('<script>','a&b')," + wide + ");", "(('<script>'," + wide + "),'a&b');");
    assertThat(html)
        .doesNotContain("<script>", "NaN")
        .contains(">&lt;script&gt;</text>", ">a&amp;b</text>", ">" + wide + "</text>");
    assertThat(report("(a);", "(a);")).contains(">a</text>").doesNotContain("NaN");
  }

  @Test
  void aHeatMapKeepsRowsAndColumnsApartAndAveragesLargeMatrices() {
    double[][] values = {{0, 0.25}, {0.75, Double.NaN}};
    assertThat(
            HeatMap.draw(List.of("a", "b"), List.of("x", "y"), (row, to) -> values[row][to], "d")
                .markup())
        .contains("a to y: 0.25", "b to x: 0.75")
        .doesNotContain("b to y");
    List<String> names = Collections.nCopies(1000, "n");
    String large = HeatMap.draw(names, names, (row, column) -> row % 10, "d").markup();
    assertThat(large).contains("d (means of 10 by 10)", ">4.5</text>");
  }

  private static boolean isLevel(Link link, Outline left, Outline right) {
    return left.tips().get(link.left()).row() == right.tips().get(link.right()).row();
  }

  private static String report(String first, String second) {
    List<Named<Tree>> trees = TreeReader.parse(first + second, "<script>", Run.single());
    return TreeComparisonReport.of(
            TreeComparison.run(trees, ComparisonOptions.DEFAULTS, Run.single()))
        .html();
  }

  private static Tree parse(String newick) {
    return TreeReader.parse(newick, "tree", Run.single()).get(0).value();
  }

  private static Tree chain() {
    TreeBuilder tree = new TreeBuilder(Items.positional(LARGE));
    IntStream.range(0, LARGE).reduce(tree::join).orElseThrow();
    return tree.build();
  }

  private static Tree star() {
    TreeBuilder tree = new TreeBuilder(Items.positional(LARGE));
    tree.join(IntStream.range(0, LARGE).toArray());
    return tree.build();
  }

  /** One seed fixes the clades, and the other the order of children. */
  private static Tree random(int leaves, int shapeSeed, int orderSeed) {
    Random shape = new Random(shapeSeed);
    Random order = new Random(orderSeed);
    TreeBuilder tree = new TreeBuilder(Items.positional(leaves));
    List<Integer> open = new ArrayList<>(IntStream.range(0, leaves).boxed().toList());
    while (open.size() > 1) {
      Collections.swap(open, shape.nextInt(open.size()), open.size() - 1);
      int one = open.remove(open.size() - 1);
      int place = shape.nextInt(open.size());
      int other = open.get(place);
      open.set(place, order.nextBoolean() ? tree.join(one, other) : tree.join(other, one));
    }
    return tree.build();
  }
}
