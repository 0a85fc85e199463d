package org.setwise.io;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.zip.GZIPInputStream;
import org.setwise.run.InputException;

/** Opens users' text files, and words what goes wrong with them. Encodings are never guessed. */
public final class TextFiles {
  /** The problem with a file that holds a NUL, as no text does. */
  static final String NOT_TEXT =
      "this is not plain text; save it as text, or if it is UTF-16 add --encoding UTF-16";

  private static final int BUFFER = 1 << 16;
  private static final char BYTE_ORDER_MARK = 0xFEFF;
  private static final char UNDECODABLE = 0xFFFD;
  private static final Set<String> WORKBOOKS = Set.of("xlsx", "xls", "ods");

  private TextFiles() {}

  /** Makes something of a file's text. */
  @FunctionalInterface
  public interface Parser<T> {
    T parse(BufferedReader text) throws IOException;
  }

  /**
   * Parses a file, unzipped if its name ends in ".gz", past any byte-order mark.
   *
   * @throws InputException naming the file if it cannot be read or is not in this encoding
   */
  public static <T> T read(Path file, Charset encoding, Parser<T> parser) {
    try (BufferedReader text =
        new BufferedReader(new InputStreamReader(bytes(file), encoding.newDecoder()), BUFFER)) {
      text.mark(1);
      if (text.read() != BYTE_ORDER_MARK) {
        text.reset();
      }
      return parser.parse(text);
    } catch (IOException e) {
      throw failure(file, encoding, e);
    } catch (UncheckedIOException e) {
      throw failure(file, encoding, Objects.requireNonNullElse(e.getCause(), e));
    }
  }

  /** The ending that tells a file's format, in lower case: "csv" for "Data.CSV.gz". */
  public static String extension(Path file) {
    String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
    String plain = isZipped(file) ? name.substring(0, name.lastIndexOf('.')) : name;
    return plain.contains(".") ? plain.substring(plain.lastIndexOf('.') + 1) : "";
  }

  /** The file's name without its folder and endings: "Data" for "in/Data.CSV.gz". */
  public static String stem(Path file) {
    String name = String.valueOf(file.getFileName());
    int endings = (isZipped(file) ? ".gz".length() : 0) + extension(file).length();
    return name.substring(0, name.length() - endings - (extension(file).isEmpty() ? 0 : 1));
  }

  /** An error at a line of a file. */
  public static InputException error(Path file, long line, String problem) {
    return new InputException(file + ", line " + line + ": " + problem);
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

  private static InputStream bytes(Path file) throws IOException {
    InputStream bytes = Files.newInputStream(file);
    return isZipped(file) ? new GZIPInputStream(bytes, BUFFER) : bytes;
  }

  private static InputException failure(Path file, Charset encoding, Exception e) {
    if (e instanceof CharacterCodingException && WORKBOOKS.contains(extension(file))) {
      return new InputException(file + " is a workbook: save its sheet as CSV in UTF-8", e);
    }
    if (e instanceof CharacterCodingException) {
      String advice =
          encoding.equals(StandardCharsets.UTF_8)
              ? "name the encoding, as in --encoding windows-1252 or --encoding UTF-16"
              : "--encoding holds for every file of the call, so save them alike";
      return new InputException(
          "%s%s: the bytes are not %s text; %s"
              .formatted(file, undecodableLine(file, encoding), encoding, advice),
          e);
    }
    return new InputException("cannot read " + file + ": " + reason(e), e);
  }

  /** A strict decoder does not say where it stopped, so the place is found by reading again. */
  private static String undecodableLine(Path file, Charset encoding) {
    if (!Files.isRegularFile(file)) {
      return "";
    }
    try (BufferedReader text = new BufferedReader(new InputStreamReader(bytes(file), encoding))) {
      long line = 1;
      for (int next = text.read(); next >= 0 && next != UNDECODABLE; next = text.read()) {
        line += next == '\n' ? 1 : 0;
      }
      return ", line " + line;
    } catch (IOException e) {
      return "";
    }
  }
}
