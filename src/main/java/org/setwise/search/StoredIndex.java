package org.setwise.search;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import org.setwise.io.OutputFile;
import org.setwise.run.InputException;
import org.setwise.run.Run;

/**
 * Keeps an index in a folder between searches, as the one file {@value #FILE_NAME}. The file is
 * replaced whole or not at all, and nothing else in the folder is touched.
 */
public final class StoredIndex {
  static final String FILE_NAME = "setwise.index";

  private StoredIndex() {}

  /**
   * The index of these texts: the stored one if it is theirs, or else a new one, which is stored. A
   * note says why a stored index was replaced.
   *
   * @param titles as {@link GranuleIndex#build(WordIndex, List, int, Run)} takes them; not stored
   * @throws InputException if the file is not an index, or comes from a later release
   */
  public static GranuleIndex openOrBuild(
      Path folder,
      List<String> texts,
      List<String> titles,
      Language language,
      int neighbours,
      Run run) {
    Language used = language.of(texts);
    IndexFile.Origin origin = new IndexFile.Origin(used, neighbours, fingerprint(texts, run));
    Path file = folder.resolve(FILE_NAME);
    Optional<GranuleIndex> stored =
        Files.exists(file) ? IndexFile.read(file, origin, texts, titles, run) : Optional.empty();
    if (stored.isPresent()) {
      return stored.get();
    }
    OutputFile.makeFolder(folder);
    GranuleIndex index =
        GranuleIndex.build(WordIndex.build(texts, used, run), titles, neighbours, run);
    OutputFile.writeBytes(file, out -> IndexFile.write(index, origin, out, run));
    return index;
  }

  /** Dates and sizes of files can stay as they were after an edit, so the texts are hashed. */
  private static String fingerprint(List<String> texts, Run run) {
    MessageDigest digest;
    try {
      digest = MessageDigest.getInstance("SHA-256");
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("Every Java platform has SHA-256", e);
    }
    for (String text : texts) {
      run.checkCancelled();
      byte[] bytes = text.getBytes(UTF_8);
      digest.update(ByteBuffer.allocate(Integer.BYTES).putInt(bytes.length).array());
      digest.update(bytes);
    }
    return HexFormat.of().formatHex(digest.digest());
  }
}
