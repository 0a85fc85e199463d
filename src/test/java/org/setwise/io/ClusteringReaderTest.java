package org.setwise.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.setwise.SharedData;
import org.setwise.hypergraph.Clustering;
import org.setwise.hypergraph.Named;
import org.setwise.run.InputException;
import org.setwise.run.Run;
import org.setwise.table.Roles;

/** In these cases ~ is a line break and ^ a tab. */
class ClusteringReaderTest {
  @TempDir private Path folder = Path.of("");

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          x.txt | 0~0~1~~                                | x.txt 1+2/3
          x.txt | red~blue~~red~NA~NA                    | x.txt 1+4/2/3/5/6
          x.csv | cluster~a b~c~a b                      | x.csv 1+3/2
          x.txt | `# numpy~"x"~1~2~1`                    | x.txt 1+3/2
          x.txt | `#1~#2~#1`                             | x.txt 1+3/2
          x.csv | id,km,ward~a,1,x~b,1,y~c,2,y           | km a+b/c; ward a/b+c
          x.csv | Results~id;km;ward~a;1;x~b;1;y~c;;y    | km a+b/c; ward a/b+c
          x.csv | km,ward~1,1~1,2~2,2~2,2                | km 1+2/3+4; ward 1/2+3+4
          x.csv | km,ward~a,x~a,y~b,x~b,y                | km 1+2/3+4; ward 1+3/2+4
          x.csv | ,km,ward~0,1,1~1,1,2~2,2,2~3,2,2       | km 1+2/3+4; ward 1/2+3+4
          x.csv | ,name,km,ward~0,a,1,1~1,b,1,2~2,c,2,2  | km a+b/c; ward a/b+c
          x.csv | land,km,ward~a,1,1~b,1,2~NA,2,2        | km a+b/NA; ward a/b+NA
          x.txt | "km" "ward"~"a" 1 1~"b b" 1 2~"c" 2 2  | km a+b b/c; ward a/b b+c
          x.txt | 0 0 1~0 1 1~1 1 1                      | x.txt#1 1+2/3; x.txt#2 1/2+3; x.txt#3 1+2+3
          x.csv | id,v,km~a,.1,1~b,.2,1~c,.3,1~d,.4,2~e,.5,2 | km a+b+c/d+e
          x.csv | item,cluster~a,1~b,1~b,2~c,2           | x.csv a+b/b+c
          x.csv | cluster,item~1,a~1,b~2,b~2,c           | x.csv a+b/b+c
          x.csv | id,km~a,1~b,1~b,2~c,2                  | x.csv a+b/b+c
          x.csv | km,ward,cell_id~1,1,a~1,2,b~2,2,c      | km a+b/c; ward a/b+c
          x.txt | g7 g2 g9~g1 g4                         | x.txt g7+g2+g9/g1+g4
          x.circles | circle0^1^2^3~circle1~circle2^3^4  | x.circles 1+2+3/3+4
          x.txt | `# Nodes: 3, Edges: 2~7^1~8^1~9^2`     | x.txt 7+8/9
          x.csv | a,x~b,x~c,y                            | x.csv a+b/c
          x.txt | 1 2 3 4 5~1 6 7 8 9                    | x.txt 1+2+3+4+5/1+6+7+8+9
          x.txt | a b~c d                                | x.txt a+b/c+d
          x.txt | a~b c d~~e f                           | x.txt a/b+c+d/e+f
          x.txt | New York^b^c~d^New York~e              | x.txt New York+b+c/New York+d/e
          x.txt | a,b,c~d,e~f                            | x.txt a+b+c/d+e/f
          x.csv | a,b,c~d,e,~f,,                         | x.csv a+b+c/d+e/f
          x.cnl | #Nodes: 3, Clusters: 2~1> 0 1~2> 2     | x.cnl 0+1/2
          """)
  void tellsTheFormatFromTheContentAlsoSavedOnWindows(String name, String text, String expected)
      throws IOException {
    assertThat(read(name, text, ClusteringFormat.AUTO)).isEqualTo(expected);
    assertThat(read(name, "\uFEFF" + text.replace("~", "\r\n"), ClusteringFormat.AUTO))
        .isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          x.txt | a b~c d~a b~c d            | input-format' labels | LABELS   | x.txt 1+3/2+4
          x.txt | a 1~b 1~b 2~c 2            | pairs or table        | PAIRS    | x.txt a+b/b+c
          x.txt | a 1~b 1~b 2~c 2            | pairs or table        | TABLE    | x.txt#1 1/2+3/4; x.txt#2 1+2/3+4
          x.csv | node,part~a,1~b,1~b,2~c,2  | pairs or table        | PAIRS    | x.csv a+b/b+c
          x.txt | c0^1^2^3~c1^4^5            | circles               | CIRCLES  | x.txt 1+2+3/4+5
          x.txt | c0^1^2^3~c1^4^5            | clusters              | CLUSTERS | x.txt c0+1+2+3/c1+4+5
          x.txt | c0 1 2~c1 2 3              | circles               | CIRCLES  | x.txt 1+2/2+3
          x.csv | c0,1,2~c1,2,3              | circles               | CIRCLES  | x.csv 1+2/2+3
          x.txt | c0^1 2 3~c1^4 5            | circles               | CIRCLES  | x.txt 1+2+3/4+5
          x.txt | 0 7 8 9~1 5 6              | circles               | CIRCLES  | x.txt 7+8+9/5+6
          x.txt | home ann bob~work cy di eve | circles              | CIRCLES  | x.txt ann+bob/cy+di+eve
          x.dat | 1^1 ~2^1 2 ~3^2 ~4^2       | memberships           | MEMBERSHIPS | x.dat 1+2/2+3+4
          x.dat | 1 1~2 1 2~3 2~4 2          | memberships           | MEMBERSHIPS | x.dat 1+2/2+3+4
          x.dat | 1 1 2~2 1 3~3 2 3          | memberships           | MEMBERSHIPS | x.dat 1+2/1+3/2+3
          x.dat | 70 1~31 1 2~95 2           | memberships           | MEMBERSHIPS | x.dat 70+31/31+95
          x.txt | a^b c^d~e^d~f^d            | memberships           | MEMBERSHIPS | x.txt a/a+e+f
          x.csv | a,b,c~a,d~e                | line 2                | CLUSTERS | x.csv a+b+c/a+d/e
          """)
  void whatIsAmbiguousIsRefusedUntilTheFormatIsNamed(
      String name, String text, String message, ClusteringFormat format, String expected)
      throws IOException {
    assertThatThrownBy(() -> read(name, text, ClusteringFormat.AUTO))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(message);
    assertThat(read(name, text, format)).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          id,km,ward~a,1,1~b,1,2~a,2,2   | line 4: column 'id': 'a' is already on line 2
          id,km~a,1~,2                   | line 3: column 'id': the item has no name
          id,km,ward~a,1,1~b,1~c,2,2     | line 3
          city,zone~a,x~b,x~c,y          | header=true
          id,km,ward                     | holds no clustering
          Who,Result~id,km~a,1~b,2       | two lines of headings
          ((a,b),c);                     | holds a tree
          ~ ~                            | holds no clustering
          """)
  void errorsNameTheFileAndThePlace(String text, String message) {
    assertThatThrownBy(() -> read("x.csv", text, ClusteringFormat.AUTO))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("x.csv")
        .hasMessageContaining(message);
  }

  @Test
  void aClusterAfterManySingletonsIsNotTakenForALabel() {
    String singletons =
        IntStream.range(0, 300).mapToObj(item -> item + "~").collect(Collectors.joining());
    assertThatThrownBy(() -> read("x.txt", singletons + "a b", ClusteringFormat.AUTO))
        .hasMessageContaining("line 301")
        .hasMessageContaining("the option 'input-format");
  }

  @Test
  void anItemWithTwoClustersIsNoticedLateInAFile() {
    String single =
        IntStream.range(0, 300)
            .mapToObj(item -> item + "^" + item % 3 + " ~")
            .collect(Collectors.joining());
    assertThatThrownBy(() -> read("community.dat", single + "300^1 2 ~", ClusteringFormat.AUTO))
        .hasMessageContainingAll("the option 'input-format", "memberships");
  }

  @Test
  void theFirstClusterMayBeHuge() throws IOException {
    String huge =
        IntStream.range(0, 60_000).mapToObj(item -> item + "^").collect(Collectors.joining());
    assertThat(read("x.txt", huge + "~a^b", ClusteringFormat.AUTO)).endsWith("+59999/a+b");
  }

  @Test
  void theUserMayNameTheIdsAndDropColumns() throws IOException {
    Path file = Files.writeString(folder.resolve("x.csv"), "km,who,ward,em\n1,a,1,1\n1,b,2,1\n");
    Roles roles = new Roles(null, "Who", List.of("em"));
    assertThat(
            describe(
                ClusteringReader.read(
                    file, ClusteringFormat.AUTO, CsvOptions.DEFAULT, roles, Run.single())))
        .isEqualTo("km a+b; ward a/b");
  }

  /** The counts are those of the files' distinct lines and words. */
  @ParameterizedTest
  @CsvSource({
    "clusterings/com-youtube.all.cmty.txt, 14870, 52675",
    "clusterings/com-youtube.top5000.cmty.txt, 4771, 39841",
    "clusterings/falkner.I1.4.txt, 11, 150",
    "clusterings/falkner.I2.0.txt, 21, 150",
    "clusterings/falkner.I4.0.txt, 37, 150",
    "clusterings/omega_c4.3-1.cnl, 4, 10",
    "clusterings/omega_c4.3-2.cnl, 3, 10",
    "merges/iris.classes.txt, 3, 150",
    "merges/wine.classes.txt, 3, 178"
  })
  void readsThePublicClusterings(String name, int clusters, int items) {
    Clustering read = ClusteringReader.read(SharedData.file(name), Run.single()).get(0).value();
    assertThat(read.clusterCount()).isEqualTo(clusters);
    assertThat(read.items().size()).isEqualTo(items);
  }

  @Test
  void namesMustDiffer() throws IOException {
    Path file = Files.writeString(folder.resolve("names.txt"), "New York\r\n\r\nb\r\nNew York\r\n");
    assertThatThrownBy(
            () -> ClusteringReader.readLabels(file, StandardCharsets.UTF_8, Run.single()))
        .hasMessageContaining("line 4: 'New York' is already on line 1");
  }

  @Test
  void commentsAndSpacesAreTidiedThroughoutALongFile() throws IOException {
    String spaced = "km  ward~" + " 1  2 ~# a comment, too~#~2 #1~".repeat(4000);
    String plain = "km,ward~" + "1,2~2,#1~".repeat(4000);
    assertThat(read("x.txt", spaced, ClusteringFormat.TABLE))
        .isEqualTo(read("x.csv", plain, ClusteringFormat.TABLE))
        .startsWith("km 1+3+5+");
  }

  private String read(String name, String text, ClusteringFormat format) throws IOException {
    Path file = Files.writeString(folder.resolve(name), text.replace('~', '\n').replace('^', '\t'));
    return describe(
        ClusteringReader.read(file, format, CsvOptions.DEFAULT, Roles.DEFAULT, Run.single()));
  }

  private static String describe(List<Named<Clustering>> clusterings) {
    return clusterings.stream()
        .map(named -> named.name() + " " + describe(named.value()))
        .collect(Collectors.joining("; "));
  }

  private static String describe(Clustering clustering) {
    return IntStream.range(0, clustering.clusterCount())
        .mapToObj(
            cluster -> IntStream.of(clustering.members(cluster)).mapToObj(clustering.items()::name))
        .map(names -> names.collect(Collectors.joining("+")))
        .collect(Collectors.joining("/"));
  }
}
