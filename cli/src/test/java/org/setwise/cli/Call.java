package org.setwise.cli;

import static org.assertj.core.api.Assertions.assertThat;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.NamedCsvRecord;
import java.io.StringWriter;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** One call of the command line, made in this JVM, and what it printed. */
record Call(int status, String out, String err) {
  /** Calls with these arguments, which may be paths and numbers. */
  static Call of(Object... arguments) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    int status =
        Main.run(Arrays.stream(arguments).map(String::valueOf).toArray(String[]::new), out, err);
    return new Call(status, out.toString(), err.toString());
  }

  /** The rows that a call which must succeed prints with --format csv. */
  static List<NamedCsvRecord> csv(Object... arguments) {
    Call call = of(Stream.concat(Arrays.stream(arguments), Stream.of("--format", "csv")).toArray());
    assertThat(call.status()).as(call.err()).isZero();
    return CsvReader.builder().ofNamedCsvRecord(call.out()).stream().toList();
  }
}
