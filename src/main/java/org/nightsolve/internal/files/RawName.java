package org.nightsolve.internal.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URI;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;

/** File names as the bytes that they are. A raw name is a string with a character for each byte. */
public final class RawName {
  private RawName() {}

  /** Java gives a name's bytes out only through its path's URI. */
  public static String of(Path file) {
    String uri = file.toUri().toASCIIString();
    int end = uri.endsWith("/") ? uri.length() - 1 : uri.length();
    String name = uri.substring(uri.lastIndexOf('/', end - 1) + 1, end);
    return URLDecoder.decode(name.replace("+", "%2B"), ISO_8859_1);
  }

  static String of(String text) {
    return new String(text.getBytes(UTF_8), ISO_8859_1);
  }

  /** The file of this raw name beside another. */
  public static Path sibling(Path file, String raw) {
    String uri = file.toUri().toASCIIString();
    String name = URLEncoder.encode(raw, ISO_8859_1).replace("+", "%20");
    return Path.of(URI.create(uri.substring(0, uri.lastIndexOf('/') + 1) + name));
  }

  static boolean isUtf8(String raw) {
    return of(shown(raw)).equals(raw);
  }

  /** The name as text, with each byte that is not UTF-8 as %XX. */
  static String shown(String raw) {
    ByteBuffer bytes = ISO_8859_1.encode(raw);
    CharBuffer text = CharBuffer.allocate(3 * raw.length());
    CharsetDecoder decoder = UTF_8.newDecoder();
    while (decoder.decode(bytes, text, true).isError()) {
      text.put('%').put(HexFormat.of().withUpperCase().toHexDigits(bytes.get()));
    }
    return text.flip().toString();
  }

  /** Shows a folder's names. One that really holds "%FF" gives way to one that holds that byte. */
  static <T> void showApart(Map<String, T> byRawName, BiConsumer<String, T> named) {
    List<Map.Entry<String, T>> files = new ArrayList<>(byRawName.entrySet());
    files.sort(Map.Entry.<String, T>comparingByKey().reversed());
    Set<String> taken = new HashSet<>();
    for (Map.Entry<String, T> file : files) {
      String raw = file.getKey();
      String name = shown(raw);
      while (!taken.add(name)) {
        name = name.replace("%", "%25");
      }
      named.accept(name, file.getValue());
    }
  }

  /** The name as text: in UTF-8, or else in the charset, or else as it is {@link #shown}. */
  static String readable(String raw, String charset) {
    String text =
        isUtf8(raw) ? shown(raw) : new String(raw.getBytes(ISO_8859_1), Charset.forName(charset));
    return text.indexOf('\uFFFD') < 0 ? text : shown(raw);
  }
}
