package org.setwise.rules;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonGenerator;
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
import java.util.Map;
import org.setwise.io.OutputFile;
import org.setwise.io.TextFiles;
import org.setwise.options.Choices;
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
      return TextFiles.read(file, UTF_8, input -> read(input.text(), file));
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
    return ModelReader.read(json);
  }

  private static RuleModel read(Reader text, Path file) throws IOException {
    try {
      return fromJson(readAll(text));
    } catch (InputException e) {
      throw e.within(file);
    }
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
    ModelReader.DOCUMENT.write(
        out,
        this::writeHead,
        model.schema(),
        json -> {
          for (Rule rule : model.rules()) {
            writeRule(json, rule);
          }
        });
  }

  private void writeHead(JsonGenerator json) throws IOException {
    json.writeStringField("learner", model.learner());
    Scoring scoring = model.scoring();
    json.writeObjectFieldStart("scoring");
    json.writeStringField("kind", Choices.word(scoring.kind()));
    if (scoring.kind() == Scoring.Kind.SUM_BY_LENGTH) {
      JsonDocument.writeTexts(json, "columns", scoring.columns());
      JsonDocument.writeNumber(json, "offset", scoring.offset());
    }
    if (scoring.kind() == Scoring.Kind.SUM_BY_LENGTH
        || scoring.kind() == Scoring.Kind.SUM_BY_COUNT) {
      JsonDocument.writeNumber(json, "typical", scoring.typical());
    }
    json.writeEndObject();
    json.writeStringField("class", model.classColumn());
    json.writeArrayFieldStart("classes");
    for (Outcome outcome : model.outcomes()) {
      json.writeStartObject();
      json.writeStringField("label", outcome.label());
      JsonDocument.writeNumber(json, "base", outcome.base());
      JsonDocument.writeNumber(json, "support", outcome.support());
      json.writeEndObject();
    }
    json.writeEndArray();
  }

  private void writeRule(JsonGenerator json, Rule rule) throws IOException {
    json.writeStartObject();
    json.writeArrayFieldStart("if");
    for (Condition condition : rule.conditions()) {
      writeCondition(json, condition);
    }
    json.writeEndArray();
    json.writeObjectFieldStart("then");
    for (int at = 0; at < rule.classesSpanned(); at++) {
      if (rule.strength(at) != 0) {
        JsonDocument.writeNumber(json, model.classes().get(at), rule.strength(at));
      }
    }
    json.writeEndObject();
    if (rule.isScaled()) {
      json.writeBooleanField("scaled", true);
    }
    JsonDocument.writeNumber(json, "support", rule.support());
    JsonDocument.writeNumber(json, "in-class", rule.supportInClass());
    json.writeEndObject();
  }

  private void writeCondition(JsonGenerator json, Condition condition) throws IOException {
    json.writeStartObject();
    json.writeStringField("column", condition.column());
    json.writeStringField("test", Choices.word(condition.test()));
    switch (condition.test()) {
      case HAS, LACKS -> json.writeStringField("words", condition.values().get(0));
      case EQUALS, DIFFERS -> JsonDocument.writeTexts(json, "labels", condition.values());
      case ABOVE, AT_MOST -> writeThreshold(json, condition);
      case MISSING, KNOWN -> {}
    }
    if (condition.orMissing()) {
      json.writeBooleanField("or-missing", true);
    }
    json.writeEndObject();
  }

  /** A date is also written as text, wherever that says it exactly. */
  private void writeThreshold(JsonGenerator json, Condition condition) throws IOException {
    JsonDocument.writeNumber(json, "value", condition.threshold());
    String pattern = datePatterns.get(condition.column());
    String date = condition.values().get(0);
    if (pattern != null && Dates.parse(date, pattern) == condition.threshold()) {
      json.writeStringField("date", date);
    }
  }
}
