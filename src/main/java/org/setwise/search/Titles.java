package org.setwise.search;

import java.text.Normalizer;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.setwise.run.Run;

/** The documents' titles. One that has none is known by its first line or sentence. */
final class Titles {
  private static final int LONGEST_OPENING = 300;

  /** From the first letter or digit, as much of the line as a title could fill. */
  private static final Pattern FIRST_LINE =
      Pattern.compile("[\\p{L}\\p{N}].{0," + LONGEST_OPENING + "}");

  /** A stop after one or two letters is likelier to end an initial or "Dr" than a sentence. */
  private static final Pattern SENTENCE_END = Pattern.compile("[.?!](?<=\\S{4}| .)\\s");

  /** So many characters of an opening are scored, as a long sentence leaves its subject. */
  private static final int SCORED_OPENING = 80;

  private final List<String> given;
  private final List<String> texts;
  private final WordIndex index;
  private final WordPostings postings;

  /** The hash of each name's {@link #key} in the high half and its row in the low, ascending. */
  private final long[] hashes;

  /** The titles that are given may be blank. */
  Titles(List<String> given, WordIndex documents, Run run) {
    this.given = List.copyOf(given);
    texts = documents.texts;
    long[][] ofRows = new long[texts.size()][];
    String[] scored = new String[texts.size()];
    run.forEach(
        scored.length,
        row -> {
          List<String> names = names(row);
          ofRows[row] = names.stream().mapToLong(name -> hash(key(name), row)).toArray();
          String title = names.get(0);
          boolean cut = title.length() > SCORED_OPENING && given.get(row).isBlank();
          scored[row] = cut ? title.substring(0, SCORED_OPENING) : title;
        });
    hashes = Arrays.stream(ofRows).flatMapToLong(Arrays::stream).sorted().toArray();
    index = WordIndex.build(List.of(scored), documents.language(), run);
    postings = new WordPostings(index, run);
  }

  /** Each title's BM25 score among the titles. */
  float[] scores(TextQuery query) {
    float[] scores = new float[texts.size()];
    query.clauses().forEach(part -> ScoringClause.of(part, index, postings).addTo(scores));
    return scores;
  }

  /** The documents whose title is the query, letter case and punctuation aside. */
  IntStream equalTo(TextQuery query) {
    String key = key(query.text);
    int found = Arrays.binarySearch(hashes, hash(key, 0));
    return Arrays.stream(hashes, found < 0 ? ~found : found, hashes.length)
        .takeWhile(hash -> hash < hash(key, texts.size()) && !key.isEmpty())
        .mapToInt(hash -> (int) hash)
        .distinct()
        .filter(row -> names(row).stream().map(Titles::key).anyMatch(key::equals));
  }

  /** The given title; or the first sentence, and the whole first line if that is short. */
  private List<String> names(int row) {
    Matcher first = FIRST_LINE.matcher(texts.get(row));
    if (!given.get(row).isBlank() || !first.find()) {
      return List.of(given.get(row));
    }
    String line = first.group();
    String sentence = SENTENCE_END.split(line, 2)[0];
    boolean both = sentence.length() < line.length() && line.length() < LONGEST_OPENING;
    return both ? List.of(sentence, line) : List.of(sentence);
  }

  private static long hash(String key, int row) {
    return (long) key.hashCode() << Integer.SIZE | row;
  }

  /** The letters and digits in lower case, with one space for all that stands between two. */
  private static String key(String title) {
    String text = Normalizer.normalize(title, Normalizer.Form.NFKC);
    StringBuilder key = new StringBuilder(text.length());
    boolean parted = false;
    for (int at = 0; at < text.length(); at = text.offsetByCodePoints(at, 1)) {
      int character = text.codePointAt(at);
      boolean counts = Character.isAlphabetic(character) || Character.isDigit(character);
      if (counts) {
        key.append(parted && !key.isEmpty() ? " " : "");
        key.appendCodePoint(Character.toLowerCase(character));
      }
      parted = !counts;
    }
    return key.toString();
  }
}
