package org.setwise.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.setwise.SharedData;
import org.setwise.hypergraph.Items;
import org.setwise.hypergraph.Named;
import org.setwise.hypergraph.Rho2;
import org.setwise.hypergraph.Tree;
import org.setwise.hypergraph.TreeBuilder;
import org.setwise.run.InputException;
import org.setwise.run.Run;

class TreeReaderTest {
  private static final String FOUR_LEAVES = "(4:3.5,(2:2,(1:0.5,3:0.5):1.5):1.5);";

  @TempDir private Path folder = Path.of("");

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          ((a,b)'100:p__X; c__Y':0.1,c);            | ((a,b)'100:p__X; c__Y':0.1,c);
          (('Tz''utujil [tzj]':1,'Kekchí [kek]':1),c); | (('Tz''utujil [tzj]':1,'Kekchí [kek]':1),c);
          [&R] ( a :1e-2[&&NHX:S=x] , (b,c)95 [x[y]] : 2 ) ; | (a:0.01,(b,c)95:2);
          (New York,O'Hare,"x,y",New_Delhi)         | ('New York','O''Hare','x,y',New_Delhi);
          ('Achi\\'/ Cubulco','back\\',b);          | ('Achi''/ Cubulco','back\\',b);
          Newick:((a:-0,b:NA):-1.5,(c))             | ((a:0,b):-1.5,(c));
          (k=3,{a});                                | ('k=3','{a}');
          [&r](a,b,(c,d));                          | [&R] (a,b,(c,d));
          [&U] (a,b,(c,d));                         | (a,b,(c,d));
          [&U] [&W 1/2] (a,(b,(c,d)));              | [&U] (a,(b,(c,d)));
          (a,b); end;                               | (a,b);
          """)
  void readsNewickAsToolsWriteIt(String text, String expected) throws IOException {
    assertThat(newick(text)).containsExactly(expected);
    assertThat(newick(expected)).containsExactly(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          (a,b);~((a,b),~ a);     | line 3, column 2: the leaf 'a' is already at line 2, column 3
          (c,(a,b);               | line 1, column 1: this '(' is not closed
          (a,b);~(a,'b);~(a,c);   | line 2, column 4: this quote is never closed
          (a,b);~(c,(a,b);        | line 2, column 1: this '(' is not closed
          (c,(a,b                 | line 1, column 4: this '(' is not closed
          (a,b));                 | line 1, column 6: this ')' has no '('
          (a,b),c;                | line 1, column 6: this ',' has no '('
          (a,,b);                 | line 1, column 4: expected the name of a leaf
          (a,'b);                 | line 1, column 4: this quote is never closed
          (a[,b);                 | line 1, column 3: this '[' is never closed
          (a:x,b);                | line 1, column 4: 'x' is not a branch length
          (a~b);                  | line 2, column 1: expected ',' or ')'
          (a,b)(c,d);             | line 1, column 6: expected ';'
          hello                   | line 1, column 1: expected '(' to start a tree, found 'hello'
          `#NEXUS~begin data; end;` | holds no tree
          `#NEXUS~begin trees; translate 1 a, 1 b;` | line 2, column 29: '1' is translated twice
          0 1 1 2~0 3 2 3         | line 2, column 1: 0 is already merged on line 1
          0 1 1 2~2 7 2 3         | line 2, column 2: 7 is neither one of the 3 leaves
          0 1 1 2~2 3 2 4         | line 2, column 4: the merge has 3 leaves, not 4
          0 1 x 2~2 3 2 3         | line 1, column 3: 'x' is not a number
          -1,-2~0,1               | line 2, column 1: 0 is neither
          0~1~1                   | is not a tree
          """)
  void errorsNameTheFileLineAndColumn(String text, String message) {
    for (String lineEnd : List.of("\n", "\r\n", "\r")) {
      assertThatThrownBy(() -> newick(text.replace("~", lineEnd)))
          .isInstanceOf(InputException.class)
          .hasMessageContaining("trees.txt")
          .hasMessageContaining(message);
    }
  }

  @Test
  void nexusLeavesAreTranslatedOrNumbered() throws IOException {
    String text =
        """
        #nexus
        Begin Taxa; TaxLabels x 'y z' w; End;
        begin data; matrix x AC'GT 'y;z' ACGT; end;
        begin trees;
          translate 1 a, 2 'b b', 3 c;
          [a comment; with a semicolon]
          tree * 'one = 1' [&lnP=-3] = [&U] ((1,2),3);
        end;
        BEGIN TREES; UTREE t=(3,(x,2)); END;
        """;
    assertThat(newick(text)).containsExactly("[&U] ((a,'b b'),c);", "(w,(x,'y z'));");
    assertThat(TreeReader.parse(text, "cell", Run.single()))
        .extracting(Named::name)
        .containsExactly("one = 1", "t");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "nchar=2; format datatype=dna; matrix\nfish AC\n'tree frog' AC\nsnake AG",
        "nchar=2; matrix fish AC 'tree frog' A{CG} snake (01)?",
        "nchar = 5; format symbols=\"0 1\" interleave=no; matrix\nfish 01\n0 11\n'tree frog'\n01011 [x]\nsnake 01\n011",
        "nchar=3; FORMAT Interleave gap=-; matrix\nfish AC\n'tree frog' AC\nsnake AG\n\nfish T\n'tree frog' T\nsnake -",
        "nchar=2; format datatype=continuous; matrix\nfish 0.1 2.5\n'tree frog' 1.5 3\nsnake 10 20"
      })
  void numbersIndexTheRowsOfADataBlock(String block) throws IOException {
    assertThat(
            newick(
                "#NEXUS\nbegin data; dimensions ntax=3 "
                    + block
                    + "\n; end;\nbegin trees; tree t = ((3,FISH),2); end;"))
        .containsExactly("((snake,fish),'tree frog');");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "#NEXUS\nbegin trees;\n"})
  void aFileCutOffAnywhereGivesItsWholeTrees(String head) {
    String start = head.isEmpty() ? "" : "tree s [&lnP=-1] = ";
    String tree = start + "[&R] (('a b':1e-2,12[&r=1]:1)95:2,1:3)";
    for (int end = 0; end < tree.length(); end++) {
      Run run = Run.single();
      String text = head + (tree + ";\n").repeat(2) + tree.substring(0, end);
      assertThat(TreeReader.parse(text, "chain", run)).as(text).hasSize(2);
      if (end > tree.indexOf('(')) {
        assertThat(run.notes()).singleElement().asString().contains("chain is cut off at line");
      }
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        FOUR_LEAVES + "\n",
        "0 2 0.5 2\n1 4 2 3\n3 5 3.5 4\n",
        "# saved by numpy\n  0.0e+00  2.0e+00  5.0e-01  2.0e+00\n1 4 2 3\n\n3 5 3.5 4\n",
        ",0,1,2,3\n0,0.0,2.0,0.5,2.0\n1,1.0,4.0,2.0,3.0\n2,3.0,5.0,3.5,4.0\n",
        "0,1,2,3\n0,2,0.5,2\n1,4,2,3\n3,5,3.5,4\n",
        "\"\",\"X1\",\"X2\",\"height\"\n\"1\",-1,-3,0.5\n\"2\",-2,1,2\n\"3\",-4,2,3.5\n",
        "\"\";\"X1\";\"X2\";\"height\"\n\"1\";-1;-3;0,5\n\"2\";-2;1;2\n\"3\";-4;2;3,5\n",
        "\"X1\" \"X2\" \"height\"\n\"1\" -1 -3 0.5\n\"2\" -2 1 2\n\"3\" -4 2 3.5\n",
        "0;2;0,5;2\n1;4;2;3\n3;5;3,5;4\n;;;\n",
        "height,a,b\n0.5,-1,-3\n2,-2,1\n3.5,-4,2\n",
        "linkage,step,first,second,height,size\nward,1,-1,-3,0.5,2\nward,2,-2,1,2,3\nward,3,-4,2,3.5,4\n",
        "-1\t-3\t0.5\n-2\t1\t2\n-4\t2\t3.5"
      })
  void oneTreeInEveryFormAlsoSavedOnWindows(String text) throws IOException {
    String windows = "\uFEFF" + text.replace("\n", "\r\n");
    assertThat(newick(text)).containsExactly(FOUR_LEAVES);
    assertThat(newick(windows)).containsExactly(FOUR_LEAVES);
    Path wide = Files.writeString(folder.resolve("wide"), windows, StandardCharsets.UTF_16LE);
    Tree tree = TreeReader.read(wide, Run.single()).get(0).value();
    assertThat(NewickWriter.write(tree)).isEqualTo(FOUR_LEAVES);
  }

  @Test
  void writesMergeTablesAndTheirLabels() throws IOException {
    Items items = Items.named(List.of("a b", " c", "\"d\"", "e"));
    Tree tree =
        Tree.ofMerges(items, new int[] {0, 1, 3}, new int[] {2, 4, 5}, new double[] {0.5, 2, 3.5});
    StringWriter scipy = new StringWriter();
    MergeTableWriter.scipy(tree, scipy);
    assertThat(scipy).hasToString("0 2 0.5 2\n1 4 2 3\n3 5 3.5 4\n");
    StringWriter hclust = new StringWriter();
    MergeTableWriter.hclust(tree, hclust);
    assertThat(hclust).hasToString("first,second,height\n-1,-3,0.5\n-2,1,2\n-4,2,3.5\n");
    Path labels = folder.resolve("labels.txt");
    OutputFile.write(labels, out -> MergeTableWriter.labels(items, out));
    assertThat(ClusteringReader.readLabels(labels, StandardCharsets.UTF_8, Run.single()))
        .containsExactly("a b", " c", "\"d\"", "e");
    Tree star = TreeReader.parse("(a,b,c);", "star", Run.single()).get(0).value();
    assertThatThrownBy(() -> MergeTableWriter.scipy(star, scipy)).hasMessageContaining("binary");
  }

  @Test
  void aCaterpillarOfAHundredThousandLeavesIsWrittenAndReadBack() {
    TreeBuilder builder = new TreeBuilder();
    int top = builder.leaf("0");
    for (int leaf = 1; leaf < 100_000; leaf++) {
      top = builder.join(top, builder.leaf(Integer.toString(leaf)));
    }
    Tree tree = builder.build();
    Tree read = TreeReader.parse(NewickWriter.write(tree), "deep", Run.single()).get(0).value();
    assertThat(Rho2.compare(tree, read).distance()).isZero();
  }

  @Test
  void aLabelPastTheLimitIsRefused() {
    assertThatThrownBy(() -> newick("(" + "x".repeat(10_001) + ",b);"))
        .hasMessageContaining("10,000");
  }

  /** The counts are those of the files' semicolons and, in the first tree, commas plus one. */
  @ParameterizedTest
  @CsvSource({
    "Bininda-emonds_2007_mammals.newick, 3, 4510",
    "Jetz_et_al_2012_Aves.sample.tree.newick, 1, 9993",
    "RAxML_bootstrap.H3, 100, 64",
    "beast_mcc.tree, 1, 15",
    "cetaceans.mb.strict-clock.mcmc.trees, 251, 22",
    "multitreeblocks.nex, 9, 8",
    "pythonidae.mb.con, 2, 33"
  })
  void publicFilesHaveTheirTreesAndLeaves(String name, int trees, int leaves) {
    List<Named<Tree>> read = TreeReader.read(SharedData.file("trees/" + name), Run.single());
    assertThat(read).hasSize(trees);
    assertThat(read.get(0).value().leafCount()).isEqualTo(leaves);
  }

  @Test
  void everyPublicTreeReadsAndSurvivesWriting() throws IOException {
    for (String kind : List.of("trees", "merges")) {
      try (Stream<Path> files = Files.list(SharedData.file(kind))) {
        files
            .filter(file -> !file.toString().matches(".*(labels.txt|classes.txt|arff|ADH.nhx)"))
            .flatMap(file -> TreeReader.read(file, Run.single()).stream())
            .forEach(TreeReaderTest::assertSurvivesWriting);
      }
    }
    assertThatThrownBy(() -> TreeReader.read(SharedData.file("trees/ADH.nhx"), Run.single()))
        .hasMessageContaining("the leaf 'ADH2' is already at line 1");
  }

  private static void assertSurvivesWriting(Named<Tree> named) {
    Tree tree = named.value();
    Tree read = TreeReader.parse(NewickWriter.write(tree), "copy", Run.single()).get(0).value();
    assertThat(read.nodeCount()).as(named.name()).isEqualTo(tree.nodeCount());
    assertThat(read.isRooted()).as(named.name()).isEqualTo(tree.isRooted());
    assertThat(leaves(read)).as(named.name()).isEqualTo(leaves(tree));
  }

  private static List<String> leaves(Tree tree) {
    return IntStream.of(tree.members(tree.root())).mapToObj(tree::label).toList();
  }

  private List<String> newick(String text) throws IOException {
    Path file = Files.writeString(folder.resolve("trees.txt"), text);
    return TreeReader.read(file, Run.single()).stream()
        .map(tree -> NewickWriter.write(tree.value()))
        .toList();
  }
}
