package org.nightsolve.internal.testset;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.nio.file.Path;
import java.util.HexFormat;

/** File names as the bytes that they are. Java gives those out only through a path's URI. */
public final class RawName {
  private RawName() {}

  /** The file beside this one that has another extension, or has one at all. */
  public static Path withExtension(Path file, String extension) {
    String uri = file.toUri().toString();
    int dot = uri.lastIndexOf('.');
    return Path.of(
        URI.create((dot > uri.lastIndexOf('/') + 1 ? uri.substring(0, dot) : uri) + extension));
  }

  /** The name as text, with each byte that is not UTF-8 as %XX. */
  static String shown(Path file, boolean escapePercent) {
    ByteBuffer bytes = bytesOf(file);
    CharBuffer text = CharBuffer.allocate(bytes.remaining());
    CharsetDecoder decoder = UTF_8.newDecoder();
    StringBuilder shown = new StringBuilder();
    while (bytes.hasRemaining()) {
      CoderResult result = decoder.decode(bytes, text.clear(), true);
      String decoded = text.flip().toString();
      shown.append(escapePercent ? decoded.replace("%", "%25") : decoded);
      if (result.isError()) {
        shown.append('%').append(HexFormat.of().withUpperCase().toHexDigits(bytes.get()));
      }
    }
    return shown.toString();
  }

  private static ByteBuffer bytesOf(Path file) {
    String uri = file.toUri().toASCIIString();
    int end = uri.endsWith("/") ? uri.length() - 1 : uri.length();
    ByteBuffer bytes = ByteBuffer.allocate(end);
    for (int at = uri.lastIndexOf('/', end - 1) + 1; at < end; ) {
      boolean escaped = uri.charAt(at) == '%';
      bytes.put((byte) (escaped ? HexFormat.fromHexDigits(uri, at + 1, at + 3) : uri.charAt(at)));
      at += escaped ? 3 : 1;
    }
    return bytes.flip();
  }
}
