package org.setwise.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.setwise.internal.Heap;
import org.setwise.internal.Names;
import org.setwise.options.OptionException;

class RunTest {
  @ParameterizedTest
  @ValueSource(ints = {1, 2, 7})
  void rangesCoverEveryItemOnce(int threads) {
    for (int count : new int[] {0, 1, 5, 1001}) {
      int[] visits = new int[count];
      Run.of(threads)
          .forRanges(
              count, (from, to) -> IntStream.range(from, to).forEach(item -> visits[item]++));
      assertThat(IntStream.of(visits).filter(times -> times == 1).count()).isEqualTo(count);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 4})
  void theFirstItemToFailGivesTheError(int threads) {
    assertThatThrownBy(
            () ->
                Run.of(threads)
                    .forEach(1000, item -> OptionException.check(item < 500, "item " + item)))
        .isInstanceOf(OptionException.class)
        .hasMessage("item 500");
  }

  @Test
  void stopsWhenTheHostCancels() {
    AtomicInteger done = new AtomicInteger();
    Run run =
        Run.of(
            2,
            new Run.Listener() {
              @Override
              public boolean cancelled() {
                return done.get() >= 10;
              }
            });
    assertThatThrownBy(() -> run.forEach(1000, item -> done.incrementAndGet()))
        .isInstanceOf(CancellationException.class);
    assertThat(done.get()).isBetween(10, 11);
  }

  @Test
  void stopsWhenInterrupted() {
    Thread.currentThread().interrupt();
    assertThatThrownBy(() -> Run.single().progress("work", 0, 1))
        .isInstanceOf(CancellationException.class);
    assertThat(Thread.interrupted()).isTrue();
  }

  @Test
  void refusesWhatTheHeapCannotHold() {
    assertThatThrownBy(() -> Heap.require(1e15, "a matrix", "use fewer rows"))
        .hasMessageMatching(
            "a matrix needs (15894\\d{5}) MB of Java heap, .*: use fewer rows, .* -Xmx\\1m")
        .hasMessageContaining("there are " + (Runtime.getRuntime().maxMemory() >> 20) + " MB");
  }

  @Test
  void findsNamesInAnyCaseUnlessThatIsAmbiguous() {
    List<String> names = List.of("Age", "age", "Income");
    assertThat(Names.indexOf(names, "age")).isEqualTo(1);
    assertThat(Names.indexOf(names, "INCOME")).isEqualTo(2);
    assertThat(Names.indexOf(names, "AGE")).isEqualTo(-1);
    assertThatThrownBy(() -> Names.require(names, "incom", "column"))
        .hasMessage("there is no column 'incom'; the nearest is 'Income'");
  }
}
