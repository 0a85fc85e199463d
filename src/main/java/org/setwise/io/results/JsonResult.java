package org.setwise.io.results;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;
import org.setwise.internal.Json;
import org.setwise.internal.NumberTextCache;
import org.setwise.internal.Numbers;
import org.setwise.table.ResultTable;

/** A result as a JSON array, with an object on a line for each row. */
public final class JsonResult {
  private JsonResult() {}

  public static void write(ResultTable result, Writer out) throws IOException {
    List<String> names = result.names();
    JsonGenerator json = new JsonFactory().createGenerator(out).setRootValueSeparator(null);
    NumberTextCache numbers = new NumberTextCache(Numbers::full);
    IOConsumer<@Nullable Object[]> writer =
        row -> {
          json.writeRaw(json.getOutputContext().getEntryCount() == 0 ? "\n  " : ",\n  ");
          json.writeStartObject();
          for (int i = 0; i < row.length; i++) {
            json.writeFieldName(names.get(i));
            Json.write(row[i], numbers::of, json);
          }
          json.writeEndObject();
        };
    json.writeRaw('[');
    result.source().writeTo(row -> Uncheck.accept(writer, row));
    json.writeRaw("\n]\n");
    json.flush();
  }
}
