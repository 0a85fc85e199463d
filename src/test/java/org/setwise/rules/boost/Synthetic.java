package org.setwise.rules.boost;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.setwise.rules.Predictions;
import org.setwise.rules.RuleModel;
import org.setwise.run.Run;
import org.setwise.table.Column;
import org.setwise.table.Dataset;
import org.setwise.table.NominalColumn;
import org.setwise.table.NumericColumn;
import org.setwise.table.Table;
import org.setwise.table.TextColumn;

/** Seeded columns of one length, and data sets made of them. */
public final class Synthetic {
  final Random random;
  final int rows;

  public Synthetic(long seed, int rows) {
    this.random = new Random(seed);
    this.rows = rows;
  }

  static RuleModel learn(Dataset data) {
    return BoostedLearner.learn(data, BoostOptions.DEFAULTS, Run.single());
  }

  /** The percentage right on the rows from {@code split} on, having learned from those before. */
  static double heldOut(Dataset data, int split) {
    return accuracy(learn(part(data, 0, split)), part(data, split, data.rows()));
  }

  static Dataset part(Dataset data, int from, int to) {
    return data.select(IntStream.range(from, to).toArray());
  }

  static double accuracy(RuleModel model, Dataset test) {
    Predictions predictions = model.predict(test.features(), Run.single());
    int[] classOf = test.requireClasses().codes();
    return IntStream.range(0, test.rows())
        .mapToDouble(row -> predictions.predicted(row) == classOf[row] ? 100 : 0)
        .average()
        .orElseThrow();
  }

  /** Standard normal columns named x0, x1 and so on. */
  List<NumericColumn> normals(int count) {
    List<NumericColumn> columns = new ArrayList<>();
    for (int column = 0; column < count; column++) {
      double[] values = new double[rows];
      Arrays.setAll(values, row -> random.nextGaussian());
      columns.add(NumericColumn.of("x" + column, values));
    }
    return columns;
  }

  /** Texts of up to twelve words, w0 the commonest; one in twenty is missing. */
  public TextColumn texts(String name, int vocabulary) {
    @Nullable String[] cells = new String[rows];
    for (int row = 0; row < rows; row++) {
      StringBuilder text = new StringBuilder();
      for (int left = random.nextInt(13); left > 0; left--) {
        text.append(" w").append((int) Math.pow(vocabulary + 1, random.nextDouble()) - 1);
      }
      cells[row] = random.nextInt(20) == 0 ? null : text.toString();
    }
    return new TextColumn(name, cells);
  }

  public Dataset dataset(List<? extends Column> columns, int classes, IntUnaryOperator classOfRow) {
    int[] classOf = IntStream.range(0, rows).map(classOfRow).toArray();
    return Dataset.of(new Table(columns, rows), nominal("class", classes, classOf));
  }

  static NominalColumn nominal(String name, int labels, int[] codes) {
    return new NominalColumn(
        name, IntStream.range(0, labels).mapToObj(label -> "v" + label).toList(), codes);
  }

  static boolean has(Column text, int row, String words) {
    return (text.text(row) + " ").contains(" " + words + " ");
  }

  /** Classes that take turns, each a unit normal cloud around a centre drawn with this spread. */
  Dataset clouds(int columns, int classes, double spread) {
    List<NumericColumn> normals = normals(columns);
    for (NumericColumn column : normals) {
      double[] centres = new double[classes];
      Arrays.setAll(centres, label -> spread * random.nextGaussian());
      double[] values = column.values();
      Arrays.setAll(values, row -> values[row] + centres[row % classes]);
    }
    return dataset(normals, classes, row -> row % classes);
  }

  /** Every kind of column, with gaps, and a noisy class that depends on each kind. */
  Dataset mixture(int countColumns) {
    List<NumericColumn> numbers = normals(3);
    for (int row = 0; row < rows; row += 1 + random.nextInt(12)) {
      numbers.get(1).values()[row] = Double.NaN;
    }
    NominalColumn colour = nominal("colour", 5, random.ints(rows, -1, 5).toArray());
    NominalColumn flag = nominal("flag", 2, random.ints(rows, -1, 2).toArray());
    TextColumn body = texts("body", 200);
    List<Column> columns = new ArrayList<>(numbers);
    Collections.addAll(columns, colour, flag, body);
    double[] pulls = new double[rows];
    for (int column = 0; column < countColumns; column++) {
      double[] counts = new double[rows];
      for (int row = 0; row < rows; row++) {
        counts[row] = random.nextInt(14) == 0 ? random.nextInt(-1, 4) : 0;
        pulls[row] += column < 5 ? counts[row] : 0;
      }
      counts[random.nextInt(rows)] = Double.NaN;
      columns.add(NumericColumn.of("n" + column, counts));
    }
    return dataset(
        columns,
        3,
        row -> {
          double score = numbers.get(0).value(row) + pulls[row] + random.nextGaussian() / 2;
          score += numbers.get(1).value(row) > 0 && colour.code(row) > 1 ? 2 : 0;
          score -= has(body, row, "w1") && flag.code(row) != 0 ? 2 : 0;
          return score < -0.3 ? 0 : score < 1 ? 1 : 2;
        });
  }

  int[] permutation() {
    List<Integer> order = new ArrayList<>(IntStream.range(0, rows).boxed().toList());
    Collections.shuffle(order, random);
    return order.stream().mapToInt(Integer::intValue).toArray();
  }
}
