package org.nightsolve.internal.exec;

import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Starts a Java or Kotlin program, and ends it when any thread fails, as the JVM would exit with
 * status 0. It runs in the program's JVM, so it uses only Java 8 and no other class of ours.
 */
final class JvmStart implements Thread.UncaughtExceptionHandler {

  /** Freed on a failure, so that even a full heap has room to report it. */
  @SuppressWarnings("unused")
  private byte @Nullable [] reserve = new byte[1 << 18];

  /** Takes the main class, and then its arguments. */
  public static void main(String[] args) throws Throwable {
    Thread.setDefaultUncaughtExceptionHandler(new JvmStart());
    Class<?> type = Class.forName(args[0]);
    Method main;
    try {
      main = type.getDeclaredMethod("main", String[].class);
    } catch (NoSuchMethodException e) {
      main = type.getDeclaredMethod("main");
    }
    main.setAccessible(true);
    Object[] arguments = {Arrays.copyOfRange(args, 1, args.length)};
    try {
      Object instance = null;
      if (!Modifier.isStatic(main.getModifiers())) {
        Constructor<?> constructor = type.getDeclaredConstructor();
        constructor.setAccessible(true);
        instance = constructor.newInstance();
      }
      main.invoke(instance, Arrays.copyOf(arguments, main.getParameterCount()));
    } catch (InvocationTargetException e) {
      throw e.getTargetException();
    }
  }

  @Override
  public void uncaughtException(Thread thread, Throwable failure) {
    reserve = null;
    try {
      System.out.flush();
      failure.printStackTrace();
    } finally {
      Runtime.getRuntime().halt(1);
    }
  }
}
