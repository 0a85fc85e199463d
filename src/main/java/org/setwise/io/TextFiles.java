package org.setwise.io;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Locale;
import org.apache.commons.io.FilenameUtils;
import org.setwise.options.Message;
import org.setwise.run.InputException;

/** Parses users' text files, and words what goes wrong with them. Encodings are never guessed. */
public final class TextFiles {
  /** The problem with a file that holds a NUL, as no text does. */
  public static final Message NOT_TEXT =
      Message.of(
          "this is not plain text; save it as text, or name its encoding, as in %s UTF-16LE",
          CsvOptions.ENCODING);

  private TextFiles() {}

  /** Makes something of an open file. */
  @FunctionalInterface
  public interface Parser<T> {
    T parse(InputFile input) throws IOException;
  }

  /**
   * Opens a file, parses it and closes it.
   *
   * @throws InputException naming the file if it cannot be read or is not in this encoding
   */
  public static <T> T read(Path file, Charset encoding, Parser<T> parser) {
    try (InputFile input = InputFile.open(file, encoding)) {
      return input.read(() -> parser.parse(input));
    }
  }

  /** The ending that tells a file's format, in lower case: "csv" for "Data.CSV.gz". */
  public static String extension(Path file) {
    return FilenameUtils.getExtension(unzippedName(file)).toLowerCase(Locale.ROOT);
  }

  /** The file's name without its folder and endings: "Data" for "in/Data.CSV.gz". */
  public static String stem(Path file) {
    return FilenameUtils.removeExtension(unzippedName(file));
  }

  private static String unzippedName(Path file) {
    String name = String.valueOf(file.getFileName());
    return isZipped(file) ? FilenameUtils.removeExtension(name) : name;
  }

  /** An error at a line of a file. */
  public static InputException error(Path file, long line, CharSequence problem) {
    return InputException.of("%s, line %s: %s", file, line, problem);
  }

  /** Why a file could not be read or written, in a few plain words. */
  public static String reason(Exception e) {
    if (e instanceof NoSuchFileException) {
      return "no such file or folder";
    }
    if (e instanceof FileAlreadyExistsException) {
      return "a file of that name is in the way";
    }
    if (e instanceof AccessDeniedException) {
      return "permission denied";
    }
    String reason = e instanceof FileSystemException system ? system.getReason() : e.getMessage();
    return reason == null ? "the file is cut short or damaged" : reason;
  }

  static boolean isZipped(Path file) {
    return file.toString().toLowerCase(Locale.ROOT).endsWith(".gz");
  }
}
