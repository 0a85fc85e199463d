package org.setwise.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.setwise.Program;
import org.setwise.SharedData;

/** What only a process of its own shows: pipes, the locale, a small heap and the class archive. */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "the calls are for a POSIX shell")
class LauncherIT {
  private static final String ARFF_HEADER =
      "@relation r\n@attribute x numeric\n@attribute y numeric\n@attribute class {a,b}\n@data\n";
  private static final String ARCHIVED = " picocli.CommandLine source: shared objects file";

  @TempDir Path folder;

  @Test
  void arffComesThroughAPipe() throws Exception {
    String rules = shell("setwise train \"$EXAMPLES/loans.arff\"").out();
    assertThat(rules).contains("IF ");
    for (String call : List.of("cat", "gzip -c")) {
      for (String name : List.of("-", "/dev/stdin")) {
        assertThat(shell(call + " \"$EXAMPLES/loans.arff\" | setwise train " + name).out())
            .isEqualTo(rules);
      }
    }
  }

  @Test
  void accentsWorkInTheLocaleC() throws Exception {
    Program search =
        shell(
            """
            printf 'id,text\\na,un café noir\\nb,the tea\\n' > données.csv
            LC_ALL=C setwise search données.csv --query café --format csv
            rm données.csv
            """);
    assertThat(search.out()).as(search.err()).contains("un café noir");
  }

  @ParameterizedTest
  @ValueSource(strings = {"x,y,class\n", ARFF_HEADER})
  void aFileLargerThanTheHeapIsPredictedAndOtherwiseToldASizeThatSuffices(String header)
      throws Exception {
    int rows = 1_500_000;
    write("small", header, 300);
    write("large", header, rows);
    String small = "JAVA_OPTS=-Xmx64m ";
    Program predicted =
        shell(
            "setwise train small --model model.json\n"
                + small
                + "setwise predict model.json large --format csv --out predicted.csv");
    assertThat(predicted.err()).contains("of 1,500,000 rows");
    try (Stream<String> lines = Files.lines(folder.resolve("predicted.csv"))) {
      assertThat(lines.skip(rows)).singleElement().asString().startsWith(rows + ",");
    }
    String train = "setwise train large --learner one-pass";
    String refusal = shell(small + train).err().strip();
    assertThat(refusal).matches(".* needs (\\d+) MB .* -Xmx\\1m");
    Program again = shell("JAVA_OPTS=" + refusal.substring(refusal.indexOf("-Xmx")) + " " + train);
    assertThat(again.status()).as(again.err()).isZero();
  }

  @Test
  void aDamagedClassArchiveIsMadeAgain() throws Exception {
    String call =
        "JAVA_OPTS=-Xlog:class+load:file=loaded copy/bin/setwise"
            + " compare-trees \"$EXAMPLES/karonski-palka.nwk\"";
    Program sound = shell("cp -R \"$UNPACKED\" copy; rm -rf copy/cache; " + call);
    assertThat(sound.status()).as(sound.err()).isZero();
    Path loaded = folder.resolve("loaded");
    assertThat(loaded).content().contains(ARCHIVED);
    Path archive = Path.of(shell("find \"$PWD/copy/cache\" -name '*.jsa'").out().strip());

    for (double share : new double[] {0, 0.5}) {
      byte[] whole = Files.readAllBytes(archive);
      replace(archive, Arrays.copyOf(whole, (int) (whole.length * share)));
      assertThat(shell(call)).as("cut to %s", share).isEqualTo(sound);
      assertThat(loaded).content().contains(ARCHIVED);
    }

    int length = (int) Files.size(archive);
    for (int[] range : new int[][] {{56, 60}, {length / 10, length / 2}}) {
      replace(archive, inverted(Files.readAllBytes(archive), range[0], range[1]));
      assertThat(shell(call)).as("changed from byte %d", range[0]).isEqualTo(sound);
      assertThat(loaded).content().contains(ARCHIVED);
    }
  }

  /** Java makes its archives read-only. */
  private static void replace(Path archive, byte[] content) throws IOException {
    Files.delete(archive);
    Files.write(archive, content);
  }

  private static byte[] inverted(byte[] whole, int from, int to) {
    byte[] copy = whole.clone();
    for (int at = from; at < to; at++) {
      copy[at] = (byte) ~copy[at];
    }
    return copy;
  }

  private void write(String name, String header, int rows) throws IOException {
    Random random = new Random(1);
    try (Writer out = Files.newBufferedWriter(folder.resolve(name))) {
      out.write(header);
      for (int row = 0; row < rows; row++) {
        double x = random.nextDouble();
        out.write(x + "," + random.nextInt(1000) + (x < 0.5 ? ",a\n" : ",b\n"));
      }
    }
  }

  /** The script is a file, so that its accents do not depend on this Java's locale. */
  private Program shell(String script) throws IOException, InterruptedException {
    String name = "setwise-" + System.getProperty("setwise.version");
    Files.writeString(folder.resolve("script"), script);
    ProcessBuilder process = new ProcessBuilder("sh", "script").directory(folder.toFile());
    Path unpacked = SharedData.project("cli/target/" + name + "/" + name);
    process.environment().merge("PATH", unpacked + "/bin", (path, ours) -> ours + ":" + path);
    process.environment().put("UNPACKED", unpacked.toString());
    process.environment().put("JAVA_HOME", System.getProperty("java.home"));
    process.environment().put("EXAMPLES", SharedData.project("examples").toString());
    return Program.run(process);
  }
}
