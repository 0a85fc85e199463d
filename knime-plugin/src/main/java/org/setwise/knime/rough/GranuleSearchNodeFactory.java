package org.setwise.knime.rough;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.knime.core.data.DataColumnSpec;
import org.knime.core.data.DataTableSpec;
import org.knime.core.node.BufferedDataTable;
import org.knime.core.node.NodeFactory.NodeType;
import org.knime.core.node.port.PortObjectSpec;
import org.knime.node.DefaultModel.ConfigureInput;
import org.knime.node.DefaultNode;
import org.knime.node.DefaultNodeFactory;
import org.knime.node.parameters.NodeParameters;
import org.knime.node.parameters.NodeParametersInput;
import org.knime.node.parameters.Widget;
import org.knime.node.parameters.array.ArrayWidget;
import org.knime.node.parameters.widget.choices.ChoicesProvider;
import org.knime.node.parameters.widget.choices.ValueSwitchWidget;
import org.knime.node.parameters.widget.choices.filter.ColumnFilter;
import org.knime.node.parameters.widget.choices.filter.ColumnFilterWidget;
import org.knime.node.parameters.widget.choices.util.ColumnSelectionUtil;
import org.setwise.analysis.DocumentSearch;
import org.setwise.analysis.SearchOptions;
import org.setwise.knime.Cells;
import org.setwise.knime.ColumnChoice;
import org.setwise.knime.Features;
import org.setwise.knime.Input;
import org.setwise.knime.Job;
import org.setwise.knime.Results;
import org.setwise.knime.SetwiseParameters;
import org.setwise.options.OptionException;
import org.setwise.options.Settings;
import org.setwise.rough.ColumnSettings;
import org.setwise.rough.Direction;
import org.setwise.search.Language;
import org.setwise.search.NamedQuery;
import org.setwise.table.Dataset;
import org.setwise.table.Field;
import org.setwise.table.Roles;

/** The Granule Search node, over {@link DocumentSearch}. */
public final class GranuleSearchNodeFactory extends DefaultNodeFactory {
  public GranuleSearchNodeFactory() {
    super(
        DefaultNode.create()
            .name("Granule Search")
            .icon("/icons/search.png")
            .shortDescription("Ranks documents for a query, with those that say it in other words.")
            .fullDescription(
                """
                <p>Ranks the rows by BM25, and lets each match bring in the documents most like it,
                which need not hold any word of the query. With criteria such as a year or a rating,
                it can bring in only the better ones.</p>
                <p>A document whose title is the query comes first. Its title is in the searched
                column called "title", or else is its first line or sentence. The excerpt shows the
                passage that matched.</p>
                <p>Type one query, or add the optional input port for a table of them.</p>
                """)
            .sinceVersion(5, 8, 0)
            .dynamicPorts(
                ports ->
                    ports
                        .addInputPortGroup(
                            "Documents",
                            port ->
                                port.name("Documents")
                                    .description("A document in each row.")
                                    .fixed(BufferedDataTable.TYPE))
                        .addInputPortGroup(
                            "Queries",
                            port ->
                                port.name("Queries")
                                    .description("A query in each row, named by its row id.")
                                    .optional()
                                    .supportedTypes(BufferedDataTable.TYPE))
                        .addOutputPortGroup(
                            "Hits",
                            port ->
                                port.name("Hits")
                                    .description("Each query's best documents, by row id.")
                                    .fixed(BufferedDataTable.TYPE)))
            .model(model -> SetwiseParameters.model(model, Parameters.class))
            .nodeType(NodeType.Manipulator)
            .keywords("BM25", "retrieval", "query expansion", "text"));
  }

  static final class Parameters extends SetwiseParameters {

    /** The string columns of the table of queries. */
    static final class QueryColumns extends ColumnChoice.Strings {
      @Override
      public List<DataColumnSpec> columnChoices(NodeParametersInput input) {
        boolean hasPort = input.getInPortSpecs().length > 1;
        return hasPort
            ? ColumnSelectionUtil.getFilteredColumns(input, 1, this::isIncluded)
            : List.of();
      }
    }

    /** A column that makes a document better or worse. */
    static final class Criterion implements NodeParameters {
      @Widget(title = "Column", description = "A column of numbers or dates.")
      @ChoicesProvider(ColumnChoice.Numeric.class)
      String column = "";

      @Widget(title = "Better is", description = "Which values make a document the better one.")
      @ValueSwitchWidget
      Direction better = Direction.MORE;
    }

    @Widget(title = "Text columns", description = "The columns to search.")
    @ColumnFilterWidget(choicesProvider = ColumnChoice.Strings.class)
    ColumnFilter columns = new ColumnFilter().withIncludeUnknownColumns();

