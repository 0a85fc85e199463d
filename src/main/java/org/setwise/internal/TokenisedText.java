package org.setwise.internal;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;
import org.apache.lucene.util.ArrayUtil;
import org.jspecify.annotations.Nullable;
import org.setwise.run.Run;

/**
 * A text column as word ids. Row r holds {@code tokens[starts[r]..starts[r+1]-1]}, in the order of
 * its text; a missing cell holds none. Ids follow first appearance, whatever the thread count.
 */
public record TokenisedText(Vocabulary vocabulary, int[] starts, int[] tokens) {
  private static final int ROWS_PER_THREAD = 1024;

  public static TokenisedText of(int rows, IntFunction<@Nullable String> texts, Run run) {
    int[] starts = new int[rows + 1];
    List<Part> parts =
        run.mapRanges(
            rows,
            Math.max(1, Math.min(run.threads(), rows / ROWS_PER_THREAD)),
            (from, to) -> {
              Part part = new Part();
              Tokenizer tokenizer = new Tokenizer();
              for (int row = from; row < to; row++) {
                run.checkCancelled();
                int before = part.count;
                tokenizer.split(Objects.requireNonNullElse(texts.apply(row), ""), part);
                starts[row + 1] = part.count - before;
              }
              return part;
            });
    for (int row = 0; row < rows; row++) {
      starts[row + 1] = Math.addExact(starts[row + 1], starts[row]);
    }
    return new TokenisedText(parts.get(0).vocabulary, starts, join(parts, starts[rows]));
  }

  public int[] of(int row) {
    return Arrays.copyOfRange(tokens, starts[row], starts[row + 1]);
  }

  public int rows() {
    return starts.length - 1;
  }

  /** Renumbers the later parts into the first part's vocabulary. */
  private static int[] join(List<Part> parts, int total) {
    int[] tokens = Arrays.copyOf(parts.get(0).tokens, total);
    int at = parts.get(0).count;
    for (Part part : parts.subList(1, parts.size())) {
      int[] ids = part.vocabulary.words().stream().mapToInt(parts.get(0).vocabulary::add).toArray();
      for (int i = 0; i < part.count; i++) {
        tokens[at++] = ids[part.tokens[i]];
      }
    }
    return tokens;
  }

  private static final class Part implements Tokenizer.Sink {
    final Vocabulary vocabulary = new Vocabulary();
    int[] tokens = new int[64];
    int count;

    @Override
    public void word(char[] buffer, int length) {
      tokens = ArrayUtil.grow(tokens, count + 1);
      tokens[count++] = vocabulary.add(buffer, 0, length);
    }
  }
}
