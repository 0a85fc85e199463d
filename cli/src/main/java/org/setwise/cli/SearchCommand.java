package org.setwise.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.setwise.analysis.DocumentSearch;
import org.setwise.analysis.SearchEvaluation;
import org.setwise.analysis.SearchOptions;
import org.setwise.analysis.SearchOptions.Expand;
import org.setwise.io.ColumnTypes;
import org.setwise.io.InputFile;
import org.setwise.io.OutputFile;
import org.setwise.io.TextFiles;
import org.setwise.options.OptionException;
import org.setwise.rough.Direction;
import org.setwise.rough.Part;
import org.setwise.run.InputException;
import org.setwise.run.Run;
import org.setwise.search.DocumentFolder;
import org.setwise.search.Effectiveness;
import org.setwise.search.Judgements;
import org.setwise.search.Language;
import org.setwise.search.NamedQuery;
import org.setwise.table.Column;
import org.setwise.table.Dataset;
import org.setwise.table.Field;
import org.setwise.table.Identifiers;
import org.setwise.table.ResultTable;
import org.setwise.table.Table;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code setwise search}. */
@Command(
    name = "search",
    description = "Rank documents for a query, and expand the matches through their granules.",
    footer = "Example:%n  setwise search examples/notes.csv --query \"why is my bread dense?\"")
final class SearchCommand extends SetwiseCommand {
  private static final SearchOptions DEFAULTS = SearchOptions.DEFAULTS;

  /** A file of queries with another ending has one on each line, commas and all. */
  private static final Set<String> TABLE_ENDINGS =
      Set.of("csv", "tsv", "xlsx", "json", "jsonl", "ndjson");

  /** What test collections call their documents' ids, besides names that end in the word "id". */
  private static final Pattern DOCUMENT_ID = Pattern.compile("(?i)docid|docno|pid");

  @Parameters(
      paramLabel = "DOCUMENTS",
      description = "A folder of text files, or a table in any format; --text picks its columns.")
  private Path documents = Path.of("");

  @Option(names = "--query", paramLabel = "TEXT", description = "What to look for; repeatable.")
  private List<String> typed = new ArrayList<>();

  @Option(
      names = "--queries",
      paramLabel = "FILE",
      description =
          "A table with the columns id and text, such as BEIR's queries.jsonl, or a .txt file with a query a line.")
  private @Nullable Path queryFile;

  @Option(
      names = "--top",
      paramLabel = "N",
      description = "Hits for each query (default: 10, and 1000 in a TREC run).")
  private @Nullable Integer top;

  @Option(
      names = "--index",
      paramLabel = "DIR",
      description = "Keep the index in this folder; it is built again when stale.")
  private @Nullable Path indexFolder;

  @Option(
      names = "--expand",
      paramLabel = "HOW",
      description = "su (the default), or none for plain BM25.")
  private Expand expand = DEFAULTS.expand();

  @Option(
      names = "--neighbours",
      paramLabel = "K",
      description = "Nearest documents that each is tolerant of (default: ${DEFAULT-VALUE}).")
  private int neighbours = DEFAULTS.neighbours();

  @Option(
      names = "--language",
      paramLabel = "NAME",
      description = "For stems and stop words: english, french, german... or none (default: auto).")
  private Language language = DEFAULTS.language();

  @Option(
      names = "--syntax",
      description = "Read queries in Lucene's syntax: \"a phrase\", +must, -never, OR, wild*.")
  private boolean syntax;

  @Option(
      names = "--better",
      paramLabel = "COLUMN=WAY",
      mapFallbackValue = "more",
      description = "A numeric criterion, and whether more or less is better; repeatable.")
  private Map<String, Direction> criteria = new LinkedHashMap<>();

  @Option(
      names = "--ask",
      split = ",",
      paramLabel = "PART",
      description = "Bring in only what is better, worse or the same: better,same for two.")
  private List<Part> parts = new ArrayList<>();

  @Option(
      names = "--qrels",
      paramLabel = "FILE",
      description = "Judgements: print MAP, nDCG@10 and recall@100 with and without expansion.")
  private @Nullable Path qrels;

  @Option(names = "--trec", paramLabel = "FILE", description = "Also write a TREC run here.")
  private @Nullable Path trecFile;

  @Mixin private DataOptions data = new DataOptions();

  @Override
  void execute(Run run) {
    OptionException.check(
        typed.isEmpty() != (queryFile == null), "give either --query TEXT or --queries FILE");
    OptionException.check(
        qrels == null || expand == Expand.SU,
        "--qrels judges the search with and without expansion, so leave out --expand none");
    SearchOptions options = options();
    List<NamedQuery> queries =
        queryFile == null ? NamedQuery.numbered(typed) : readQueries(queryFile, run);
    Judgements judgements = qrels == null ? null : Judgements.read(qrels, data.csv().encoding());
    Dataset read =
        Files.isDirectory(documents)
            ? DocumentFolder.read(documents, data.csv().encoding(), run)
            : readTable(run);
    DocumentSearch search =
        indexFolder == null
            ? DocumentSearch.of(read, options, run)
            : DocumentSearch.stored(read, options, indexFolder, run);
    ResultTable result =
        judgements == null
            ? search.hits(queries, run)
            : SearchEvaluation.run(search, queries, judgements, run);
    if (trecFile != null) {
      int depth = Objects.requireNonNullElse(top, Effectiveness.DEPTH);
      OutputFile.write(trecFile, out -> search.writeTrecRun(queries, depth, out, run));
    }
    emit(result);
  }

  private SearchOptions options() {
    Map<String, Field.Kind> named = data.types().named();
    return new SearchOptions(
        named.keySet().stream().filter(name -> named.get(name) == Field.Kind.TEXT).toList(),
        language,
        syntax,
        Objects.requireNonNullElse(top, DEFAULTS.top()),
        expand,
        neighbours,
        criteria,
        Set.copyOf(parts));
  }

  /** Judgements of a column such as doc_id would meet row numbers, and score the wrong rows. */
  private Dataset readTable(Run run) {
    Dataset read = data.readWithIdentifiers(documents, run);
    if (read.ids() == null && data.roles().idColumn() == null) {
      for (Column column : read.features().columns()) {
        if ((Identifiers.hasIdName(column.name()) || DOCUMENT_ID.matcher(column.name()).matches())
            && column.asNominal().labels().size() == read.rows()) {
          run.note("the ids are in column '" + column.name() + "' (change it with --id)");
          return new Dataset(read.features(), null, column);
        }
      }
    }
    return read;
  }

  private List<NamedQuery> readQueries(Path path, Run run) {
    try (InputFile file = data.open(path)) {
      if (!TABLE_ENDINGS.contains(TextFiles.extension(path)) && !file.isArff() && !file.isJson()) {
        return NamedQuery.readLines(file);
      }
      Map<String, Field.Kind> asWritten = new HashMap<>();
      NamedQuery.ID_NAMES.forEach(name -> asWritten.put(name, Field.Kind.TEXT));
      NamedQuery.TEXT_NAMES.forEach(name -> asWritten.put(name, Field.Kind.TEXT));
      Table table = data.table(file, new ColumnTypes(Map.of(), asWritten, List.of(), null), run);
      return InputException.within(path, () -> NamedQuery.of(table));
    }
  }
}
