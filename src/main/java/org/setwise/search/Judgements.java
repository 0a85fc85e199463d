package org.setwise.search;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Pattern;
import org.setwise.io.TextFiles;
import org.setwise.io.text.NumberedLines;
import org.setwise.run.Run;

/**
 * Which documents are relevant to which queries.
 *
 * @param relevant by query id, the grades, all above 0, by document id; no query has none
 */
public record Judgements(Map<String, Map<String, Integer>> relevant) {
  private static final Pattern SPACE = Pattern.compile("\\s+");
  private static final Pattern GRADE = Pattern.compile("[+-]?[0-9]{1,9}");
  private static final Pattern TITLE = Pattern.compile("\\p{L}.*");

  /** A line that starts with #, or the rest of one after its fields; an id may start with # too. */
  private static final Pattern COMMENT = Pattern.compile("^#.*|^(\\S+(?:\\s+\\S+){2,3}?)\\s+#.*");

  /** Keeps only the grades above 0. */
  public Judgements {
    Map<String, Map<String, Integer>> kept = new LinkedHashMap<>();
    relevant.forEach(
        (query, grades) -> {
          Map<String, Integer> positive = new LinkedHashMap<>(grades);
          positive.values().removeIf(grade -> grade <= 0);
          if (!positive.isEmpty()) {
            kept.put(query, Collections.unmodifiableMap(positive));
          }
        });
    relevant = Collections.unmodifiableMap(kept);
  }

  /**
   * Reads TREC's qrels, whose lines are {@code query 0 document grade}. The second field may be
   * left out, the first line may be a header, and # starts a comment.
   */
  public static Judgements read(Path file, Charset encoding) {
    return TextFiles.read(file, encoding, input -> parse(new NumberedLines(input, Run.single())));
  }

  private static Judgements parse(NumberedLines lines) throws IOException {
    Map<String, Map<String, Integer>> grades = new LinkedHashMap<>();
    int width = 0;

    for (String line = lines.next(); line != null; line = lines.next()) {

      String bare = COMMENT.matcher(line.strip()).replaceFirst("$1");
      if (bare.isEmpty()) {
        continue;
      }
      String[] fields = SPACE.split(bare, -1);
      boolean first = width == 0;
      width = first ? fields.length : width;
      if (width < 3 || width > 4 || fields.length != width) {
        throw lines.error("expected 'query 0 document grade', with spaces between");
      }
      String last = fields[width - 1];
      if (first && TITLE.matcher(last).matches()) {
        continue;
      }
      if (!GRADE.matcher(last).matches()) {
        throw lines.error("the grade '" + last + "' is not a whole number");
      }
      int grade = Integer.parseInt(last);
      Integer earlier =
          grades
              .computeIfAbsent(fields[0], query -> new LinkedHashMap<>())
              .put(fields[width - 2], grade);
      if (earlier != null && earlier != grade) {
        throw lines.error("an earlier line gives this query and document the grade " + earlier);
      }
    }
    return new Judgements(grades);
  }
}
