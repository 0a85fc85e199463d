package org.setwise.knime.calls;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.setwise.analysis.Task;
import org.setwise.knime.NodeOptions;
import org.setwise.options.Option;
import org.setwise.rough.ToleranceSettings;

/** Tells, in a build that has no KNIME, of an option that the engine has and its node lacks. */
final class OptionsInSourcesTest {
  private static Map<Option<?>, String> constants;

  @BeforeAll
  static void findTheDeclarations() throws Exception {
    constants = Engine.read().optionConstants();
  }

  @ParameterizedTest
  @EnumSource
  void theNodeSetsEachOptionOfItsTask(Task task) throws Exception {
    String node = NodeOptions.node(task);
    assertThat(unset(task, NodeSources.of(node)))
        .as("options that %s must offer, or NodeOptions must list as left out", node)
        .isEmpty();
  }

  @Test
  void anOptionThatIsDroppedFromTheSourcesIsNamed() throws Exception {
    String planted =
        NodeSources.of(NodeOptions.node(Task.REDUCT))
            .replace(".with(" + constants.get(ToleranceSettings.MIN_KNOWN) + ",minKnown)", "");
    assertThat(unset(Task.REDUCT, planted)).containsExactly("ToleranceSettings.MIN_KNOWN");
  }

  @Test
  void whatIsLeftOutIsAnOptionOfItsTask() {
    for (NodeOptions.LeftOut out : NodeOptions.LEFT_OUT) {
      assertThat(out.tasks())
          .as(out.reason())
          .allMatch(task -> task.options().contains(out.option()));
    }
  }

  private static List<String> unset(Task task, String sources) {
    return NodeOptions.offered(task).stream()
        .map(option -> constants.getOrDefault(option, "no public constant for " + option))
        .filter(constant -> !sources.contains(".with(" + constant + ","))
        .toList();
  }
}
