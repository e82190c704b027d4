package org.nightsolve.internal.problem;

import java.util.List;

/**
 * A checktestdata script or a program that says whether a test is valid. A program says so by
 * exiting with 42.
 *
 * @param acceptsZero whether 0 means the same, as it does outside packages
 */
public record Validator(Source source, List<String> arguments, boolean acceptsZero) {
  public static boolean isScript(String path) {
    return path.endsWith(".ctd");
  }
}
