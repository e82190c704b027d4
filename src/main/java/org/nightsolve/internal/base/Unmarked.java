package org.nightsolve.internal.base;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.commons.io.input.ReaderInputStream;

/**
 * Text without its byte order mark, and in UTF-8 if that mark is UTF-16's. Any other bytes are as
 * they are. Its size is that of the marked text.
 */
public record Unmarked(Content text) implements Content {
  @Override
  public long size() {
    return text.size();
  }

  @Override
  public boolean isQuotable() {
    return text.isQuotable();
  }

  @Override
  public InputStream open() throws IOException {
    BOMInputStream in =
        BOMInputStream.builder()
            .setInputStream(text.open())
            .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
            .get();
    return !in.hasBOM() || in.hasBOM(ByteOrderMark.UTF_8)
        ? in
        : ReaderInputStream.builder()
            .setReader(new InputStreamReader(in, in.getBOMCharsetName()))
            .setCharset(StandardCharsets.UTF_8)
            .get();
  }
}
