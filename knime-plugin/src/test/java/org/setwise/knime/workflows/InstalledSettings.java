package org.setwise.knime.workflows;

import java.lang.reflect.Method;
import java.util.List;
import org.eclipse.core.runtime.Platform;
import org.osgi.framework.Bundle;
import org.setwise.analysis.Task;
import org.setwise.options.Option;
import org.setwise.options.Settings;

/**
 * Reads the {@link Settings} that a node gives the engine. The extension exports nothing, and its
 * engine is another copy than that of the tests, so this takes reflection.
 */
final class InstalledSettings {
  private InstalledSettings() {}

  /** The option's value as users type it, or null if the node gives none. */
  static String text(Node node, Task task, Option<?> option) throws ReflectiveOperationException {
    Object model = node.container().getNodeModel();
    Object parameters = method(model.getClass(), "getModelParameters").invoke(model);
    Object settings =
        method(installed("org.setwise.knime.SetwiseParameters"), "settings").invoke(parameters);
    Object sameTask = installed(Task.class.getName()).getField(task.name()).get(null);
    List<?> options = (List<?>) method(installed(Task.class.getName()), "options").invoke(sameTask);
    Object same = options.get(task.options().indexOf(option));
    Object value = method(settings.getClass(), "given", same.getClass()).invoke(settings, same);
    if (value == null) {
      return null;
    }
    Object type = method(same.getClass(), "type").invoke(same);
    return (String) method(type.getClass(), "text", Object.class).invoke(type, value);
  }

  private static Class<?> installed(String name) throws ClassNotFoundException {
    Bundle extension = Platform.getBundle("org.setwise.knime");
    return extension.loadClass(name);
  }

  private static Method method(Class<?> type, String name, Class<?>... parameters)
      throws NoSuchMethodException {
    Method method = type.getDeclaredMethod(name, parameters);
    method.setAccessible(true);
    return method;
  }
}
