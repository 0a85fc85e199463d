package org.setwise.io;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.setwise.hypergraph.Named;
import org.setwise.hypergraph.Tree;
import org.setwise.run.InputException;
import org.setwise.run.Run;
import org.setwise.table.ResultTable;
import org.setwise.table.Roles;
import org.setwise.table.Table;

/**
 * Any damaged table, tree or clustering gives a result, or an input error that names the file. For
 * a long run, set {@code -Dsetwise.fuzz.seconds}.
 */
class FileFuzzTest {
  private static final int QUICK_ROUNDS = 2000;

  private static final List<String> PIECES =
      List.of(
          "(",
          ")",
          ",",
          ":",
          ";",
          "'",
          "\"",
          "\\",
          "[",
          "]",
          "=",
          "#",
          "# ",
          ">",
          "|",
          " ",
          "\t",
          "\n",
          "\r",
          "\0",
          "\uFEFF",
          "\u2003",
          "\u001f",
          "é",
          "-",
          "0",
          "1",
          "-1",
          "1e999",
          ".5",
          "9999999999",
          "NA",
          "id",
          "cluster",
          "end;",
          "tree ",
          "translate ");

  @TempDir private Path folder = Path.of("");

  @Test
  void tables() throws IOException {
    fuzz(
        List.of(
            "name,size,day\nAda,1.5,2026-01-31\n\"Lee, B\",NA,\nKim,12%,2026-02-01\n",
            "Title\n\n;a;b\n0;1.234,5;x\n1;7;'=y\n2;;x\n",
            "a\tb\r\n007\t\"two\nlines\"\r\n1\t1e5\r\n"),
        (file, random) -> {
          Table table = CsvTableReader.read(file, Run.single());
          assertThat(ResultTable.of(table).rows()).hasSize(table.rows());
        });
  }

  @Test
  void trees() throws IOException {
    fuzz(
        List.of(
            "[&R] ((a:1,'b''s':2.5e-1)90:1[&&NHX:S=x],(c,d,e));\n(a,(b,c));",
            "#NEXUS\nbegin taxa; taxlabels a b c; end;\nbegin trees; translate 1 a, 2 'b', 3 c;\n"
                + "tree t = [&U] ((1,2),3);\nend;",
            "0 2 0.5 2\n1 4 2 3\n3 5 3.5 4\n",
            "\"\",\"X1\",\"X2\",\"height\"\n\"1\",-1,-3,0.5\n\"2\",-2,1,2\n\"3\",-4,2,3.5\n"),
        (file, random) -> {
          TreeFormat format =
              random.nextInt(4) > 0 ? TreeFormat.AUTO : pick(TreeFormat.values(), random);
          for (Named<Tree> read : TreeReader.read(file, format, CsvOptions.DEFAULT, Run.single())) {
            String text = NewickWriter.write(read.value());
            Tree again = TreeReader.parse(text, "written", Run.single()).get(0).value();
            assertThat(NewickWriter.write(again)).isEqualTo(text);
          }
        });
  }

  @Test
  void clusterings() throws IOException {
    fuzz(
        List.of(
            "# comment\n0 1 2 3\n3 4\n5\n",
            "x\n0\n1\n\n1\n",
            "item,cluster\na,1\nb,1\nb,2\n",
            ",name,km,ward\n0,a,1,x\n1,b,,y\n2,c,2,y\n",
            "km\tward\na\t1\t1\nb\t1\t2\nc\t2\t2\n"),
        (file, random) -> {
          ClusteringFormat format =
              random.nextBoolean()
                  ? ClusteringFormat.AUTO
                  : pick(ClusteringFormat.values(), random);
          assertThat(
                  ClusteringReader.read(
                      file, format, CsvOptions.DEFAULT, Roles.DEFAULT, Run.single()))
              .isNotEmpty()
              .allMatch(read -> read.value().items().size() > 0);
        });
  }

  private void fuzz(List<String> seeds, BiConsumer<Path, Random> reader) throws IOException {
    long end = System.nanoTime() + Long.getLong("setwise.fuzz.seconds", 0) * 1_000_000_000L;
    Random random = new Random(1);
    int refused = 0;
    int round = 0;
    for (; round < QUICK_ROUNDS || System.nanoTime() < end; round++) {
      String text = damage(seeds.get(round % seeds.size()), random);
      Path file = folder.resolve(pick(new String[] {"in.txt", "in.csv", "in.cnl", "in"}, random));
      Files.deleteIfExists(file);
      Files.writeString(file, text);
      try {
        reader.accept(file, random);
      } catch (InputException e) {
        assertThat(e).as(text).hasMessageContaining(file.toString());
        refused++;
      } catch (RuntimeException | AssertionError e) {
        throw new AssertionError(file.getFileName() + " holding <" + text + ">", e);
      }
    }
    assertThat(refused).isBetween(round / 20, round - round / 20);
  }

  private static String damage(String seed, Random random) {
    StringBuilder text = new StringBuilder(seed);
    for (int edits = 1 + random.nextInt(1 + random.nextInt(8)); edits > 0; edits--) {
      int from = random.nextInt(text.length() + 1);
      int to = Math.min(text.length(), from + random.nextInt(random.nextInt(8) == 0 ? 60 : 3));
      switch (random.nextInt(4)) {
        case 0 -> text.delete(from, to);
        case 1 -> text.insert(from, text.substring(from, to));
        default -> text.replace(from, to, PIECES.get(random.nextInt(PIECES.size())));
      }
    }
    return text.toString();
  }

  private static <T> T pick(T[] choices, Random random) {
    return choices[random.nextInt(choices.length)];
  }
}
