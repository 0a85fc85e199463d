package org.setwise.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.awt.GraphicsEnvironment;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.setwise.io.OutputFile;
import org.setwise.io.TextFiles;
import org.setwise.options.Settings;
import org.setwise.run.InputException;
import org.setwise.run.Run;
import org.setwise.table.Dataset;
import org.setwise.weka.ArffFiles;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/**
 * {@code setwise explorer}. Weka runs in a JVM of its own, and finds Setwise as users' Weka does.
 */
@Command(
    name = "explorer",
    description = "Open Weka's Explorer with Setwise installed. Your own Weka is left alone.",
    footer = "Example:%n  setwise explorer loans.csv")
final class ExplorerCommand extends SetwiseCommand {
  private static final String PACKAGE = "setwise-weka.zip";

  @Parameters(arity = "0..1", paramLabel = "DATA", description = DataFiles.HELP)
  private @Nullable Path file;

  @Option(
      names = "--weka-home",
      paramLabel = "DIR",
      description = "The private Weka home (default: .setwise/weka in your home folder).")
  private Path wekaHome = Path.of(System.getProperty("user.home"), ".setwise", "weka");

  /** The unpacked command line, which the launcher names. */
  private final Path installation = Path.of(System.getProperty("setwise.home", ""));

  ExplorerCommand() {
    super(DataFiles.OPTIONS);
  }

  @Override
  void execute(Settings settings, Run run) {
    DataFiles data = new DataFiles(settings);
    // Weka's own CSV reader misreads ordinary files, so it is given what ours reads, class last.
    Dataset rows = file == null ? null : data.readWithIdentifiers(file, run);
    if (GraphicsEnvironment.isHeadless()) {
      throw new InputException("the Explorer needs a display, and there is none");
    }
    try {
      OutputFile.makeFolder(wekaHome);
      install();
      List<String> arguments = new ArrayList<>(List.of("weka.gui.explorer.Explorer"));
      if (file != null && rows != null) {
        Path folder = Files.createTempDirectory("setwise");
        Path copy = folder.resolve(TextFiles.stem(file) + ".arff");
        ArffFiles.write(rows.withClassLast(), TextFiles.stem(file), copy);
        folder.toFile().deleteOnExit();
        copy.toFile().deleteOnExit();
        arguments.add(copy.toString());
      }
      if (weka(arguments).inheritIO().start().waitFor() != 0) {
        throw new InputException(
            "the Explorer ended with an error; see " + wekaHome.resolve("weka.log"));
      }
    } catch (IOException e) {
      throw new InputException("cannot start the Explorer: " + e, e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException("cancelled");
    }
  }

  /** Installs the package, unless the copy kept from the last time is the same zip. */
  private void install() throws IOException {
    Path zip = installation.resolve("weka").resolve(PACKAGE);
    Path installed = wekaHome.resolve(PACKAGE);
    Path descriptor = wekaHome.resolve("packages/setwise/Description.props");
    if (Files.exists(descriptor)) {
      if (Files.exists(installed) && Files.mismatch(zip, installed) < 0) {
        return;
      }
      managePackages("-uninstall-package", "setwise");
    }
    String output = managePackages("-install-package", zip.toString());
    // Weka's package manager exits with 0 even when it fails.
    if (!Files.exists(descriptor)) {
      throw new InputException("Weka could not install " + zip + ":\n" + output);
    }
    Files.copy(zip, installed, StandardCopyOption.REPLACE_EXISTING);
  }

  private String managePackages(String action, String subject) throws IOException {
    Process manager =
        weka(List.of("weka.core.WekaPackageManager", "-offline", action, subject))
            .redirectErrorStream(true)
            .start();
    return new String(manager.getInputStream().readAllBytes(), UTF_8);
  }

  private ProcessBuilder weka(List<String> arguments) throws IOException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.add("-Xmx" + Runtime.getRuntime().maxMemory() / 1024 + "k");
    command.add("-Dfile.encoding=UTF-8");
    // Weka would refuse a time in the hour that the local clocks skip.
    command.add("-Duser.timezone=UTC");
    command.add("--enable-native-access=ALL-UNNAMED");
    Main.QUIET_WEKA.forEach((name, value) -> command.add("-D" + name + "=" + value));
    try (Stream<Path> jars = Files.list(installation.resolve("lib"))) {
      command.add("-cp");
      command.add(
          jars.filter(jar -> !jar.getFileName().toString().startsWith("setwise-"))
              .map(Path::toString)
              .collect(Collectors.joining(File.pathSeparator)));
    }
    command.addAll(arguments);
    ProcessBuilder process = new ProcessBuilder(command);
    process.environment().put("WEKA_HOME", wekaHome.toAbsolutePath().toString());
    return process;
  }
}
