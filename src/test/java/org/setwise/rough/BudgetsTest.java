package org.setwise.rough;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.setwise.rough.BruteForce.setOf;
import static org.setwise.rough.BruteForce.union;

import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.setwise.run.InputException;
import org.setwise.run.Run;
import org.setwise.table.Column;
import org.setwise.table.NumericColumn;
import org.setwise.table.Table;

/** Running out of a budget is an explicit result, and the same on any number of threads. */
class BudgetsTest {
  private static final Run RUN = Run.single();

  /** Row 3i + j has value j in column i and no other, which gives 3^columns classes. */
  private static Granulation triples(int columns) {
    List<? extends Column> cells =
        IntStream.range(0, columns)
            .mapToObj(
                i ->
                    NumericColumn.of(
                        "c" + i,
                        IntStream.range(0, 3 * columns)
                            .mapToDouble(row -> row / 3 == i ? row % 3 : Double.NaN)
                            .toArray()))
            .toList();
    return IncompleteTable.of(new Table(cells, 3 * columns), ToleranceSettings.DEFAULT, RUN)
        .granulate(RUN);
  }

  @Test
  void aListingFailsOnlyPastItsBudget() {
    assertThat(MaximalClasses.of(triples(5), 243, RUN).count()).isEqualTo(243);
    assertThatThrownBy(() -> MaximalClasses.of(triples(5), 242, RUN))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("budget of 242");
  }

  @Test
  void billionsOfClassesLeaveTheOtherLevelsWorking() {
    Granulation granulation = triples(20);
    assertThatThrownBy(() -> MaximalClasses.of(granulation, 10_000, RUN))
        .hasMessageContaining("budget of 10,000");
    assertThat(granulation.granule(0, Level.SU, RUN)).hasSize(58).doesNotContain(1, 2);
    assertThat(granulation.granule(0, Level.SL, RUN)).containsExactly(0);
    Alternatives alternatives =
        Alternatives.of(granulation, new int[] {0, 1}, GranuleKind.of(Level.SC), 5, RUN);
    assertThat(alternatives.complete()).isFalse();
    assertThat(alternatives.expansions()).hasSize(5).doesNotHaveDuplicates();
  }

  @Test
  void anEndlessListingCanBeCancelled() {
    AtomicInteger checks = new AtomicInteger();
    Run impatient =
        Run.of(
            2,
            new Run.Listener() {
              @Override
              public boolean cancelled() {
                return checks.incrementAndGet() > 1000;
              }
            });
    assertThatThrownBy(() -> MaximalClasses.of(triples(20), Long.MAX_VALUE, impatient))
        .isInstanceOf(CancellationException.class);
  }

  @Test
  void undecidedRowsBracketTheTrueLowerApproximation() {
    Random random = new Random(9);
    int undecided = 0;
    for (int trial = 0; trial < 12; trial++) {
      Granulation granulation = new RandomTable(random, 150, 20).granulate(RUN);
      BitSet set = setOf(random.ints(400, 0, 150).toArray());
      for (GranuleKind kind :
          List.of(GranuleKind.of(Level.SC), GranuleKind.of(Level.SC, Part.SAME))) {
        Approximator hasty = new Approximator(kind, Form.POINTWISE, 1);
        Approximation rough = hasty.of(granulation, set, RUN);
        Approximation exact =
            new Approximator(kind, Form.POINTWISE, 100_000).of(granulation, set, RUN);
        assertThat(exact.undecided().isEmpty()).isTrue();
        assertThat(union(exact.lower(), rough.lower())).isEqualTo(exact.lower());
        BitSet atMost = union(rough.lower(), rough.undecided());
        assertThat(union(atMost, exact.lower())).isEqualTo(atMost);
        assertThat(hasty.of(granulation, set, Run.of(3))).isEqualTo(rough);
        undecided += rough.undecided().cardinality();
      }
    }
    assertThat(undecided).isPositive();
  }
}
