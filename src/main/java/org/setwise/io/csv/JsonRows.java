package org.setwise.io.csv;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.setwise.io.CsvOptions;
import org.setwise.io.InputFile;
import org.setwise.run.Run;

/**
 * The rows of JSON Lines, or of a JSON array of objects. A key is a column; a nested one is named
 * by its path, as in "user.age", and the items of a list share a cell.
 */
final class JsonRows implements RowSource {
  private final JsonParser json;
  private final CellCollector collector;
  private final Map<String, Integer> columnOfKey = new HashMap<>();
  private final List<String> cells = new ArrayList<>();
  private long lineNumber;

  JsonRows(InputFile file, CsvOptions options, Run run) throws IOException {
    json =
        JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .build()
            .createParser(file.text());
    collector =
        new CellCollector(file.path(), CsvDialect.of(List.of()), options, () -> lineNumber, run);
  }

  @Override
  public CellCollector collector() {
    return collector;
  }

  @Override
  public boolean readRow() throws IOException {
    try {
      JsonToken token = json.nextToken();
      while (token == JsonToken.START_ARRAY || token == JsonToken.END_ARRAY) {
        token = json.nextToken();
      }
      if (token == null) {
        return false;
      }
      lineNumber = json.currentTokenLocation().getLineNr();
      if (token != JsonToken.START_OBJECT) {
        throw collector.error("each row must be a JSON object, such as {\"age\": 30}");
      }
      cells.replaceAll(cell -> "");
      readValue("");
      collector.addCells(cells);
      collector.takeRow(cells.size());
      return true;
    } catch (JsonProcessingException e) {
      lineNumber = json.currentLocation().getLineNr();
      throw collector.error("this is not JSON: " + e.getOriginalMessage().replaceAll(" \\(.*", ""));
    }
  }

  /** Jackson limits the depth, and with it this recursion. */
  private void readValue(String key) throws IOException {
    switch (json.currentToken()) {
      case START_OBJECT -> {
        for (String name = json.nextFieldName(); name != null; name = json.nextFieldName()) {
          json.nextToken();
          readValue(key.isEmpty() ? name : key + "." + name);
        }
      }
      case START_ARRAY -> {
        while (json.nextToken() != JsonToken.END_ARRAY) {
          readValue(key);
        }
      }
      case VALUE_NULL -> column(key);
      default -> {
        int column = column(key);
        String before = cells.get(column);
        cells.set(column, before.isEmpty() ? json.getText() : before + "; " + json.getText());
      }
    }
  }

  private int column(String key) {
    int column = columnOfKey.computeIfAbsent(key, name -> cells.size());
    if (column == cells.size()) {
      collector.addColumn(key);
      cells.add("");
    }
    return column;
  }
}
