package org.nightsolve.internal.base;

import java.io.IOException;

/** An archive, or an entry of one, that cannot be trusted. The message is a whole cause. */
public final class BadArchiveException extends IOException {
  public BadArchiveException(String reason) {
    super(reason);
  }

  public static BadArchiveException damaged(String detail) {
    return new BadArchiveException("the archive is damaged: " + detail);
  }
}
