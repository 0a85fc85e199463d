package org.setwise.knime.workflows;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.setwise.analysis.SearchOptions;
import org.setwise.analysis.Task;
import org.setwise.clustering.RowDistance;
import org.setwise.knime.NodeOptions;
import org.setwise.multiset.Measure;
import org.setwise.multiset.MultisetOptions;
import org.setwise.options.Option;
import org.setwise.options.Setting;
import org.setwise.rough.ColumnSettings;
import org.setwise.rough.Level;

/** Walks every option that the engine declares through the dialog of its task's node. */
final class OptionsInDialogsTest extends InWorkflow {
  static Stream<Arguments> options() {
    return Stream.of(Task.values())
        .flatMap(
            task -> NodeOptions.offered(task).stream().map(option -> Arguments.of(task, option)));
  }

  @ParameterizedTest(name = "{0} offers {1}")
  @MethodSource("options")
  void widgetHasTheTitleAndDefaultAndReachesTheEngine(Task task, Option<?> option)
      throws Exception {
    Node node = newNode(task);
    Widget widget = widget(option, node);
    assertThat(InstalledSettings.text(node, task, option)).isEqualTo(defaultText(option));

    giveAnEffect(option, task, node);
    Map<Object, String> trials = Trials.of(option, widget);
    assertThat(trials.values()).anyMatch(text -> !text.equals(defaultText(option)));
    if (option.type().javaType() != Map.class) {
      assertThat(trials.values()).containsAll(option.type().choices());
    }
    for (Map.Entry<Object, String> trial : trials.entrySet()) {
      if (task == Task.GRANULES && option.equals(Level.OPTION) && trial.getValue().equals("sc")) {
        assertThat(node.refusal(widget.path(), trial.getKey())).contains("second output");
      } else {
        node.set(widget.path(), trial.getKey());
        assertThat(InstalledSettings.text(node, task, option)).isEqualTo(trial.getValue());
      }
    }
  }

  private Node newNode(Task task) throws Exception {
    Node.Port loans = example("loans.csv");
    return task == Task.PREDICT
        ? workflow.add(NodeOptions.node(task), newNode(Task.TRAIN).port(0), loans)
        : workflow.add(NodeOptions.node(task), loans);
  }

  /** Sets what the engine demands before it accepts another value than the default. */
  private static void giveAnEffect(Option<?> option, Task task, Node node) throws Exception {
    if (!option.needed().isEmpty()) {
      choose(option.needed().get(0), node);
    }
    boolean ofMultisets = List.of(Measure.MEASURE, MultisetOptions.WORDS).contains(option);
    if (ofMultisets && task.options().contains(RowDistance.DISTANCE)) {
      choose(RowDistance.DISTANCE.is(RowDistance.Kind.MULTISET), node);
    }
    if (option.equals(SearchOptions.ASK)) {
      Widget criteria = widget(ColumnSettings.BETTER, node);
      node.set(criteria.path(), List.of(Map.of("column", "income")));
    }
  }

  private static void choose(Setting<?> setting, Node node) throws Exception {
    Object value = setting.value() instanceof Enum<?> choice ? choice.name() : setting.value();
    node.set(widget(setting.option(), node).path(), value);
  }

  private static Widget widget(Option<?> option, Node node) throws Exception {
    List<Widget> found = Widget.titled(option.title(), node);
    assertThat(found).as("widgets with the title '%s'", option.title()).hasSize(1);
    return found.get(0);
  }

  private static <T> String defaultText(Option<T> option) {
    return option.fallback() == null ? null : option.type().text(option.fallback());
  }
}
