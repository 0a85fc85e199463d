package org.setwise.weka.options;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.setwise.options.Option;

/**
 * Writes the base class of each {@link Scheme}, with a getter and a setter for each option: Weka's
 * property sheet, GridSearch and the Experimenter find options only as such methods. The build runs
 * it before it compiles the schemes, and leaves it out of the jar. Stored schemes hold the names of
 * these classes and of their one field, so those must never change.
 */
public final class BeanGenerator {
  private static final String CLASS =
      """
      package org.setwise.weka.options;

      /** The options of {@link %1$s}. BeanGenerator wrote this class. */
      public abstract class %2$sBean extends %3$s implements SchemeBean, java.io.Serializable {
        private static final long serialVersionUID = 1L;

        private @org.jspecify.annotations.Nullable ChosenOptions chosen;

        @Override
        public final ChosenOptions chosen() {
          return chosen == null ? ChosenOptions.none("%1$s") : chosen;
        }

        @Override
        public void choose(ChosenOptions options) {
          chosen = options;
        }

        @Override
        public java.util.Enumeration<weka.core.Option> listOptions() {
          return chosen().list(%4$s);
        }

        @Override
        public String[] getOptions() {
          return chosen().words(%5$s);
        }

        @Override
        public void setOptions(String[] options) throws Exception {
          choose(chosen().read(options));
          %6$s(options);
        }
      %7$s}
      """;

  /** Without a commandLineParamName, Weka's own reading of options passes over the property. */
  private static final String PROPERTY =
      """

        @weka.core.OptionMetadata(displayName = "%1$s", description = "%4$s", displayOrder = %5$s)
        public void set%2$s(%3$s value) {
          choose(chosen().with("%1$s", value));
        }

        public %3$s get%2$s() {
          return (%3$s) chosen().get("%1$s");
        }
      """;

  private BeanGenerator() {}

  /** The one argument is the root folder of the generated sources. */
  public static void main(String[] arguments) throws IOException {
    Path folder = Files.createDirectories(Path.of(arguments[0], "org/setwise/weka/options"));
    for (Scheme scheme : Scheme.ALL) {
      Path file = folder.resolve(scheme.name() + "Bean.java");
      String source = source(scheme);
      // A file that is written again makes Maven compile every module that depends on it.
      if (!Files.exists(file) || !Files.readString(file).equals(source)) {
        Files.writeString(file, source);
      }
    }
  }

  static String source(Scheme scheme) {
    boolean inherits = !scheme.parent().equals(Object.class.getName());
    List<Option<?>> options = scheme.options();
    return CLASS.formatted(
        scheme.className(),
        scheme.name(),
        scheme.parent(),
        inherits ? "super.listOptions()" : "java.util.Collections.emptyEnumeration()",
        inherits ? "super.getOptions()" : "",
        inherits ? "super.setOptions" : "weka.core.Utils.checkForRemainingOptions",
        options.stream().map(option -> property(scheme, option)).collect(Collectors.joining()));
  }

  private static String property(Scheme scheme, Option<?> option) {
    Property property = new Property(option);
    String name = property.name();
    return PROPERTY.formatted(
        name,
        Character.toUpperCase(name.charAt(0)) + name.substring(1),
        property.type().getCanonicalName(),
        scheme.help(option).replace("\\", "\\\\").replace("\"", "\\\"").replace("\n", "\\n"),
        scheme.options().indexOf(option) + 1);
  }
}
