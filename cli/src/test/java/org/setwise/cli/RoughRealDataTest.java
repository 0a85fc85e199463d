package org.setwise.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import de.siegmar.fastcsv.reader.NamedCsvRecord;
import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.setwise.SharedData;
import org.setwise.rough.Diagnosis;
import org.setwise.rough.MaximalClasses;
import org.setwise.rough.ToleranceSettings;
import org.setwise.run.Run;
import org.setwise.table.Dataset;
import org.setwise.table.Roles;
import org.setwise.weka.ArffFiles;

/** Public tables at lambda 0.9, against figures that were computed independently. */
class RoughRealDataTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '@',
      textBlock =
          """
          tables/vote.arff          @ democrat 267 211 292, republican 167 142 223
          incomplete/hepatitis.arff @ DIE 32 30 34, LIVE 123 121 125
          incomplete/labor.arff     @ bad 20 19 21, good 37 36 38
          incomplete/adult.csv      @ <=50K 24720 18373 29382, >50K 7841 3179 14188
          tables/hypothyroid.arff   @ negative 3481 1646 3689, compensated_hypothyroid 194 17 2038, \
          primary_hypothyroid 95 62 523, secondary_hypothyroid 2 1 79
          """)
  void approximations(String file, String expected) {
    assertThat(Call.csv("approximate", SharedData.file(file)))
        .map(row -> String.join(" ", row.getFields().subList(0, 4)))
        .containsExactlyInAnyOrder(expected.split(", ", -1));
  }

  @ParameterizedTest
  @CsvSource({
    "tables/vote.arff, class, 254",
    "tables/soybean.arff, class, 618",
    "incomplete/hepatitis.arff, class, 149",
    "incomplete/adult.csv, income, 46810"
  })
  void classCounts(String file, String classColumn, int count) {
    assertThat(Call.csv("classes", SharedData.file(file), "--class", classColumn).size())
        .isEqualTo(count);
  }

  /** Too many to hold, so they are searched a second time. */
  @Test
  void hypothyroidStreamsEachClassOnce() {
    Run run = Run.of(2);
    Dataset data =
        Roles.DEFAULT.apply(
            ArffFiles.read(SharedData.file("tables/hypothyroid.arff"), UTF_8), true, run);
    LongStream.Builder prints = LongStream.builder();
    MaximalClasses.of(Diagnosis.granulate(data, ToleranceSettings.DEFAULT, run), 250_139, run)
        .forEach(
            run,
            rows ->
                prints.add(
                    Arrays.stream(rows).asLongStream().reduce(1, (h, r) -> h * 1_000_003 + r)));
    long[] all = prints.build().toArray();
    assertThat(List.of((long) all.length, Arrays.stream(all).distinct().count()))
        .containsOnly(250_139L);
  }

  @Test
  void theEmptyRowOfVoteIsNamed() {
    assertThat(Call.of("approximate", SharedData.file("tables/vote.arff")).err())
        .contains("1 row has nothing known and is left out: '249'");
  }

  @Test
  void mostOfTheQualityOfHepatitisIsChance() {
    NamedCsvRecord line =
        Call.csv("approximate", SharedData.file("incomplete/hepatitis.arff")).get(0);
    assertThat(line.getField("alone")).isEqualTo("115");
    assertThat(Double.parseDouble(line.getField("quality_by_chance")))
        .isCloseTo(0.88, within(0.01));
  }
}
