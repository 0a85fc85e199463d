package org.setwise.weka;

import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import org.setwise.io.OutputFile;
import org.setwise.io.TextFiles;
import org.setwise.run.InputException;
import org.setwise.table.Table;
import weka.core.Instance;
import weka.core.Instances;
import weka.core.converters.ArffLoader;

/** Tables in Weka's ARFF format, read and written by Weka. */
public final class ArffFiles {
  /** Enough that every double reads back as itself. */
  private static final int ALL_DECIMALS = 340;

  private ArffFiles() {}

  public static Table read(Path file, Charset encoding) {
    return TextFiles.read(
        file,
        encoding,
        text -> {
          try {
            return WekaTables.table(new ArffLoader.ArffReader(text).getData());
          } catch (CharacterCodingException e) {
            throw e;
          } catch (IOException | IllegalArgumentException | InputException e) {
            throw new InputException(file + ": " + TextFiles.reason(e), e);
          }
        });
  }

  public static void write(Instances data, Path file) {
    OutputFile.write(
        file,
        out -> {
          out.write(new Instances(data, 0).toString());
          for (Instance instance : data) {
            out.write(instance.toStringMaxDecimalDigits(ALL_DECIMALS));
            out.write('\n');
          }
        });
  }
}
