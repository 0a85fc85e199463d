package org.setwise.knime.workflows;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.knime.core.data.DataCell;
import org.knime.core.data.DataRow;
import org.knime.core.data.DataTableSpec;
import org.knime.core.data.DataType;
import org.knime.core.data.def.DefaultRow;
import org.knime.core.data.def.DoubleCell;
import org.knime.core.data.def.IntCell;
import org.knime.core.data.def.StringCell;

/** CSV text as KNIME's CSV Reader gives it, with the first column for the row ids. */
record CsvTable(DataTableSpec spec, List<DataRow> rows) {
  static CsvTable parse(String csv) {
    List<List<String>> lines =
        CsvReader.builder().ofCsvRecord(csv).stream().map(CsvRecord::getFields).toList();
    List<List<String>> body = lines.subList(1, lines.size());
    String[] names = lines.get(0).stream().skip(1).toArray(String[]::new);
    DataType[] types =
        IntStream.rangeClosed(1, names.length)
            .mapToObj(column -> type(body.stream().map(line -> line.get(column)).toList()))
            .toArray(DataType[]::new);
    List<DataRow> rows = new ArrayList<>();
    for (List<String> line : body) {
      rows.add(
          new DefaultRow(
              line.get(0),
              IntStream.range(0, names.length)
                  .mapToObj(column -> cell(line.get(column + 1), types[column]))
                  .toList()));
    }
    return new CsvTable(new DataTableSpec(names, types), rows);
  }

  private static DataType type(List<String> cells) {
    if (cells.stream().allMatch(cell -> cell.matches("[?*]?|-?\\d+"))) {
      return IntCell.TYPE;
    }
    return cells.stream().allMatch(cell -> cell.matches("[?*]?|-?[\\d.]+"))
        ? DoubleCell.TYPE
        : StringCell.TYPE;
  }

  private static DataCell cell(String text, DataType type) {
    if (text.matches("[?*]?")) {
      return DataType.getMissingCell();
    }
    if (type.equals(IntCell.TYPE)) {
      return new IntCell(Integer.parseInt(text));
    }
    return type.equals(DoubleCell.TYPE)
        ? new DoubleCell(Double.parseDouble(text))
        : new StringCell(text);
  }
}
