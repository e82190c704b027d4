package org.nightsolve.internal.ctd;

/** A fault of the script, found while parsing or running it. It says nothing about the test. */
public final class ScriptException extends Exception {
  ScriptException(Place place, String cause) {
    super(place + ": " + cause, null, false, false);
  }
}
