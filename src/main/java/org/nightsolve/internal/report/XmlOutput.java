package org.nightsolve.internal.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;

/**
 * Writes XML as UTF-8 through a buffer of its own. A report has millions of small pieces, and a
 * {@code Writer} would take a lock and run an encoder for each.
 */
public final class XmlOutput implements Closeable {
  public static final String DECLARATION =
      "<?xml version=\"1.0\" encoding=\"UTF-8\" standalone=\"yes\"?>\n";

  private final OutputStream out;
  private final byte[] buffer = new byte[1 << 16];
  private int length;

  public XmlOutput(OutputStream out) {
    this.out = out;
  }

  /** Writes markup as it is. */
  public XmlOutput markup(String markup) throws IOException {
    return markup(markup.getBytes(UTF_8));
  }

  /** Writes markup that was encoded beforehand. */
  public XmlOutput markup(byte[] markup) throws IOException {
    if (markup.length > buffer.length - length) {
      drain();
      if (markup.length > buffer.length) {
        out.write(markup);
        return this;
      }
    }
    System.arraycopy(markup, 0, buffer, length, markup.length);
    length += markup.length;
    return this;
  }

  /**
   * Writes an element's text or an attribute's value. Each format has its own way to spell the
   * characters that XML forbids, so the caller has replaced those.
   */
  public XmlOutput text(String text) throws IOException {
    byte[] bytes = text.getBytes(UTF_8);
    for (byte unit : bytes) {
      if (unit == '&' || unit == '<' || unit == '>' || unit == '"') {
        return markup(
            text.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;"));
      }
    }
    return markup(bytes);
  }

  /** Hands all that was written to the stream. */
  public void drain() throws IOException {
    out.write(buffer, 0, length);
    length = 0;
  }

  @Override
  public void close() throws IOException {
    try (out) {
      drain();
    }
  }
}
