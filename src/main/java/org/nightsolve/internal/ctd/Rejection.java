package org.nightsolve.internal.ctd;

/**
 * Why a test is invalid. Its lines and columns count from 1, columns in bytes.
 *
 * @param reason what was expected and found, and the place and text of the script's command
 */
public record Rejection(long line, long column, String reason) {
  /** All of it, on one line. */
  public String message() {
    return "line " + line + ", column " + column + ": " + reason;
  }
}
