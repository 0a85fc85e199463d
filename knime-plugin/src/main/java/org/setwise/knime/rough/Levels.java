package org.setwise.knime.rough;

import java.util.List;
import org.knime.node.parameters.NodeParametersInput;
import org.knime.node.parameters.widget.choices.EnumChoice;
import org.knime.node.parameters.widget.choices.EnumChoicesProvider;
import org.setwise.rough.Level;

/** The levels of granule as dialogs list them: the paper's name, and what it means. */
class Levels implements EnumChoicesProvider<Level> {
  /** The levels at which each row has one granule. */
  static final class Single extends Levels {
    @Override
    public List<Level> choices(NodeParametersInput input) {
      return List.of(Level.SU, Level.SL);
    }
  }

  @Override
  public List<Level> choices(NodeParametersInput input) {
    return List.of(Level.values());
  }

  @Override
  public List<EnumChoice<Level>> computeState(NodeParametersInput input) {
    return choices(input).stream()
        .map(level -> new EnumChoice<>(level, level + ": " + meaning(level)))
        .toList();
  }

  private static String meaning(Level level) {
    return switch (level) {
      case SU -> "all rows like the row";
      case SC -> "each maximal class that holds the row";
      case SL -> "the rows in all of those classes";
    };
  }
}