    @Widget(
        title = "Query",
        description = "The words to search for, unless there is a table of queries.")
    String query = "";

    @Widget(
        title = "Query column",
        description = "The column of the table of queries; by default its first of strings.")
    @ChoicesProvider(QueryColumns.class)
    Optional<String> queryColumn = Optional.empty();

    @Widget(title = "Hits", description = "The most documents for a query.")
    int top = Settings.NONE.get(SearchOptions.TOP);

    @Widget(
        title = "Language",
        description =
            "The language whose stems and stop words are used. Auto tells it from the documents.")
    Language language = Settings.NONE.get(SearchOptions.LANGUAGE);

    @Widget(
        title = "Bring in similar documents",
        description = "Without this the ranking is plain BM25.")
    boolean expand = Settings.NONE.get(SearchOptions.EXPAND) == SearchOptions.Expand.SU;

    @Widget(
        title = "Neighbours",
        description = "How many of its nearest documents each document is like.",
        advanced = true)
    int neighbours = Settings.NONE.get(SearchOptions.NEIGHBOURS);

    @Widget(
        title = "Lucene syntax",
        description =
            "Reads quotes, AND, OR, +, - and wildcards in a query as operators. Every hit has the required words, and none of the barred ones.",
        advanced = true)
    boolean syntax = Settings.NONE.get(SearchOptions.SYNTAX);

    @Widget(
        title = "Criteria",
        description = "The columns that make one document better than another.",
        advanced = true)
    @ArrayWidget(addButtonText = "Add a criterion", elementTitle = "Criterion")
    Criterion[] criteria = {};

    @Widget(
        title = "Part of the granule",
        description = "Which of the similar documents a match brings in, by the criteria.",
        advanced = true)
    Parts parts = Parts.WHOLE_GRANULE;

    Parameters() {}

    Parameters(NodeParametersInput input) {
      columns = Features.guess(new ColumnChoice.Strings(), input);
    }

    @Override
    protected Settings settings() {
      Map<String, Direction> directions = new HashMap<>();
      Stream.of(criteria).forEach(criterion -> directions.put(criterion.column, criterion.better));
      return Settings.NONE
          .with(SearchOptions.LANGUAGE, language)
          .with(SearchOptions.SYNTAX, syntax)
          .with(SearchOptions.TOP, top)
          .with(SearchOptions.EXPAND, expand ? SearchOptions.Expand.SU : SearchOptions.Expand.NONE)
          .with(SearchOptions.NEIGHBOURS, neighbours)
          .with(ColumnSettings.BETTER, directions)
          .with(SearchOptions.ASK, parts.parts());
    }

    @Override
    protected void check() {
      options(List.of());
    }

    @Override
    protected List<PortObjectSpec> outputs(ConfigureInput input) {
      DataTableSpec[] specs = input.getInTableSpecs();
      fields(specs[0]);
      if (specs.length > 1) {
        queryField(specs[1]);
      } else {
        OptionException.check(
            !query.isBlank(), "type a query in the node's dialog, or add a table of queries");
      }
      return List.of(Results.spec(DocumentSearch.columns(options(List.of()))));
    }

    @Override
    protected void run(Job job) {
      Input input = job.table(0);
      List<NamedQuery> queries = NamedQuery.numbered(List.of(query));
      if (job.inputCount() > 1) {
        Field text = queryField(job.table(1).spec());
        queries = NamedQuery.of(job.table(1).dataset(List.of(text)), text.name());
      }
      Dataset documents = input.dataset(fields(input.spec()));
      job.put(
          0,
          DocumentSearch.of(documents, options(texts(input.spec())), job.run())
              .hits(queries, job.run()));
    }

    private List<String> texts(DataTableSpec spec) {
      return Features.of(new ColumnChoice.Strings(), columns, spec).schema().names();
    }

    private List<Field> fields(DataTableSpec spec) {
      return Stream.concat(
              texts(spec).stream().map(Field::text),
              Stream.of(criteria)
                  .map(
                      criterion ->
                          Cells.field(
                              new ColumnChoice.Numeric().one(criterion.column, "criterion", spec)))
                  .distinct())
          .toList();
    }

    private Field queryField(DataTableSpec spec) {
      ColumnChoice strings = new QueryColumns();
      String name =
          queryColumn.orElseGet(
              () ->
                  spec.stream()
                      .filter(strings::isIncluded)
                      .map(DataColumnSpec::getName)
                      .findFirst()
                      .orElse(""));
      return Field.text(strings.one(name, "query column", spec).getName());
    }

    private SearchOptions options(List<String> texts) {
      return SearchOptions.of(settings().with(Roles.TEXT, texts));
    }
  }
}
