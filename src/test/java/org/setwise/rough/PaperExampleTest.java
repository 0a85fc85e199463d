package org.setwise.rough;

import static org.assertj.core.api.Assertions.assertThat;
import static org.setwise.rough.BruteForce.setOf;
import static org.setwise.rough.BruteForce.union;
import static org.setwise.rough.BruteForceAgreementTest.added;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.BitSet;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.setwise.SharedData;
import org.setwise.io.ColumnTypes;
import org.setwise.io.CsvOptions;
import org.setwise.io.CsvTableReader;
import org.setwise.io.ToleranceFile;
import org.setwise.run.Run;
import org.setwise.table.Roles;
import org.setwise.table.Table;

/**
 * Wu and Hu's Tables II to IV (four misprints corrected) and their sets, on both reconstructions.
 */
class PaperExampleTest {
  private static final Run RUN = Run.single();
  private static final List<GranuleKind> TWELVE_KINDS =
      BruteForce.KINDS.stream().filter(kind -> kind.parts().size() != 2).toList();

  @ParameterizedTest
  @ValueSource(strings = {"wu-hu", "wu-hu-legible"})
  void classesAndGranules(String name) throws IOException {
    Granulation granulation = example(name);
    JsonNode expected = expected();
    assertThat(BruteForceAgreementTest.listed(MaximalClasses.of(granulation, 7, RUN)))
        .isEqualTo(sets(expected.get("classes")));
    for (int row = 0; row < 13; row++) {
      for (GranuleKind kind : TWELVE_KINDS) {
        JsonNode cell = expected.get("granules").get("d" + (row + 1)).get(kind.symbol());
        assertThat(BruteForceAgreementTest.granules(granulation, row, kind))
            .as("%s of d%s", kind.symbol(), row + 1)
            .containsExactlyInAnyOrderElementsOf(
                kind.level() == Level.SC ? sets(cell) : List.of(set(cell)));
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"wu-hu", "wu-hu-legible"})
  void expansionsAndApproximations(String name) throws IOException {
    Granulation granulation = example(name);
    JsonNode sets = expected().get("sets");
    assertThat(sets).isNotEmpty();
    for (JsonNode results : sets) {
      BitSet set = set(results.get("set"));
      for (GranuleKind kind : TWELVE_KINDS) {
        JsonNode expected = results.get(kind.symbol());
        assertThat(BruteForceAgreementTest.expansions(granulation, set.stream().toArray(), kind))
            .map(expansion -> union(set, added(expansion)))
            .containsExactlyInAnyOrderElementsOf(sets(expected.get("expansions")));
        for (Form form : Form.values()) {
          String suffix = form == Form.UNION ? "_union" : "_point";
          assertThat(new Approximator(kind, form, 100).of(granulation, set, RUN))
              .as("%s %s", kind.symbol(), form)
              .isEqualTo(
                  new Approximation(
                      set(expected.get("lower" + suffix)),
                      set(expected.get("upper" + suffix)),
                      new BitSet()));
        }
      }
    }
  }

  private static Granulation example(String name) {
    Table table =
        CsvTableReader.read(
            SharedData.project("examples/" + name + ".csv"),
            CsvOptions.DEFAULT,
            ColumnTypes.INFERRED,
            RUN);
    ToleranceSettings settings =
        ToleranceFile.read(SharedData.project("examples/" + name + ".json"));
    return Diagnosis.granulate(Roles.DEFAULT.apply(table, false, RUN), settings, RUN);
  }

  private static JsonNode expected() throws IOException {
    try (var json = PaperExampleTest.class.getResourceAsStream("wu-hu-expected.json")) {
      return new ObjectMapper().readTree(json);
    }
  }

  private static List<BitSet> sets(JsonNode lists) {
    return lists.valueStream().map(PaperExampleTest::set).toList();
  }

  private static BitSet set(JsonNode documents) {
    return setOf(documents.valueStream().mapToInt(number -> number.intValue() - 1).toArray());
  }
}
