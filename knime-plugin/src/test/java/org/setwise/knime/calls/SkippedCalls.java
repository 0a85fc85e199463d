package org.setwise.knime.calls;

import java.lang.reflect.Executable;
import java.util.function.ObjIntConsumer;
import java.util.stream.Stream;
import org.eclipse.jdt.internal.compiler.ASTVisitor;
import org.eclipse.jdt.internal.compiler.ast.AllocationExpression;
import org.eclipse.jdt.internal.compiler.ast.Expression;
import org.eclipse.jdt.internal.compiler.ast.MessageSend;
import org.eclipse.jdt.internal.compiler.lookup.BlockScope;
import org.eclipse.jdt.internal.compiler.lookup.TypeBinding;
import org.jspecify.annotations.Nullable;
import org.junit.platform.commons.support.ReflectionSupport;

/**
 * ecj passes over a call with an argument that comes from KNIME, since it cannot tell its type.
 * Such a call must still name something public that takes as many arguments.
 */
final class SkippedCalls extends ASTVisitor {
  private final ObjIntConsumer<String> report;

  /** Gives {@code report} each message with its position in the source. */
  SkippedCalls(ObjIntConsumer<String> report) {
    this.report = report;
  }

  @Override
  public void endVisit(MessageSend call, BlockScope scope) {
    if (call.resolvedType == null) {
      String name = new String(call.selector);
      Class<?> owner = engineClass(call.actualReceiverType);
      if (owner != null) {
        require(
            Stream.of(owner.getMethods(), Object.class.getMethods())
                .flatMap(Stream::of)
                .filter(method -> method.getName().equals(name)),
            call.arguments,
            owner.getSimpleName() + " has no public method " + name,
            call.nameSourceStart());
      }
    }
  }

  @Override
  public void endVisit(AllocationExpression call, BlockScope scope) {
    Class<?> owner = call.type == null ? null : engineClass(call.type.resolvedType);
    if (owner != null) {
      require(
          Stream.of(owner.getConstructors()),
          call.arguments,
          owner.getSimpleName() + " has no public constructor",
          call.sourceStart);
    }
  }

  private void require(
      Stream<? extends Executable> candidates,
      Expression @Nullable [] arguments,
      String lack,
      int position) {
    int count = arguments == null ? 0 : arguments.length;
    if (candidates.noneMatch(candidate -> takes(candidate, count))) {
      report.accept(lack + " for " + count + " argument(s)", position);
    }
  }

  private static boolean takes(Executable candidate, int count) {
    int parameters = candidate.getParameterCount();
    return candidate.isVarArgs() ? count >= parameters - 1 : count == parameters;
  }

  private static @Nullable Class<?> engineClass(@Nullable TypeBinding type) {
    if (type == null || !type.isValidBinding()) {
      return null;
    }
    String name = new String(type.erasure().constantPoolName()).replace('/', '.');
    return Engine.NAME.matcher(name).lookingAt()
        ? ReflectionSupport.tryToLoadClass(name).toOptional().orElse(null)
        : null;
  }
}
