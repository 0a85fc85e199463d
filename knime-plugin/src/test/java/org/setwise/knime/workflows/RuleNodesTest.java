package org.setwise.knime.workflows;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.file.Files;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.knime.core.data.DataTableSpec;
import org.knime.core.data.DataType;
import org.knime.core.data.date.DateAndTimeCell;
import org.knime.core.data.def.BooleanCell;
import org.knime.core.data.def.BooleanCell.BooleanCellFactory;
import org.knime.core.data.def.DefaultRow;
import org.knime.core.data.time.localdate.LocalDateValue;

final class RuleNodesTest extends InWorkflow {
  private static final String MODEL = Workflow.SCRATCH.resolve("model.json").toString();

  /** KNIME's core has the interface for dates; its cells come with another extension. */
  static final class Day extends DateAndTimeCell implements LocalDateValue {
    private static final long serialVersionUID = 1;

    private final LocalDate date;

    Day(LocalDate date) {
      super(date.getYear(), date.getMonthValue() - 1, date.getDayOfMonth());
      this.date = date;
    }

    @Override
    public LocalDate getLocalDate() {
      return date;
    }
  }

  @Test
  void theFirstWorkflowOfTheManualGivesItsTables() throws Exception {
    Node.Port loans = workflow.add("ExampleData").port(0);
    Node learner = workflow.add("rules.RuleLearner", loans);
    Rows predictions =
        workflow.add("rules.RulePredictor", learner.port(0), loans).execute().rows(0);
    String manual = Files.readString(Workflow.EXAMPLES.resolveSibling("docs/knime.md"));
    for (Map<String, Object> rule : learner.rows(1).cells().subList(0, 2)) {
      assertThat(manual)
          .contains(printed(rule, "class", "rule", "strength", "support", "precision"));
    }
    for (String id : List.of("L01", "L04")) {
      Map<String, Object> loan = predictions.cells().get(predictions.keys().indexOf(id));
      assertThat(manual).contains(id + " " + printed(loan, "class", "predicted", "probability"));
    }
  }

  @Test
  void boostedRulesAndPredictionsAreThoseOfTheCommandLine() throws Exception {
    Node.Port loans = example("loans.csv");
    Node learner = workflow.add("rules.RuleLearner", loans).set("maxRules", 6);
    Node predictor =
        workflow.add("rules.RulePredictor", learner.port(0), loans).set("explain", true).execute();
    learner
        .rows(1)
        .assertHolds(CommandLine.run("train", "loans.csv", "--model", MODEL, "--max-rules", "6"));
    predictor
        .rows(0)
        .assertHolds(
            CommandLine.run("predict", MODEL, "loans.csv", "--explain", "--class", "none"));
  }

  @Test
  void thePapersRulesClassifyNewRowsAsOnTheCommandLine() throws Exception {
    Node learner =
        workflow.add("rules.RuleLearner", example("keywords.csv")).set("learner", "AS_PUBLISHED");
    Node predictor =
        workflow.add("rules.RulePredictor", learner.port(0), example("keywords-new.csv")).execute();
    learner
        .rows(1)
        .assertHolds(
            CommandLine.run(
                "train", "keywords.csv", "--model", MODEL, "--learner", "as-published"));
    predictor
        .rows(0)
        .assertHolds(CommandLine.run("predict", MODEL, "keywords-new.csv", "--class", "none"));
  }

  @Test
  void freeTextIsSplitIntoWordsAsOnTheCommandLine() throws Exception {
    Node learner =
        workflow
            .add("rules.RuleLearner", example("notes.csv"))
            .set("classColumn", "rating")
            .set("learner", "ONE_PASS")
            .execute();
    learner
        .rows(1)
        .assertHolds(
            CommandLine.run(
                "train",
                "notes.csv",
                "--model",
                MODEL,
                "--learner",
                "one-pass",
                "--class",
                "rating"));
    assertThat(learner.rows(1).column("rule")).anyMatch(rule -> rule.toString().contains("dough"));
  }

  @Test
  void predictorKnowsItsColumnsBeforeTheLearnerRuns() throws Exception {
    Node.Port loans = example("loans.csv");
    loans.node().execute();
    Node predictor =
        workflow.add(
            "rules.RulePredictor", workflow.add("rules.RuleLearner", loans).port(0), loans);
    assertThat(predictor.spec(0).getColumnNames()).contains("income", "predicted", "p(repaid)");
    predictor.execute();
  }

