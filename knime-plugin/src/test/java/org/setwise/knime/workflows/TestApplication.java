package org.setwise.knime.workflows;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URL;
import java.util.Collections;
import java.util.List;
import org.eclipse.equinox.app.IApplication;
import org.eclipse.equinox.app.IApplicationContext;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.discovery.ClassSelector;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.EngineFilter;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.junit.platform.launcher.listeners.SummaryGeneratingListener;
import org.junit.platform.launcher.listeners.TestExecutionSummary;
import org.knime.core.node.KNIMEConstants;
import org.knime.core.node.NodeLogger;
import org.knime.core.node.NodeLogger.LEVEL;
import org.knime.core.node.NodeLoggerConfig;
import org.knime.core.util.Pair;
import org.osgi.framework.FrameworkUtil;

/** Runs, inside KNIME, the JUnit classes of this package whose names match its one argument. */
public final class TestApplication implements IApplication, TestExecutionListener {
  private static final int TRACE_LINES = 12;

  @Override
  public Object start(IApplicationContext context) {
    String[] arguments =
        (String[]) context.getArguments().get(IApplicationContext.APPLICATION_ARGS);
    Thread.currentThread().setContextClassLoader(getClass().getClassLoader());
    System.out.println("KNIME " + KNIMEConstants.VERSION + " on Java " + Runtime.version());
    // Tests make nodes fail on purpose. The log in the workspace keeps all that is said.
    for (String console : List.of(NodeLogger.STDOUT_APPENDER, NodeLogger.STDERR_APPENDER)) {
      NodeLoggerConfig.modifyAppenderLevelRange(
          console, (least, most) -> Pair.create(LEVEL.FATAL, LEVEL.FATAL));
    }
    StringWriter log = new StringWriter();
    NodeLoggerConfig.addKNIMEConsoleWriter(log, LEVEL.WARN, LEVEL.FATAL);
    SummaryGeneratingListener results = new SummaryGeneratingListener();
    LauncherFactory.create()
        .execute(
            LauncherDiscoveryRequestBuilder.request()
                .selectors(classes(arguments[0]))
                .filters(EngineFilter.includeEngines("junit-jupiter"))
                .build(),
            results,
            this);
    TestExecutionSummary summary = results.getSummary();
    summary.printFailuresTo(new PrintWriter(System.out, true), TRACE_LINES);
    long passed = summary.getTestsSucceededCount();
    long failed = summary.getTotalFailureCount();
    for (String problem : codingProblems(log.toString())) {
      System.out.println(problem);
      failed++;
    }
    System.out.println("KNIME: " + passed + " passed, " + failed + " failed");
    // KNIME's threads would keep the JVM alive.
    System.exit(passed > 0 && failed == 0 ? 0 : 1);
    return EXIT_OK;
  }

  @Override
  public void executionFinished(TestIdentifier test, TestExecutionResult result) {
    if (test.isTest()) {
      System.out.println("  " + result.getStatus() + " " + test.getDisplayName());
    }
  }

  @Override
  public void stop() {}

  /** KNIME's complaints of misuse, but for its own front end, which a headless core may lack. */
  private static List<String> codingProblems(String log) {
    return log.lines()
        .filter(line -> line.contains("CODING PROBLEM") && !line.contains("js-src"))
        .distinct()
        .toList();
  }

  private List<ClassSelector> classes(String pattern) {
    String folder = getClass().getPackageName().replace('.', '/');
    List<URL> files =
        Collections.list(
            FrameworkUtil.getBundle(getClass()).findEntries(folder, pattern + ".class", false));
    return files.stream()
        .map(file -> file.getPath().replaceAll("^/|\\.class$", "").replace('/', '.'))
        .map(DiscoverySelectors::selectClass)
        .toList();
  }
}
