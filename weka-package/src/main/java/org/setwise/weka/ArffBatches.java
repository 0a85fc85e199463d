package org.setwise.weka;

import java.io.IOException;
import java.io.StringReader;
import java.nio.charset.CharacterCodingException;
import java.text.SimpleDateFormat;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Locale;
import java.util.TimeZone;
import org.apache.commons.io.input.SequenceReader;
import org.jspecify.annotations.Nullable;
import org.setwise.io.InputFile;
import org.setwise.io.TableBatches;
import org.setwise.io.TextFiles;
import org.setwise.run.InputException;
import org.setwise.table.Table;
import weka.core.Attribute;
import weka.core.DateAttributeInfo;
import weka.core.Instance;
import weka.core.Instances;
import weka.core.SparseInstance;
import weka.core.converters.ArffLoader.ArffReader;

/** An ARFF file's rows, parsed by Weka, as tables of a bounded size. */
final class ArffBatches {
  private static final int BYTES_PER_ROW = 80;
  private static final int BYTES_PER_STRING = 100;
  private static final int ROWS_BETWEEN_CHECKS = 64;

  private final InputFile file;
  private final double batchBytes;
  private final ArffReader reader;

  ArffBatches(InputFile file, double batchBytes) {
    this.file = file;
    this.batchBytes = batchBytes;
    // Weka waits for ever for the end of a header line that is cut off.
    this.reader =
        parse(() -> new ArffReader(new SequenceReader(file.text(), new StringReader("\n")), 0));
  }

  TableBatches.Batch read() {
    Instances batch = emptyBatch();
    double bytes = 0;
    double cells = 0;
    while (bytes < batchBytes) {
      Instance row = readRow(batch);
      if (row == null) {
        break;
      }
      batch.add(row);
      bytes += bytes(row);
      cells += row.numValues();
      if (batch.size() % ROWS_BETWEEN_CHECKS == 0) {
        file.requireRoom(bytes, cells);
      }
    }
    Table rows = InputException.within(file.path(), () -> WekaTables.table(batch, ZoneOffset.UTC));
    return new TableBatches.Batch(rows, bytes >= batchBytes);
  }

  /** Weka does not check a weight that is cut off, or the length of a sparse row. */
  private @Nullable Instance readRow(Instances batch) {
    try {
      return parse(() -> reader.readInstance(batch));
    } catch (NullPointerException | IndexOutOfBoundsException e) {
      throw TextFiles.error(file.path(), reader.getLineNo(), "the row here or above is damaged");
    }
  }

  /** A row's memory in Weka, and again in the table. */
  private static double bytes(Instance row) {
    double bytes = BYTES_PER_ROW + (row instanceof SparseInstance ? 36.0 : 20.0) * row.numValues();
    for (int entry = 0; entry < row.numValues(); entry++) {
      Attribute attribute = row.attributeSparse(entry);
      if (attribute.isString() && !row.isMissingSparse(entry)) {
        bytes += BYTES_PER_STRING + attribute.value((int) row.valueSparse(entry)).length();
      }
    }
    return bytes;
  }

  private Instances emptyBatch() {
    Instances header = reader.getStructure();
    ArrayList<Attribute> attributes = new ArrayList<>();
    for (int index = 0; index < header.numAttributes(); index++) {
      Attribute attribute = header.attribute(index);
      if (attribute.isString()) {
        attribute = new Attribute(attribute.name(), true);
        // A sparse row that leaves a string out has the first one.
        attribute.addStringValue("");
      }
      attributes.add(attribute.isDate() ? new UtcDates(attribute) : attribute);
    }
    return new Instances(header.relationName(), attributes, 0);
  }

  private <T extends @Nullable Object> T parse(InputFile.Step<T> step) {
    return file.read(
        () -> {
          try {
            return step.take();
          } catch (CharacterCodingException e) {
            throw e;
          } catch (IOException | IllegalArgumentException e) {
            throw new InputException(file.path() + ": " + TextFiles.reason(e), e);
          }
        });
  }

  /** Dates in the pattern that the file declares, whatever the machine's language and zone. */
  private static final class UtcDates extends Attribute {
    private static final long serialVersionUID = 1L;

    UtcDates(Attribute declared) {
      super(declared.name(), declared.getDateFormat());
      m_AttributeInfo = new UtcFormat(declared.getDateFormat());
    }
  }

  private static final class UtcFormat extends DateAttributeInfo {
    private static final long serialVersionUID = 1L;

    UtcFormat(String pattern) {
      super(pattern);
      m_DateFormat = new SimpleDateFormat(pattern, Locale.ENGLISH);
      m_DateFormat.setTimeZone(TimeZone.getTimeZone(ZoneOffset.UTC));
      m_DateFormat.setLenient(false);
    }
  }
}
