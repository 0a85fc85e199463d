package org.setwise.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;
import java.util.zip.GZIPOutputStream;
import org.setwise.run.InputException;

/** Writes a file whole or not at all: a failed or killed run leaves the old file as it was. */
public final class OutputFile {
  private OutputFile() {}

  /** Writes a file's text. */
  @FunctionalInterface
  public interface Content {
    void writeTo(Writer out) throws IOException;
  }

  /** Writes a file's bytes. */
  @FunctionalInterface
  public interface Bytes {
    void writeTo(OutputStream out) throws IOException;
  }

  /**
   * Writes UTF-8, zipped if the name ends in ".gz".
   *
   * @throws InputException naming the file if it cannot be written
   */
  public static void write(Path file, Content content) {
    writeBytes(
        file,
        bytes -> {
          OutputStream target = TextFiles.isZipped(file) ? new GZIPOutputStream(bytes) : bytes;
          try (Writer out = new BufferedWriter(new OutputStreamWriter(target, UTF_8))) {
            content.writeTo(out);
          }
        });
  }

  /** As {@link #write}, for bytes, which are written as they are. */
  public static void writeBytes(Path file, Bytes content) {
    try {
      if (Files.isRegularFile(file)) {
        replace(file.toRealPath(), content);
      } else if (Files.exists(file)) {
        // A device or a pipe is written to, never replaced.
        stream(file, content);
      } else {
        replace(file, content);
      }
    } catch (IOException e) {
      throw failure(file, e);
    } catch (UncheckedIOException e) {
      throw failure(file, Objects.requireNonNullElse(e.getCause(), e));
    }
  }

  /** Makes a folder for output, with those above it, unless it is there. */
  public static void makeFolder(Path folder) {
    try {
      if (!Files.isDirectory(folder)) {
        Files.createDirectories(folder);
      }
    } catch (IOException e) {
      throw new InputException("cannot make the folder " + folder + ": " + TextFiles.reason(e), e);
    }
  }

  private static void replace(Path file, Bytes content) throws IOException {
    String unique = Long.toHexString(ThreadLocalRandom.current().nextLong());
    Path draft = Files.createFile(file.resolveSibling(".setwise-" + unique + ".part"));
    draft.toFile().deleteOnExit();
    try {
      PosixFileAttributeView access =
          Files.getFileAttributeView(draft, PosixFileAttributeView.class);
      if (access != null && Files.exists(file)) {
        access.setPermissions(Files.getPosixFilePermissions(file));
      }
      stream(draft, content);
      try (FileChannel written = FileChannel.open(draft, StandardOpenOption.WRITE)) {
        written.force(false);
      }
      Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(draft);
    }
  }

  private static void stream(Path file, Bytes content) throws IOException {
    try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(file))) {
      content.writeTo(out);
    }
  }

  private static InputException failure(Path file, Exception e) {
    return new InputException("cannot write " + file + ": " + TextFiles.reason(e), e);
  }
}
