package org.nightsolve.internal.problem;

import org.nightsolve.internal.builtin.BuiltinProblem;

/**
 * The one place where settings are merged: the command line's, else the problem's, else the
 * configuration file's, else the command's defaults.
 */
public record Resolver(Settings commandLine, Settings configuration, Settings defaults) {

  /**
   * One of the four problems brings its own checker as a default: it compares values, exactly but
   * for those of towers.
   */
  public Settings resolve(Settings ofProblem) {
    Settings stated = commandLine.or(ofProblem).or(configuration);
    BuiltinProblem builtin = stated.find(Settings.BUILTIN);
    if (builtin == null) {
      return stated.or(defaults);
    }
    Settings own = defaults.with(Settings.CHECK, Check.Compare.VALUES);
    if (builtin.allowsTolerance()) {
      return stated.or(own.with(Settings.TOLERANCE, defaults.get(Settings.TOWERS_TOLERANCE)));
    }
    Settings all = stated.or(own);
    return all.get(Settings.CHECK) == Check.Compare.VALUES
        ? all.with(Settings.TOLERANCE, Tolerance.NONE)
        : all;
  }
}
