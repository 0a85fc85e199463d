package org.setwise.knime.rough;

import java.util.List;
import java.util.stream.Stream;
import org.setwise.analysis.RoughQuery.Question;

/** What the query node may be asked: one of the engine's questions, or two that combine. */
enum Questions {
  MATCHES,
  CONSISTENTLY,
  CERTAINLY,
  POSSIBLY,
  BETTER,
  WORSE,
  SAME,
  BETTER_OR_SAME,
  WORSE_OR_SAME,
  BETTER_OR_WORSE,
  MUTUALLY_SIMILAR;

  /** The questions that the constant's name holds. */
  List<Question> questions() {
    return Stream.of(name().split("_OR_", -1)).map(Question::valueOf).toList();
  }
}