  @Test
  void predictorNamesAColumnThatTheRulesNeed() throws Exception {
    Node learner =
        workflow
            .add("rules.RuleLearner", example("keywords.csv"))
            .set("learner", "AS_PUBLISHED")
            .execute();
    Node predictor = workflow.add("rules.RulePredictor", learner.port(0), example("loans.csv"));
    assertThat(predictor.isReady()).isFalse();
    assertThat(predictor.message()).contains("'v1' is not in the input table");
  }

  @Test
  void predictorWarnsOfAColumnThatIsWhollyBlank() throws Exception {
    Node learner =
        workflow
            .add("rules.RuleLearner", workflow.table("id,x,y,class\nr1,1,1,low\nr2,5,5,high\n"))
            .set("learner", "ONE_PASS");
    Node.Port blank = workflow.table("id,x,y\nr1,,1\nr2,,5\n");
    Node predictor = workflow.add("rules.RulePredictor", learner.port(0), blank).execute();
    assertThat(predictor.message()).contains("1 column that is blank in every row");
  }

  @Test
  void predictorKeepsIdsAndOrderAcrossBatches() throws Exception {
    StringBuilder csv = new StringBuilder("id,x,class\n");
    new Random(1)
        .ints(70_000, 0, 2)
        .forEach(x -> csv.append("r" + csv.length() + "," + x + (x == 0 ? ",low\n" : ",high\n")));
    Node.Port table = workflow.table(csv.toString());
    Node learner = workflow.add("rules.RuleLearner", table).set("learner", "ONE_PASS");
    Rows rows = workflow.add("rules.RulePredictor", learner.port(0), table).execute().rows(0);
    assertThat(rows.column("predicted")).hasSize(70_000).isEqualTo(rows.column("class"));
    assertThat(rows.keys()).isEqualTo(table.node().rows(0).keys());
  }

  @Test
  void datesAreComparedAsDatesAndBooleansAreCategories() throws Exception {
    DataTableSpec spec =
        new DataTableSpec(
            new String[] {"day", "late"},
            new DataType[] {DataType.getType(Day.class), BooleanCell.TYPE});
    List<DefaultRow> rows =
        IntStream.range(0, 60)
            .mapToObj(
                day ->
                    new DefaultRow(
                        "r" + day,
                        new Day(LocalDate.of(2024, 1, 1).plusDays(day)),
                        BooleanCellFactory.create(day >= 31)))
            .toList();
    Rows rules = workflow.add("rules.RuleLearner", workflow.table(spec, rows)).execute().rows(1);
    assertThat(rules.column("rule").get(0).toString()).matches("day (<=|>) 2024-01-31");
    assertThat(rules.column("class")).isSubsetOf("true", "false");
  }

  @Test
  void measurementsAreRefusedAsAClass() throws Exception {
    Node learner =
        workflow.add("rules.RuleLearner", example("cafes.csv")).set("classColumn", "spend");
    assertThat(learner.failure()).contains("'spend' holds measurements").doesNotContain("--");
  }

  @Test
  void neighboursAreThoseOfTheCommandLine() throws Exception {
    Node node =
        workflow
            .add("rules.MultisetNeighbours", example("loans.csv"))
            .set("neighbours", 3)
            .set("explain", true)
            .execute();
    node.rows(0).assertHolds(CommandLine.run("neighbours", "loans.csv", "-k", "3", "--explain"));
  }

  @Test
  void neighboursOfQueriesTakeGroupsAndWeights() throws Exception {
    Node node =
        workflow
            .add("rules.MultisetNeighbours", example("keywords.csv"))
            .withOptionalInput("Queries", example("keywords-new.csv"))
            .set("perturbation", "BRAY_CURTIS")
            .set("aggregation", "WEIGHTED_MEAN")
            .set("groups", List.of(Map.of("name", "first", "columns", List.of("v1", "v2", "v3"))))
            .set("weights", List.of(Map.of("name", "first", "weight", 3)))
            .execute();
    node.rows(0)
        .assertHolds(
            CommandLine.run(
                "neighbours",
                "keywords.csv",
                "--queries",
                "keywords-new.csv",
                "--measure",
                "bray-curtis",
                "--aggregation",
                "weighted-mean",
                "--multiset",
                "first=v1,v2,v3",
                "--weight",
                "first=3"));
  }

  /** A row of a Markdown table, with numbers to three decimals. */
  private static String printed(Map<String, Object> row, String... columns) {
    return Stream.of(columns)
        .map(row::get)
        .map(cell -> cell instanceof Double number ? rounded(number) : cell.toString())
        .collect(joining(" | ", "| ", " |"));
  }

  private static String rounded(double number) {
    return BigDecimal.valueOf(number)
        .setScale(3, RoundingMode.HALF_UP)
        .stripTrailingZeros()
        .toPlainString();
  }
}
