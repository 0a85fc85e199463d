package org.setwise.knime;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.jar.Manifest;
import java.util.stream.Stream;

/** A private copy of a KNIME installation, run headless with usage statistics off. */
final class Installation {
  /** A bundle that does not resolve makes KNIME wait rather than fail. */
  private static final int LIMIT_MINUTES = 10;

  private static final String STATISTICS_PREFERENCES =
      ".metadata/.plugins/org.eclipse.core.runtime/.settings/org.knime.workbench.core.prefs";

  private final Path folder;
  private final Path home;
  private final Path workspace;

  /** Copies an installation into a folder, which is emptied first. */
  Installation(Path original, Path folder) throws IOException {
    this.folder = folder;
    home = folder.resolve("knime");
    workspace = folder.resolve("workspace");
    delete(folder);
    Path preferences = workspace.resolve(STATISTICS_PREFERENCES);
    Files.createDirectories(preferences.getParent());
    Files.writeString(preferences, "knime.sendAnonymousStatistics=false\n");
    copy(original.toRealPath(), home);
  }

  /** Installs a feature from an update site with the installation's own p2 director. */
  void install(Path zip, String feature) throws IOException, InterruptedException {
    run(
        "org.eclipse.equinox.p2.director",
        "-repository",
        "jar:" + zip.toUri() + "!/",
        "-installIU",
        feature + ".feature.group");
  }

  /** Adds the compiled tests, with the jars of this class path, as one more bundle. */
  void addTests(Path classes) throws IOException {
    Path bundle = home.resolve("plugins/org.setwise.knime.tests");
    copy(classes, bundle);
    List<String> classPath = new ArrayList<>(List.of("."));
    for (String entry : System.getProperty("java.class.path").split(File.pathSeparator)) {
      Path jar = Path.of(entry);
      if (Files.isRegularFile(jar)) {
        classPath.add(Files.copy(jar, bundle.resolve(jar.getFileName())).getFileName().toString());
      }
    }
    Path file = bundle.resolve("META-INF/MANIFEST.MF");
    Manifest manifest = new Manifest(new ByteArrayInputStream(Files.readAllBytes(file)));
    manifest.getMainAttributes().putValue("Bundle-ClassPath", String.join(",", classPath));
    try (OutputStream out = Files.newOutputStream(file)) {
      manifest.write(out);
    }
    Files.writeString(
        home.resolve("configuration/org.eclipse.equinox.simpleconfigurator/bundles.info"),
        "\norg.setwise.knime.tests,1.0.0,plugins/org.setwise.knime.tests/,4,false\n",
        StandardOpenOption.APPEND);
  }

  /** Runs an Eclipse application in a new JVM, prints its output, and expects success. */
  void run(String application, String... arguments) throws IOException, InterruptedException {
    List<String> command = new ArrayList<>(List.of(System.getProperty("installed.java"), "-Xmx4g"));
    command.addAll(
        List.of(
            "-Dknime.globaltimer.disable=true",
            "-Declipse.p2.mirrors=false",
            "-Djava.awt.headless=true",
            "-ea:org.knime...",
            "-Duser.name=Setwise",
            "-Dsetwise.root=" + System.getProperty("setwise.root"),
            "-Dsetwise.scratch=" + folder,
            "-Dsetwise.classpath=" + System.getProperty("java.class.path"),
            "--add-opens=java.base/java.net=ALL-UNNAMED",
            "--add-opens=java.base/java.nio=ALL-UNNAMED"));
    command.addAll(List.of("-jar", launcher(), "-nosplash", "-data", workspace.toString()));
    command.addAll(List.of("-application", application));
    command.addAll(List.of(arguments));
    Path log = Files.createTempFile(folder, "run", ".log");
    Process knime =
        new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(log.toFile()).start();
    boolean ended = knime.waitFor(LIMIT_MINUTES, TimeUnit.MINUTES);
    knime.destroyForcibly();
    System.out.write(Files.readAllBytes(log));
    assertThat(ended).as("KNIME ends within %d minutes", LIMIT_MINUTES).isTrue();
    assertThat(knime.waitFor()).as("KNIME's exit status; its logs are in %s", folder).isZero();
  }

  private String launcher() throws IOException {
    try (Stream<Path> plugins = Files.list(home.resolve("plugins"))) {
      return plugins
          .filter(jar -> jar.getFileName().toString().startsWith("org.eclipse.equinox.launcher_"))
          .findFirst()
          .orElseThrow()
          .toString();
    }
  }

  private static void copy(Path from, Path to) throws IOException {
    try (Stream<Path> files = Files.walk(from)) {
      for (Path file : files.toList()) {
        Files.copy(file, to.resolve(from.relativize(file)), LinkOption.NOFOLLOW_LINKS);
      }
    }
  }

  private static void delete(Path folder) throws IOException {
    if (Files.exists(folder)) {
      try (Stream<Path> files = Files.walk(folder)) {
        for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
          Files.delete(file);
        }
      }
    }
  }
}
