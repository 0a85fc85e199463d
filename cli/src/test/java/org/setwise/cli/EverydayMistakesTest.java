package org.setwise.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Slips that any command may meet. In a call, a word with a dot is a file in the test's folder. */
class EverydayMistakesTest {
  private static final String DATA =
      IntStream.range(0, 20)
          .mapToObj(row -> row + ".5," + (row % 2 == 0 ? "red,1,1\n" : "blue,2,2\n"))
          .collect(Collectors.joining("", "price,colour,zone,class\n", ""));

  @TempDir Path folder;

  @BeforeEach
  void train() throws IOException {
    write("data.csv", DATA);
    write("labels.txt", DATA);
    write("a.nwk", "((a,b),c);");
    write("b.nwk", "((a,c),b);");
    assertThat(call("train data.csv --learner one-pass --nominal zone --model m.json").status())
        .isZero();
  }

  @ParameterizedTest
  @CsvSource({
    "classes data.csv --out data.csv, data.csv",
    "distances data.csv --report ./data.csv, data.csv",
    "convert data.csv data.csv --ignore zone, data.csv",
    "search data.csv --text colour --query red --trec data.csv, data.csv",
    "predict m.json data.csv --out m.json, m.json",
    "train data.csv --model m.json --out m.json, m.json",
    "compare-trees a.nwk b.nwk --dendrogram b.nwk, b.nwk",
    "dendrograms labels.txt --ignore colour --save ./, labels.txt",
    "compare-trees a.nwk --reference b.nwk --out b.nwk, b.nwk"
  })
  void anOutputNeverReplacesAnotherFileOfTheCall(String line, String kept) throws IOException {
    String before = Files.readString(folder.resolve(kept));
    Call call = call(line);
    assertThat(call.status()).isEqualTo(2);
    assertThat(call.err()).contains("would overwrite", kept);
    assertThat(folder.resolve(kept)).hasContent(before);
  }

  @Test
  void aMissingFolderIsFoundBeforeAnyWork() {
    Call call = call("train data.csv --model new.json --out absent/rules.txt");
    assertThat(call.status()).isEqualTo(1);
    assertThat(call.err()).contains("there is no folder");
    assertThat(folder.resolve("new.json")).doesNotExist();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          train data.csv --class price                  | 1 | 'price' holds measurements
          train data.csv --class price --nominal PRICE  | 0 | no rule
          predict m.json data.csv --id name             | 1 | no column 'name'
          predict m.json data.csv --class truth         | 1 | no column 'truth'
          predict m.json data.csv --ignore colour       | 2 | the rules use column 'colour'
          classes data.csv --encoding ansi              | 2 | there is no encoding 'ansi'
          convert data.csv new.csv --format json        | 2 | OUT names the file
          dendrograms data.csv --save a.nwk             | 1 | in the way
          benchmark data.csv --against Forest           | 2 | no classifier of that name
          stability data.csv --clusterer J48            | 2 | no clusterer of that name
          """)
  void theMessageNamesTheCause(String line, int status, String message) {
    Call call = call(line);
    assertThat(call.err()).contains(message).doesNotContain("Exception");
    assertThat(call.status()).isEqualTo(status);
  }

  @Test
  void aWorkbookIsNotBlamedOnItsEncoding() throws IOException {
    Files.write(folder.resolve("book.xlsx"), new byte[] {'P', 'K', 3, 4, -1, -2});
    assertThat(call("train book.xlsx").err()).contains("no whole xlsx workbook");
  }

  @Test
  void aSecondFileMaySpellItsLabelsOtherwise() throws IOException {
    write("plain.csv", "price,colour,zone,class\n3,red,1,1\n4,blue,2,2\n5,green,,\n");
    write("other.csv", "price,colour,zone,class\n3,Red,1.0,1.0\n4,BLUE,2.0,2.0\n5,green,,\n");
    Call call = call("predict m.json other.csv");
    assertThat(call.out()).isEqualTo(call("predict m.json plain.csv").out());
    assertThat(call.err())
        .contains("'Red', 'BLUE' read as 'red', 'blue'", "not seen before: 'green'", "2 of 2 rows");
    assertThat(call("neighbours data.csv --queries other.csv").out())
        .isEqualTo(call("neighbours data.csv --queries plain.csv").out());
  }

  @Test
  void spellingsThatOneFileTellsApartStayApart() throws IOException {
    write("both.csv", "price,colour,zone\n3,red,1\n3,Red,1\n");
    assertThat(call("predict m.json both.csv").err()).contains("not seen before: 'Red'");
  }

  @Test
  void aSecondFileWithoutANeededColumnIsToldWhatItHas() throws IOException {
    write("few.csv", "price,zone\n3,1\n");
    assertThat(call("predict m.json few.csv").err())
        .contains("few.csv: there is no column 'colour'", "'price', 'zone'");
  }

  @Test
  void attributesThatAreNoClusteringsAreNamed() {
    call("convert data.csv data.arff");
    assertThat(call("compare-clusterings data.arff").err()).contains("left out: 'price', 'zone'");
  }

  @Test
  void aFrequentMarkForGapsDoesNotTurnNumbersIntoLabels() throws IOException {
    write("gaps.csv", DATA + "gap,red,1,1\n".repeat(8));
    assertThat(call("reduct gaps.csv").err()).contains("line 22", "'gap' is not a number");
    write("empty.csv", DATA + ",red,1,1\n".repeat(8));
    assertThat(call("distances gaps.csv --missing gap")).isEqualTo(call("distances empty.csv"));
    write("doors.csv", DATA + "1,red,more,1\n".repeat(8));
    assertThat(call("reduct doors.csv").status()).isZero();
  }

  @Test
  void anIndexThatPandasSavedTwiceIsNoFeature() throws IOException {
    write("once.csv", ",x,y\n0,5,a\n1,7,a\n2,5,b\n3,5,b\n");
    write("twice.csv", "Unnamed: 0.1,Unnamed: 0,x,y\n0,0,5,a\n1,1,7,a\n2,2,5,b\n3,3,5,b\n");
    for (String command : new String[] {"distances", "compare-clusterings"}) {
      assertThat(call(command + " twice.csv").out())
          .isNotEmpty()
          .isEqualTo(call(command + " once.csv").out());
    }
  }

  @Test
  void aRefusedDendrogramLeavesNoResult() {
    Call call = call("compare-trees a.nwk b.nwk --dendrogram methods.nwk");
    assertThat(call.err()).contains("three or more");
    assertThat(call.out()).isEmpty();
  }

  @Test
  void helpIsAlsoAWord() {
    assertThat(call("help")).isEqualTo(call("--help"));
    assertThat(call("help train")).isEqualTo(call("train --help"));
  }

  @Test
  void wekaIsKeptOffline() {
    System.clearProperty("weka.packageManager.offline");
    call("--version");
    assertThat(System.getProperty("weka.packageManager.offline")).isEqualTo("true");
  }

  private void write(String name, String text) throws IOException {
    Files.writeString(folder.resolve(name), text);
  }

  private Call call(String line) {
    return Call.of(
        Arrays.stream(line.split(" "))
            .map(word -> word.contains(".") ? folder.resolve(word) : word)
            .toArray());
  }
}
