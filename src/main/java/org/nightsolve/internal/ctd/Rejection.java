package org.nightsolve.internal.ctd;

/**
 * Why a test is invalid. Lines and columns count from 1, columns in bytes.
 *
 * @param line the line in the test
 * @param column the column in the test
 * @param reason what was expected and found, and the place and text of the script's command
 */
public record Rejection(int line, int column, String reason) {
  /** All of it, on one line. */
  public String message() {
    return "line " + line + ", column " + column + ": " + reason;
  }
}
