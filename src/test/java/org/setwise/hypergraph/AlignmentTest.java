package org.setwise.hypergraph;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.setwise.run.InputException;

final class AlignmentTest {
  private final Tree withD = Samples.tree("((ab)(cd))");
  private final Tree withE = Samples.tree("((ec)(ab))");

  @Test
  void oddLeavesAreNamedWithBothChoices() {
    assertThatThrownBy(() -> align(withD, withE, ItemPolicy.SAME))
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll("only x has 'd'", "only y has 'e'", "items=common", "items=all");
  }

  @Test
  void commonPrunes() {
    Alignment<Tree> pruned = align(withD, withE, ItemPolicy.COMMON);
    assertThat(Rho2.compare(pruned.first(), Samples.tree("((ab)c)")).distance()).isZero();
    assertThat(Rho2.compare(pruned.first(), pruned.second()).distance()).isZero();
    assertThatThrownBy(() -> align(withD, Samples.tree("(xy)"), ItemPolicy.COMMON))
        .hasMessageContaining("no item in common");
  }

  @Test
  void allHangsNewLeavesAboveTheRoot() {
    Alignment<Tree> grown = align(withD, withE, ItemPolicy.ALL);
    assertThat(Rho2.compare(grown.first(), Samples.tree("(((ab)(cd))e)")).distance()).isZero();
    assertThat(Rho2.compare(grown.second(), Samples.tree("(((ab)(ce))d)")).distance()).isZero();
  }

  @Test
  void pruningAddsUpTheBranchesItJoins() {
    TreeBuilder builder = new TreeBuilder();
    int a = builder.leaf("a");
    int ab = builder.join(a, builder.leaf("b"));
    builder.join(ab, builder.leaf("c"));
    builder.length(a, 1);
    builder.length(ab, 2);
    Tree pruned = align(builder.build(), Samples.tree("(ac)"), ItemPolicy.COMMON).first();
    assertThat(pruned.length(pruned.items().indexOf("a"))).isEqualTo(3);
  }

  @Test
  void clusteringsLoseOrGainItems() {
    for (String clusters : List.of("ab cd", "ab bcd")) {
      Clustering first = Samples.clustering(clusters);
      Clustering second = Samples.clustering("e cba");
      Clustering common = align(first, second, ItemPolicy.COMMON).first();
      Clustering all = align(first, second, ItemPolicy.ALL).first();
      assertThat(Rho1.compare(common, Samples.clustering(clusters.replace("d", ""))).distance())
          .isZero();
      assertThat(Rho1.compare(all, Samples.clustering(clusters + " e")).distance()).isZero();
    }
  }

  @Test
  void positionsMeetOnlyConsecutiveNumbers() {
    Clustering positional = Clustering.ofLabels(0, 0, 1);
    assertThat(Rho1.compare(positional, Samples.clustering("3 21")).distance()).isZero();
    assertThat(Rho1.compare(Samples.clustering("2 10"), positional).distance()).isZero();
    for (String named : List.of("ab c", "12 4", "12")) {
      assertThatThrownBy(() -> align(Samples.clustering(named), positional, ItemPolicy.COMMON))
          .hasMessageContainingAll("y knows its items only by position", "the option 'labels");
    }
  }

  @Test
  void anUnderscoreMeetsASpaceOnlyWhereNoNameIsEqual() {
    Items first = Items.named(List.of("New_York", "a_b", "a b", "c_d"));
    Items second = Items.named(List.of("a b", "New York", "c_d", "c d"));
    assertThat(first.indicesIn(second)).containsExactly(1, -1, 0, 2);
  }

  private static <H extends Hypergraph<H>> Alignment<H> align(H x, H y, ItemPolicy policy) {
    return Alignment.of(new Named<>("x", x), new Named<>("y", y), policy);
  }
}
