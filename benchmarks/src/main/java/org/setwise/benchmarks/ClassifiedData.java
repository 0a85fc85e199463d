package org.setwise.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.setwise.cli.contest.Fold;
import org.setwise.io.CsvTableReader;
import org.setwise.run.Run;
import org.setwise.table.Column;
import org.setwise.table.Dataset;
import org.setwise.table.NominalColumn;
import org.setwise.table.NumericColumn;
import org.setwise.table.Roles;
import org.setwise.table.Table;
import org.setwise.table.TextColumn;
import org.setwise.weka.ArffFiles;
import org.setwise.weka.WekaTables;
import weka.core.Instances;

/** The public and the generated data that classifiers are measured on. */
final class ClassifiedData {
  static final List<String> TEXT_SETS = List.of("r8", "webkb", "sms", "trec");

  private static final int CLUSTERS = 20;

  private ClassifiedData() {}

  /** Every ARFF file of a folder, by name. */
  static List<Instances> tables(Path folder) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.sorted().map(ClassifiedData::arff).toList();
    }
  }

  /** The class is the last nominal column. */
  static Instances arff(Path file) {
    Instances data =
        WekaTables.instances(ArffFiles.read(file, UTF_8), file.getFileName().toString());
    IntStream.range(0, data.numAttributes())
        .filter(column -> data.attribute(column).isNominal())
        .forEach(data::setClassIndex);
    return data;
  }

  static Dataset csv(Path file) {
    return Roles.DEFAULT.apply(CsvTableReader.read(file, Run.single()), true, Run.single());
  }

  /** One of the {@link #TEXT_SETS}, with its text in a string attribute. */
  static Fold text(Path folder, String name) {
    Dataset train = csv(folder.resolve(name + "-train.tsv"));
    Dataset test = csv(folder.resolve(name + "-test.tsv"));
    NominalColumn classes = test.requireClasses().recoded(train.requireClasses().labels());
    return new Fold(
        WekaTables.instances(train, name),
        WekaTables.instances(Dataset.of(test.features(), classes), name));
  }

  /** The first rows to learn from, and the rest to test on. */
  static Fold split(Instances data, int trainingRows) {
    return new Fold(
        new Instances(data, 0, trainingRows),
        new Instances(data, trainingRows, data.size() - trainingRows));
  }

  /** Classes that take turns, each a unit normal cloud around a centre drawn with this spread. */
  static Dataset clouds(int rows, int columns, int classes, double spread) {
    SplittableRandom random = new SplittableRandom(1);
    double[][] cells = new double[columns][rows];
    for (double[] column : cells) {
      double[] centres = new double[classes];
      Arrays.setAll(centres, label -> spread * random.nextGaussian());
      Arrays.setAll(column, row -> centres[row % classes] + random.nextGaussian());
    }
    return dataset(cells, classes, IntStream.range(0, rows).map(row -> row % classes).toArray());
  }

  /** 50 normal columns of three decimals; three classes follow nine of them, with noise. */
  static Dataset measurements(int rows, long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    double[][] x = new double[50][rows];
    for (double[] column : x) {
      Arrays.setAll(column, row -> Math.rint(1000 * random.nextGaussian()) / 1000);
    }
    int[] classOf = new int[rows];
    for (int row = 0; row < rows; row++) {
      double smooth = x[0][row] + x[1][row] * x[2][row] + Math.sin(2 * x[3][row]);
      double weak = (x[4][row] - x[5][row] + x[6][row] + random.nextGaussian()) / 2;
      double score = smooth + weak + (x[7][row] > 0.5 && x[8][row] < 0 ? 1.5 : 0);
      classOf[row] = score < -0.7 ? 0 : score < 1 ? 1 : 2;
    }
    return dataset(x, 3, classOf);
  }

  /**
   * 6 to 18 words of 50,000, by Zipf's law; a fifth are drawn from those of one of four classes.
   */
  static Dataset messages(int rows, long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    int[] classOf = random.ints(rows, 0, 4).toArray();
    String[] texts = new String[rows];
    for (int row = 0; row < rows; row++) {
      StringBuilder text = new StringBuilder();
      for (int left = random.nextInt(6, 19); left > 0; left--) {
        boolean isTopical = random.nextInt(5) == 0;
        int rank = (int) Math.pow(isTopical ? 1000 : 50_000, random.nextDouble());
        text.append(" w").append(isTopical ? 40 + 4 * rank + classOf[row] : rank);
      }
      texts[row] = text.toString();
    }
    return Dataset.of(Table.of(new TextColumn("text", texts)), classColumn(4, classOf));
  }

  /** Two unrelated clusterings, each of 20 clusters. */
  static Dataset clusterings(int rows) {
    return Dataset.of(Table.of(clustering("found", rows), clustering("truth", rows)));
  }

  private static NominalColumn clustering(String name, int rows) {
    return new NominalColumn(
        name, labels(CLUSTERS), new Random(name.hashCode()).ints(rows, 0, CLUSTERS).toArray());
  }

  /** Ten {@link #clouds} in 30 columns, without their classes. */
  static Dataset points(int rows) {
    return Dataset.of(clouds(rows, 30, 10, 1).features());
  }

  private static Dataset dataset(double[][] cells, int classes, int[] classOf) {
    List<Column> columns = new ArrayList<>();
    for (double[] column : cells) {
      columns.add(NumericColumn.of("x" + columns.size(), column));
    }
    return Dataset.of(new Table(columns, classOf.length), classColumn(classes, classOf));
  }

  private static NominalColumn classColumn(int classes, int[] classOf) {
    return new NominalColumn("class", labels(classes), classOf);
  }

  private static List<String> labels(int count) {
    return IntStream.range(0, count).mapToObj(label -> "c" + label).toList();
  }
}
