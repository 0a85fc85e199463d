package org.setwise.io;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackInputStream;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.zip.GZIPInputStream;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.commons.io.input.BoundedInputStream;
import org.apache.commons.io.input.CloseShieldInputStream;
import org.jspecify.annotations.Nullable;
import org.setwise.internal.Heap;
import org.setwise.io.text.TextSample;
import org.setwise.options.Message;
import org.setwise.run.InputException;
import org.setwise.run.Run;

/**
 * A user's file, open for one pass, so that a pipe serves as well: unzipped, and decoded as its
 * byte-order mark or else the user says. The name "-" is standard input.
 */
public final class InputFile implements AutoCloseable {
  /** A step of reading. */
  @FunctionalInterface
  public interface Step<T extends @Nullable Object> {
    T take() throws IOException;
  }

  private static final int BUFFER = 1 << 16;
  private static final int SIGNATURE = 16;
  private static final char UNDECODABLE = 0xFFFD;
  private static final String GZIP = "\037\213";
  private static final String ZIP = "PK\3\4";

  /** How the files of other programs begin. */
  private static final Map<String, String> NOT_READ =
      Map.ofEntries(
          Map.entry("PAR1\25", "a Parquet file"),
          Map.entry("ARROW1\0", "an Arrow or Feather file"),
          Map.entry("Obj\1", "an Avro file"),
          Map.entry("SQLite format 3\0", "an SQLite database"),
          Map.entry("\211HDF", "an HDF5 file"),
          Map.entry("\223NUMPY", "a NumPy array"),
          Map.entry("\200\4\225", "a Python pickle"),
          Map.entry("\200\5\225", "a Python pickle"),
          Map.entry("X\n\0\0\0", "an R data file"),
          Map.entry("RDX3\nX\n", "an R data file"),
          Map.entry("$FL2@(#)", "an SPSS file"),
          Map.entry("<stata_dta>", "a Stata file"),
          Map.entry("\320\317\21\340", "an old or locked Excel workbook (.xls)"),
          Map.entry("%PDF-1.", "a PDF document"),
          Map.entry("BZh91AY", "a bzip2 archive"),
          Map.entry("\3757zXZ", "an xz archive"),
          Map.entry("(\265/\375", "a Zstandard archive"),
          Map.entry(ZIP, "a workbook or a zip archive"));

  private final Path path;
  private final BoundedInputStream stored;
  private final BOMInputStream bytes;
  private final String signature;
  private final Charset encoding;

  /** The bytes on disk, or 0 if they do not tell how far reading has come. */
  private final long size;

  private @Nullable BufferedReader text;

  private InputFile(Path path, InputStream opened, Charset given) throws IOException {
    this.path = path;
    this.stored = BoundedInputStream.builder().setInputStream(opened).get();
    PushbackInputStream content = new PushbackInputStream(stored, SIGNATURE);
    if (signature(content).startsWith(GZIP)) {
      content = new PushbackInputStream(new GZIPInputStream(content, BUFFER), SIGNATURE);
    }
    this.signature = signature(content);
    this.bytes =
        BOMInputStream.builder()
            .setInputStream(content)
            .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
            .get();
    this.encoding = bytes.hasBOM() ? Charset.forName(bytes.getBOMCharsetName()) : given;
    this.size = Files.isRegularFile(path) && !isZip() ? Files.size(path) : 0;
  }

  /**
   * Opens a file.
   *
   * @throws InputException naming the file if it cannot be read
   */
  public static InputFile open(Path path, Charset encoding) {
    InputStream opened = null;
    try {
      opened = stream(path);
      return new InputFile(path, opened, encoding);
    } catch (IOException e) {
      IOUtils.closeQuietly(opened);
      throw unreadable(path, e);
    }
  }

  /** A pipe needs a {@link FileInputStream}: the stream from {@link Files} seeks, and so fails. */
  private static InputStream stream(Path path) throws IOException {
    if (path.toString().equals("-")) {
      return CloseShieldInputStream.wrap(System.in);
    }
    boolean pipe = Files.exists(path) && !Files.isRegularFile(path) && !Files.isDirectory(path);
    return pipe ? new FileInputStream(path.toFile()) : Files.newInputStream(path);
  }

