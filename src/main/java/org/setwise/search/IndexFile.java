package org.setwise.search;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;
import org.apache.lucene.index.IndexFormatTooOldException;
import org.apache.lucene.store.ByteBuffersDirectory;
import org.apache.lucene.store.Directory;
import org.apache.lucene.store.IOContext;
import org.apache.lucene.store.IndexInput;
import org.apache.lucene.store.IndexOutput;
import org.apache.lucene.store.OutputStreamDataOutput;
import org.setwise.io.TextFiles;
import org.setwise.options.Choices;
import org.setwise.run.InputException;
import org.setwise.run.Run;

/**
 * The format of a stored index: a zip archive, whose checksums show any damage, of these entries in
 * this order.
 *
 * <ol>
 *   <li>{@code setwise-index}: lines of text, {@code format=1} and then the {@link Origin}.
 *   <li>Lucene's files, under {@code words/}.
 *   <li>{@code neighbours}: for each document the number of its nearest, and each one's row and
 *       cosine, as big-endian 32-bit integers and floats.
 * </ol>
 */
final class IndexFile {
  private static final String FORMAT = "format=1";
  private static final String HEADER = "setwise-index";
  private static final String WORDS = "words/";
  private static final String NEIGHBOURS = "neighbours";
  private static final int MAX_HEADER = 4096;
  private static final int BUFFER = 1 << 16;

  /** All that an index depends on. The fingerprint is of the texts, in order. */
  record Origin(Language language, int neighbours, String fingerprint) {
    List<String> lines() {
      return List.of(
          FORMAT,
          "language=" + Choices.word(language),
          "neighbours=" + neighbours,
          "documents=" + fingerprint);
    }
  }

  private IndexFile() {}

  static void write(GranuleIndex index, Origin origin, OutputStream out, Run run)
      throws IOException {
    ZipOutputStream zip = new ZipOutputStream(new BufferedOutputStream(out, BUFFER));
    zip.setLevel(Deflater.NO_COMPRESSION);
    zip.putNextEntry(new ZipEntry(HEADER));
    zip.write((String.join("\n", origin.lines()) + "\n").getBytes(UTF_8));
    Directory files = index.words().files;
    for (String name : files.listAll()) {
      run.checkCancelled();
      zip.putNextEntry(new ZipEntry(WORDS + name));
      try (IndexInput file = files.openInput(name, IOContext.READONCE)) {
        new OutputStreamDataOutput(zip).copyBytes(file, file.length());
      }
    }
    zip.putNextEntry(new ZipEntry(NEIGHBOURS));
    write(index.links, new DataOutputStream(new BufferedOutputStream(zip, BUFFER)));
    zip.finish();
    zip.flush();
  }

  /** The index, or nothing, with a note, if it is of another origin or damaged. */
  static Optional<GranuleIndex> read(
      Path file, Origin wanted, List<String> texts, List<String> titles, Run run) {
    try (ZipInputStream zip =
        new ZipInputStream(new BufferedInputStream(Files.newInputStream(file), BUFFER))) {
      List<String> stored = header(file, zip);
      String problem;
      if (stored.equals(wanted.lines())) {
        try {
          return Optional.of(body(zip, texts, titles, wanted.language(), run));
        } catch (ZipException | EOFException | IllegalArgumentException e) {
          problem = "is damaged";
        } catch (IndexFormatTooOldException e) {
          problem = "comes from an earlier release";
        }
      } else {
        boolean sameTexts = stored.contains("documents=" + wanted.fingerprint());
        problem = sameTexts ? "was made with other options" : "is stale: the documents differ";
      }
      run.note(file + " " + problem + ", so it is built again");
      return Optional.empty();
    } catch (ZipException | EOFException | IllegalArgumentException e) {
      throw notAnIndex(file);
    } catch (IOException e) {
      throw new InputException("cannot read " + file + ": " + TextFiles.reason(e), e);
    }
  }

  private static List<String> header(Path file, ZipInputStream zip) throws IOException {
    ZipEntry first = zip.getNextEntry();
    if (first == null || !first.getName().equals(HEADER)) {
      throw notAnIndex(file);
    }
    List<String> lines = new String(zip.readNBytes(MAX_HEADER), UTF_8).lines().toList();
    if (!lines.contains(FORMAT)) {
      throw new InputException(
          file + " comes from a later release of Setwise; use that, or another folder");
    }
    return lines;
  }

  private static GranuleIndex body(
      ZipInputStream zip, List<String> texts, List<String> titles, Language language, Run run)
      throws IOException {
    Directory files = new ByteBuffersDirectory();
    ZipEntry entry = zip.getNextEntry();
    for (; entry != null && entry.getName().startsWith(WORDS); entry = zip.getNextEntry()) {
      run.checkCancelled();
      byte[] bytes = zip.readAllBytes();
      String name = entry.getName().substring(WORDS.length());
      try (IndexOutput file = files.createOutput(name, IOContext.DEFAULT)) {
        file.writeBytes(bytes, bytes.length);
      }
    }
    if (entry == null || !entry.getName().equals(NEIGHBOURS)) {
      throw new EOFException();
    }
    ByteBuffer neighbours = ByteBuffer.wrap(zip.readAllBytes());
    WordIndex words = new WordIndex(files, texts, language);
    return new GranuleIndex(words, titles, vectors -> links(neighbours, vectors.rows()), run);
  }

  private static void write(SparseRows links, DataOutputStream out) throws IOException {
    for (int doc = 0; doc < links.rows(); doc++) {
      out.writeInt(links.columns(doc).length);
      for (int rank = 0; rank < links.columns(doc).length; rank++) {
        out.writeInt(links.columns(doc)[rank]);
        out.writeFloat(links.values(doc)[rank]);
      }
    }
    out.flush();
  }

  private static SparseRows links(ByteBuffer bytes, int count) {
    int[][] nearest = new int[count][];
    float[][] cosines = new float[count][];
    for (int doc = 0; doc < count; doc++) {
      nearest[doc] = new int[bytes.getInt()];
      cosines[doc] = new float[nearest[doc].length];
      for (int rank = 0; rank < nearest[doc].length; rank++) {
        nearest[doc][rank] = bytes.getInt();
        cosines[doc][rank] = bytes.getFloat();
      }
    }
    return new SparseRows(count, nearest, cosines);
  }

  private static InputException notAnIndex(Path file) {
    return new InputException(
        file + " is not a Setwise index, or is damaged; delete it, or use another folder");
  }
}
