package org.nightsolve.internal.base;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.security.DigestInputStream;
import java.util.HexFormat;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/**
 * Bytes that a verdict depends on. The first read fixes their hash, and any later read that finds
 * other bytes fails when it is closed, so a file that is edited during a run never lends its old
 * hash to a verdict. Thread-safe.
 */
public final class Hashed implements Content {
  /** A test is read for each program, so one of up to this size is held in memory. */
  private static final int MAX_HELD_BYTES = 2048;

  private final Content content;
  private final AtomicReference<String> hash = new AtomicReference<>();

  private volatile byte @Nullable [] held;

  public Hashed(Content content) {
    this.content = content;
  }

  /** For bytes whose hash is known, and which need not be read for it. */
  public Hashed(Content content, String sha256) {
    this(content);
    hash.set(sha256);
  }

  /** Its SHA-256, in lower-case hexadecimal. */
  public String sha256() throws IOException {
    if (hash.get() == null) {
      open().close();
    }
    return Objects.requireNonNull(hash.get());
  }

  /** The bytes without the check of their hash, for uses on which no verdict depends. */
  public Content unhashed() {
    return content;
  }

  @Override
  public long size() {
    return content.size();
  }

  @Override
  public boolean isQuotable() {
    return content.isQuotable();
  }

  @Override
  public InputStream open() throws IOException {
    byte[] bytes = held;
    if (bytes == null && size() <= MAX_HELD_BYTES) {
      bytes = content.readAll();
      require(Sha256.of(bytes));
      held = bytes;
    }
    return bytes != null ? new ByteArrayInputStream(bytes) : checked();
  }

  private void require(String read) throws IOException {
    if (!hash.compareAndSet(null, read) && !read.equals(hash.get())) {
      throw new IOException("one of its files was changed during the run");
    }
  }

  private InputStream checked() throws IOException {
    return new DigestInputStream(content.open(), Sha256.newDigest()) {
      private boolean closed;

      @Override
      public long skip(long bytes) throws IOException {
        return IOUtils.skip(this, bytes);
      }

      @Override
      public void close() throws IOException {
        if (closed) {
          return;
        }
        closed = true;
        try {
          IOUtils.consume(this);
        } finally {
          super.close();
        }
        require(HexFormat.of().formatHex(digest.digest()));
      }
    };
  }
}
