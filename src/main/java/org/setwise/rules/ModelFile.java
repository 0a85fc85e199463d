package org.setwise.rules;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Reader;
import java.io.Writer;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;
import org.setwise.internal.Json;
import org.setwise.io.InputFile;
import org.setwise.io.OutputFile;
import org.setwise.io.TextFiles;
import org.setwise.rules.RuleModel.Outcome;
import org.setwise.rules.store.JsonDocument;
import org.setwise.rules.store.ModelReader;
import org.setwise.run.InputException;
import org.setwise.table.Dates;

/**
 * Saves and loads a {@link RuleModel} as versioned JSON with one rule a line. Every host stores
 * this form, and later releases keep reading it.
 */
public final class ModelFile {
  /** Bytes of heap for a character of the file: the text, its growth, and the rules made of it. */
  private static final int BYTES_PER_CHARACTER = 6;

  private final RuleModel model;
  private final Map<String, String> datePatterns = new HashMap<>();

  private ModelFile(RuleModel model) {
    this.model = model;
    model.schema().fields().forEach(field -> datePatterns.put(field.name(), field.datePattern()));
  }

  /** Writes the file whole or not at all, zipped if its name ends in ".gz". */
  public static void write(RuleModel model, Path file) {
    OutputFile.write(file, new ModelFile(model)::writeTo);
  }

  /** Writes UTF-8, and leaves the stream open. */
  public static void write(RuleModel model, OutputStream out) throws IOException {
    new ModelFile(model).writeTo(new OutputStreamWriter(out, UTF_8));
  }

  public static String toJson(RuleModel model) {
    return JsonDocument.text(new ModelFile(model)::writeTo);
  }

  /**
   * Loads a model.
   *
   * @throws InputException naming the file and line if it is damaged or of an unknown version
   */
  public static RuleModel read(Path file) {
    try {
      return TextFiles.read(file, UTF_8, input -> read(input));
    } catch (InputException e) {
      if (e.getCause() instanceof CharacterCodingException) {
        throw new InputException(file + ": this is not a Setwise model (it is not UTF-8 text)", e);
      }
      throw e;
    }
  }

  /** Reads UTF-8 to the end of the stream, and leaves it open. */
  public static RuleModel read(InputStream in) throws IOException {
    return fromJson(readAll(new InputStreamReader(in, UTF_8.newDecoder())));
  }

  public static RuleModel fromJson(String json) {
    return new ModelReader().read(json);
  }

  private static RuleModel read(InputFile file) {
    Reader text = file.text();
    return InputException.within(file.path(), () -> fromJson(Uncheck.get(() -> readAll(text))));
  }

  private static String readAll(Reader in) throws IOException {
    StringBuilder text = new StringBuilder();
    char[] buffer = new char[1 << 16];
    for (int read = in.read(buffer); read >= 0; read = in.read(buffer)) {
      text.append(buffer, 0, read);
      ModelReader.requireHeap((double) text.length() * BYTES_PER_CHARACTER);
    }
    return text.toString();
  }

  private void writeTo(Writer out) throws IOException {
    Map<String, Object> head = Json.members("learner", model.learner(), "scoring", scoring());
    head.put("class", model.classColumn());
    head.put("classes", model.outcomes().stream().map(ModelFile::outcome));
    ModelReader.DOCUMENT.write(out, head, model.schema(), model.rules().stream().map(this::rule));
  }

  private Map<String, Object> scoring() {
    Scoring scoring = model.scoring();
    Map<String, Object> json = Json.members("kind", scoring.kind());
    if (scoring.kind() == Scoring.Kind.SUM_BY_LENGTH) {
      json.putAll(Json.members("columns", scoring.columns(), "offset", scoring.offset()));
    }
    if (scoring.kind() != Scoring.Kind.SUM && scoring.kind() != Scoring.Kind.MAXIMUM) {
      json.put("typical", scoring.typical());
    }
    return json;
  }

  private static Map<String, Object> outcome(Outcome one) {
    return Json.members("label", one.label(), "base", one.base(), "support", one.support());
  }

  private Map<String, Object> rule(Rule rule) {
    Map<String, Double> then = new LinkedHashMap<>();
    for (int at = 0; at < rule.classesSpanned(); at++) {
      if (rule.strength(at) != 0) {
        then.put(model.classes().get(at), rule.strength(at));
      }
    }
    List<?> conditions = rule.conditions().stream().map(this::condition).toList();
    Map<String, Object> json =
        Json.members("if", conditions, "then", then, "scaled", rule.isScaled() ? true : null);
    json.put("support", rule.support());
    json.put("in-class", rule.supportInClass());
    return json;
  }

  private Map<String, Object> condition(Condition test) {
    Map<String, Object> json = Json.members("column", test.column(), "test", test.test());
    switch (test.test()) {
      case HAS, LACKS -> json.put("words", test.values().get(0));
      case EQUALS, DIFFERS -> json.put("labels", test.values());
      case ABOVE, AT_MOST ->
          json.putAll(Json.members("value", test.threshold(), "date", date(test)));
      case MISSING, KNOWN -> {}
    }
    if (test.orMissing()) {
      json.put("or-missing", true);
    }
    return json;
  }

  /** A date is also written as text, wherever that says it exactly. */
  private @Nullable String date(Condition test) {
    String pattern = datePatterns.get(test.column());
    String date = test.values().get(0);
    return pattern != null && Dates.parse(date, pattern) == test.threshold() ? date : null;
  }
}
