package org.setwise.knime.calls;

import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.eclipse.jdt.core.compiler.IProblem;
import org.eclipse.jdt.internal.compiler.Compiler;
import org.eclipse.jdt.internal.compiler.DefaultErrorHandlingPolicies;
import org.eclipse.jdt.internal.compiler.ast.CompilationUnitDeclaration;
import org.eclipse.jdt.internal.compiler.ast.ImportReference;
import org.eclipse.jdt.internal.compiler.batch.Main;
import org.eclipse.jdt.internal.compiler.impl.CompilerOptions;
import org.eclipse.jdt.internal.compiler.util.Util;

/**
 * Finds wrong uses of the engine in the plugin's sources, without KNIME. Unlike javac, Eclipse's
 * compiler ecj goes on when types are missing. Of its errors, those about the engine are kept.
 *
 * <p>It cannot see a call on a value whose type depends on KNIME, or inside a lambda whose type
 * does.
 */
final class EngineCalls extends Compiler {
  /** ecj writes a missing type without a package, and infers Object from one. */
  private static final Pattern UNKNOWN_TYPE =
      Pattern.compile("(?<![\\w.])[A-Z]\\w|java\\.lang\\.Object");

  private final Engine engine;
  private final List<Finding> findings = new ArrayList<>();

  private EngineCalls(Main setup, Engine engine) {
    super(
        setup.getLibraryAccess(),
        DefaultErrorHandlingPolicies.proceedWithAllProblems(),
        new CompilerOptions(setup.options),
        result -> {},
        setup.getProblemFactory());
    this.engine = engine;
  }

  /** Checks every source under a folder against the class path of this JVM. */
  static List<Finding> check(Path sources, Engine engine) {
    PrintWriter silent = new PrintWriter(Writer.nullWriter());
    Main setup = new Main(silent, silent, false, null, null);
    String options = "-17 -proc:none -nowarn -maxProblems 100000 -encoding UTF-8 -classpath";
    Stream<String> paths = Stream.of(System.getProperty("java.class.path"), sources.toString());
    setup.configure(Stream.concat(Stream.of(options.split(" ")), paths).toArray(String[]::new));
    EngineCalls calls = new EngineCalls(setup, engine);
    calls.compile(setup.getCompilationUnits());
    return calls.findings;
  }

  /** Only resolves names and types: ecj's later steps crash on missing ones. */
  @Override
  public void process(CompilationUnitDeclaration unit, int index) {
    lookupEnvironment.unitBeingCompleted = unit;
    parser.getMethodBodies(unit);
    unit.scope.faultInTypes();
    unit.scope.verifyMethods(lookupEnvironment.methodVerifier());
    unit.resolve();

    List<ImportReference> imports = unit.imports == null ? List.of() : List.of(unit.imports);
    if (unit.compilationResult.hasErrors()) {
      for (IProblem error : unit.compilationResult.getErrors()) {
        if (isAboutEngine(error, imports)) {
          report(unit, error.getMessage(), error.getSourceStart());
        }
      }
    }
    for (ImportReference imported : imports) {
      String name = imported.toString();
      String folder = name.replaceFirst("\\.[A-Z*].*", "");
      if (Engine.NAME.matcher(name).lookingAt() && !engine.exports().contains(folder)) {
        report(unit, "The engine does not export " + folder, imported.sourceStart);
      }
    }
    unit.traverse(new SkippedCalls((text, at) -> report(unit, text, at)), unit.scope, false);
  }

  private boolean isAboutEngine(IProblem error, List<ImportReference> imports) {
    String[] subjects = error.getArguments();
    return switch (error.getID()) {
      case IProblem.MissingTypeInMethod,
          IProblem.MissingTypeInConstructor,
          IProblem.MissingTypeInLambda ->
          false;
      case IProblem.UndefinedField -> true;
      case IProblem.UndefinedType, IProblem.UndefinedName, IProblem.UnresolvedVariable ->
          Engine.NAME.matcher(subjects[0]).lookingAt() || isEngineClass(subjects[0], imports);
      case IProblem.TypeMismatch, IProblem.ReturnTypeMismatch ->
          Stream.of(subjects).noneMatch(UNKNOWN_TYPE.asPredicate());
      default -> Stream.of(subjects).anyMatch(Engine.NAME.asPredicate());
    };
  }

  /** Whether a name such as Run.Listener starts with an engine's class that no import hides. */
  private boolean isEngineClass(String name, List<ImportReference> imports) {
    String outer = name.replaceFirst("\\..*", "");
    return engine.classes().contains(outer)
        && imports.stream()
            .map(ImportReference::toString)
            .filter(imported -> imported.endsWith("." + outer))
            .allMatch(Engine.NAME.asPredicate());
  }

  private void report(CompilationUnitDeclaration unit, String message, int position) {
    int[] lineEnds = unit.compilationResult.getLineSeparatorPositions();
    int line = Util.getLineNumber(position, lineEnds, 0, lineEnds.length - 1);
    findings.add(new Finding(new String(unit.getFileName()), line, message));
  }
}
