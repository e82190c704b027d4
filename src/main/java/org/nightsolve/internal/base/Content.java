package org.nightsolve.internal.base;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/** Bytes that can be read any number of times: a file, an entry of an archive, or an array. */
public interface Content {
  /** The length in bytes when it was listed. A file may have changed since. */
  long size();

  InputStream open() throws IOException;

  /** False for bytes that may be read, but that no message or report may show. */
  default boolean isQuotable() {
    return true;
  }

  /** The same bytes, never to be shown. */
  default Content unquotable() {
    return new Unquotable(this);
  }

  /** Its first bytes, at most so many, as UTF-8. */
  default String start(int bytes) throws IOException {
    try (InputStream in = open()) {
      return new String(in.readNBytes(bytes), StandardCharsets.UTF_8);
    }
  }

  default byte[] readAll() throws IOException {
    try (InputStream in = open()) {
      return in.readAllBytes();
    }
  }

  static Content of(String text) {
    return of(text.getBytes(StandardCharsets.UTF_8));
  }

  static Content of(byte[] bytes) {
    return new InMemory(bytes);
  }

  static Content of(Path file) throws IOException {
    return new OnDisk(file, Files.size(file));
  }

  /** A plain file. */
  record OnDisk(Path file, long size) implements Content {
    @Override
    public InputStream open() throws IOException {
      return Files.newInputStream(file);
    }
  }

  /** See {@link #isQuotable}. */
  record Unquotable(Content content) implements Content {
    @Override
    public long size() {
      return content.size();
    }

    @Override
    public InputStream open() throws IOException {
      return content.open();
    }

    @Override
    public boolean isQuotable() {
      return false;
    }
  }

  /** An array, which nobody changes afterwards. */
  record InMemory(byte[] bytes) implements Content {
    @Override
    public long size() {
      return bytes.length;
    }

    @Override
    public InputStream open() {
      return new ByteArrayInputStream(bytes);
    }
  }
}
