package org.setwise.knime.calls;

import static java.util.stream.Collectors.toSet;

import java.io.IOException;
import java.lang.module.ModuleDescriptor.Exports;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReader;
import java.lang.module.ModuleReference;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.setwise.options.Option;
import org.setwise.table.Dataset;

/** The compiled engine: the packages that its module exports, and its classes' binary names. */
record Engine(Set<String> exports, Set<String> binaryNames) {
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
              .map(file -> file.replaceAll("\\.class$", "").replace('/', '.'))
              .collect(toSet()));
    }
  }

  /** The classes' names without their packages. */
  Set<String> classes() {
    return binaryNames.stream().map(Engine::unqualified).collect(toSet());
  }

  /** What a source calls each option, as in {@code RoughQuery.Options.ASK}. */
  Map<Option<?>, String> optionConstants() throws ReflectiveOperationException {
    Map<Option<?>, String> constants = new HashMap<>();
    for (String name : binaryNames) {
      if (exports.contains(name.replaceFirst("\\.[^.]*$", ""))) {
        for (Field field : Class.forName(name, false, Option.class.getClassLoader()).getFields()) {
          if (field.getType() == Option.class && Modifier.isStatic(field.getModifiers())) {
            String owner = unqualified(field.getDeclaringClass().getName()).replace('$', '.');
            constants.put((Option<?>) field.get(null), owner + "." + field.getName());
          }
        }
      }
    }
    return constants;
  }

  private static String unqualified(String name) {
    return name.substring(name.lastIndexOf('.') + 1);
  }
}
