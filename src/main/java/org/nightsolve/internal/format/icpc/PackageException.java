package org.nightsolve.internal.format.icpc;

/** A package cannot be read any further. The message names the file, the line and the cause. */
public final class PackageException extends Exception {
  private static final long serialVersionUID = 1L;

  private final transient Finding finding;

  PackageException(Finding finding) {
    super(finding.message());
    this.finding = finding;
  }

  PackageException(String message) {
    this(Finding.Kind.BAD_PACKAGE.of(message));
  }

  public Finding finding() {
    return finding;
  }
}
