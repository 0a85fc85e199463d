package org.setwise.knime.calls;

import static java.util.stream.Collectors.toSet;

import java.io.IOException;
import java.lang.module.ModuleDescriptor.Exports;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReader;
import java.lang.module.ModuleReference;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.Set;
import java.util.regex.Pattern;
import org.setwise.table.Dataset;

/** The compiled engine: the packages that its module exports, and its classes' simple names. */
record Engine(Set<String> exports, Set<String> classes) {
  /** The start of a qualified name that is the project's and not the plugin's own. */
  static final Pattern NAME = Pattern.compile("org\\.setwise\\.(?!knime\\b)");

  static Engine read() throws IOException, URISyntaxException {
    Path built = Path.of(Dataset.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    ModuleReference module = ModuleFinder.of(built).findAll().iterator().next();
    try (ModuleReader files = module.open()) {
      return new Engine(
          module.descriptor().exports().stream()
              .filter(export -> !export.isQualified())
              .map(Exports::source)
              .collect(toSet()),
          files
              .list()
              .filter(file -> file.endsWith(".class"))
              .map(file -> file.replaceAll(".*/|\\.class$", ""))
              .collect(toSet()));
    }
  }
}