  private static String signature(PushbackInputStream content) throws IOException {
    byte[] first = content.readNBytes(SIGNATURE);
    content.unread(first);
    return new String(first, ISO_8859_1);
  }

  public Path path() {
    return path;
  }

  /** Whether the name or the first line that is no comment says that this is ARFF. */
  public boolean isArff() {
    return !isZip()
        && (TextFiles.extension(path).equals("arff")
            || start().matches("(?is)(?:\\s++|%[^\\r\\n]*+)*+@relation.*"));
  }

  /** Whether the text starts as a JSON object, or an array of them, does. */
  public boolean isJson() {
    return start().matches("(?s)\\s*\\[?\\s*\\{\\s*\".*");
  }

  public boolean isZip() {
    return signature.startsWith(ZIP);
  }

  /** Whether its format is one for tables alone, as a workbook's and JSON are. */
  public boolean isTableFormat() {
    return isZip() || isJson();
  }

  public InputStream bytes() {
    return bytes;
  }

  /**
   * The text, from where it was last read.
   *
   * @throws InputException naming the format if the file is one of another program's
   */
  public BufferedReader text() {
    if (text == null) {
      NOT_READ.forEach(
          (start, format) -> {
            if (signature.startsWith(start)) {
              throw new InputException(
                  path + " is " + format + ", which cannot be read here: save it as CSV or text");
            }
          });
      text = new BufferedReader(new InputStreamReader(bytes, encoding.newDecoder()), BUFFER);
    }
    return text;
  }

  private String start() {
    return read(() -> TextSample.peek(text(), BUFFER));
  }

  /** Takes a step, and words its failure to read or decode as an {@link InputException}. */
  public <T extends @Nullable Object> T read(Step<T> step) {
    try {
      return step.take();
    } catch (IOException e) {
      throw failure(e);
    } catch (UncheckedIOException e) {
      throw failure(Objects.requireNonNullElse(e.getCause(), e));
    }
  }

  /**
   * Stops a reader whose result has outgrown the heap, with the size that the whole file needs.
   *
   * @param held the bytes taken by what was read so far
   * @param cells the cells read so far, each of which an analysis may need memory for too
   */
  public void requireRoom(double held, double cells) {
    if (!Heap.holds(held)) {
      throw Heap.shortage(
          (size == 0 ? 1 : (double) size / (double) stored.getCount())
              * (held + Heap.BYTES_PER_CELL * cells),
          size == 0 ? "the part of " + path + " read so far" : "reading and using " + path,
          "use fewer rows");
    }
  }

  /** Reports the share of the file that has been read as a stage's progress. */
  public void report(String stage, Run run) {
    run.progress(stage, stored.getCount(), size);
  }

  @Override
  public void close() {
    IOUtils.closeQuietly(bytes);
  }

  private InputException failure(Exception e) {
    if (!(e instanceof CharacterCodingException)) {
      return unreadable(path, e);
    }
    String advice =
        encoding.equals(UTF_8)
            ? "name the encoding, as in %s windows-1252"
            : "%s holds for every file of the call, so save them alike";
    String format = "%s%s: the bytes are not %s text; " + advice;
    Message problem = Message.of(format, path, undecodableLine(), encoding, CsvOptions.ENCODING);
    return new InputException(problem, e);
  }

  private static InputException unreadable(Path path, Exception e) {
    return new InputException("cannot read " + path + ": " + TextFiles.reason(e), e);
  }

  /** A strict decoder does not say where it stopped, so the place is found by reading again. */
  private String undecodableLine() {
    if (!Files.isRegularFile(path)) {
      return "";
    }
    try (InputFile again = open(path, encoding);
        BufferedReader lenient = new BufferedReader(new InputStreamReader(again.bytes, encoding))) {
      long line = 1;
      for (int next = lenient.read(); next >= 0 && next != UNDECODABLE; next = lenient.read()) {
        line += next == '\n' ? 1 : 0;
      }
      return ", line " + line;
    } catch (IOException e) {
      return "";
    }
  }
}
