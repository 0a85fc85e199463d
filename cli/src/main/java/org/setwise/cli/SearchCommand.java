package org.setwise.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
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
import org.setwise.analysis.Task;
import org.setwise.io.ColumnTypes;
import org.setwise.io.InputFile;
import org.setwise.io.OutputFile;
import org.setwise.io.TextFiles;
import org.setwise.options.OptionException;
import org.setwise.options.Settings;
import org.setwise.run.InputException;
import org.setwise.run.Run;
import org.setwise.search.DocumentFolder;
import org.setwise.search.Effectiveness;
import org.setwise.search.Judgements;
import org.setwise.search.NamedQuery;
import org.setwise.table.Column;
import org.setwise.table.Dataset;
import org.setwise.table.Field;
import org.setwise.table.Identifiers;
import org.setwise.table.ResultTable;
import org.setwise.table.Table;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code setwise search}. */
@Command(
    name = "search",
    description = "Rank documents for a query, and expand the matches through their granules.",
    footer =
        "A TREC run has 1,000 hits a query unless --top says otherwise.%n%nExample:%n  setwise search examples/notes.csv --query \"why is my bread dense?\"")
final class SearchCommand extends SetwiseCommand {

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
      names = "--index",
      paramLabel = "DIR",
      description = "Keep the index in this folder; it is built again when stale.")
  private @Nullable Path indexFolder;

  @Option(
      names = "--qrels",
      paramLabel = "FILE",
      description = "Judgements: print MAP, nDCG@10 and recall@100 with and without expansion.")
  private @Nullable Path qrels;

  @Option(names = "--trec", paramLabel = "FILE", description = "Also write a TREC run here.")
  private @Nullable Path trecFile;

  SearchCommand() {
    super(Task.SEARCH.options(), DataFiles.OPTIONS);
  }

  @Override
  void execute(Settings settings, Run run) {
    DataFiles data = new DataFiles(settings);
    OptionException.check(
        typed.isEmpty() != (queryFile == null), "give either --query TEXT or --queries FILE");
    SearchOptions options = SearchOptions.of(settings);
    OptionException.check(
        qrels == null || options.expand() == Expand.SU,
        "--qrels judges the search with and without expansion, so leave out --expand none");
    List<NamedQuery> queries =
        queryFile == null ? NamedQuery.numbered(typed) : readQueries(data, queryFile, run);
    Judgements judgements = qrels == null ? null : Judgements.read(qrels, data.csv().encoding());
    Dataset read =
        Files.isDirectory(documents)
            ? DocumentFolder.read(documents, data.csv().encoding(), run)
            : readTable(data, run);
    DocumentSearch search =
        indexFolder == null
            ? DocumentSearch.of(read, options, run)
            : DocumentSearch.stored(read, options, indexFolder, run);
    ResultTable result =
        judgements == null
            ? search.hits(queries, run)
            : SearchEvaluation.run(search, queries, judgements, run);
    if (trecFile != null) {
      int depth = Objects.requireNonNullElse(settings.find(SearchOptions.TOP), Effectiveness.DEPTH);
      OutputFile.write(trecFile, out -> search.writeTrecRun(queries, depth, out, run));
    }
    emit(result);
  }

  /** Judgements of a column such as doc_id would meet row numbers, and score the wrong rows. */
  private Dataset readTable(DataFiles data, Run run) {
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

  private static List<NamedQuery> readQueries(DataFiles data, Path path, Run run) {
    try (InputFile file = data.open(path)) {
      if (!TABLE_ENDINGS.contains(TextFiles.extension(path))
          && !file.isArff()
          && !file.isTableFormat()) {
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
