package org.setwise.knime.rules;

import java.util.List;
import java.util.stream.IntStream;
import org.knime.core.node.InvalidSettingsException;
import org.knime.core.node.ModelContentRO;
import org.knime.core.node.ModelContentWO;
import org.knime.core.node.port.AbstractSimplePortObjectSpec;
import org.setwise.options.Choices;
import org.setwise.table.Field;

/** What is known of a rule model while a workflow is being configured. */
public final class RulesPortSpec extends AbstractSimplePortObjectSpec {
  /** Saves the spec with a workflow. */
  public static final class Serializer
      extends AbstractSimplePortObjectSpecSerializer<RulesPortSpec> {}

  private List<String> classes = List.of();
  private List<Field> used = List.of();

  /** For KNIME, which then calls {@link #load}. */
  public RulesPortSpec() {}

  RulesPortSpec(List<String> classes, List<Field> used) {
    this.classes = classes;
    this.used = used;
  }

  /** The classes; none while they are unknown. */
  List<String> classes() {
    return classes;
  }

  /** The names and kinds of the columns that the rules use; none before they are learned. */
  List<Field> used() {
    return used;
  }

  @Override
  protected void save(ModelContentWO content) {
    content.addStringArray("classes", classes.toArray(String[]::new));
    content.addStringArray("columns", used.stream().map(Field::name).toArray(String[]::new));
    content.addStringArray(
        "kinds", used.stream().map(field -> Choices.word(field.kind())).toArray(String[]::new));
  }

  @Override
  protected void load(ModelContentRO content) throws InvalidSettingsException {
    classes = List.of(content.getStringArray("classes"));
    String[] names = content.getStringArray("columns");
    String[] kinds = content.getStringArray("kinds");
    used =
        IntStream.range(0, names.length)
            .mapToObj(
                at ->
                    new Field(
                        names[at], Choices.parse(Field.Kind.class, kinds[at]), List.of(), null))
            .toList();
  }
}
