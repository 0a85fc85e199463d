package org.setwise.search;

import java.io.File;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.apache.commons.io.IOUtils;
import org.setwise.internal.Heap;
import org.setwise.internal.Names;
import org.setwise.io.TextFiles;
import org.setwise.run.InputException;
import org.setwise.run.Run;
import org.setwise.table.Dataset;
import org.setwise.table.Table;
import org.setwise.table.TextColumn;

/** Reads the text files in and below a folder as documents. Hidden ones are passed over. */
public final class DocumentFolder {
  /** The endings of text files. Those with no ending, or a number for one, are text as well. */
  private static final Set<String> ENDINGS = Set.of("txt", "text", "md", "markdown", "rst");

  private DocumentFolder() {}

  /**
   * One row for each file, in order of id, which is its path from the folder with {@code /} between
   * the names. The one column is called "text". A note names the files of other kinds.
   */
  public static Dataset read(Path folder, Charset encoding, Run run) {
    Listing listing = new Listing(folder, run);
    try {
      Files.walkFileTree(folder, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, listing);
    } catch (IOException e) {
      throw new InputException("cannot read " + folder + ": " + TextFiles.reason(e), e);
    }
    if (!listing.skipped.isEmpty()) {
      listing.skipped.sort(null);
      run.note(
          "left out, as their names are not those of text files: " + Names.some(listing.skipped));
    }
    if (listing.files.isEmpty()) {
      throw new InputException(folder + " holds no text files, such as .txt or .md");
    }
    Heap.require(2.0 * (double) listing.bytes, "reading " + folder, "search fewer files");
    List<Path> files = List.copyOf(listing.files.values());
    List<String> texts =
        run.map(
            files.size(),
            at -> TextFiles.read(files.get(at), encoding, input -> IOUtils.toString(input.text())));
    return new Dataset(
        Table.of(new TextColumn("text", texts.toArray(String[]::new))),
        null,
        new TextColumn("id", listing.files.keySet().toArray(String[]::new)));
  }

  /** Sorts the files that it visits into text and the rest. */
  private static final class Listing extends SimpleFileVisitor<Path> {
    private final Path folder;
    private final Run run;
    private final Map<String, Path> files = new TreeMap<>();
    private final List<String> skipped = new ArrayList<>();
    private long bytes;

    Listing(Path folder, Run run) {
      this.folder = folder;
      this.run = run;
    }

    @Override
    public FileVisitResult preVisitDirectory(Path inner, BasicFileAttributes attributes) {
      return isHidden(inner) ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
    }

    @Override
    public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
      run.checkCancelled();
      if (!isHidden(file) && !file.endsWith(StoredIndex.FILE_NAME)) {
        String id = folder.relativize(file).toString().replace(File.separatorChar, '/');
        String ending = TextFiles.extension(file);
        boolean isText = ENDINGS.contains(ending) || ending.chars().allMatch(Character::isDigit);
        if (isText && attributes.isRegularFile()) {
          files.put(id, file);
          bytes += attributes.size();
        } else {
          skipped.add(id);
        }
      }
      return FileVisitResult.CONTINUE;
    }

    @Override
    public FileVisitResult visitFileFailed(Path file, IOException e) {
      if (isHidden(file) || e instanceof FileSystemLoopException) {
        return FileVisitResult.CONTINUE;
      }
      throw new InputException("cannot read " + file + ": " + TextFiles.reason(e), e);
    }

    private boolean isHidden(Path path) {
      return !path.equals(folder) && String.valueOf(path.getFileName()).startsWith(".");
    }
  }
}
