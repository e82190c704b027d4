package org.nightsolve.internal.exec;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.Content;
import org.nightsolve.internal.base.Sha256;

/** Hashes the things on which a build or a verdict depends. */
public final class Fingerprint {

  private Fingerprint() {}

  /** Hashes each part's text with its length, so that different parts never run together. */
  public static String of(@Nullable Object... parts) {
    StringBuilder text = new StringBuilder();
    for (Object part : parts) {
      for (Object item : part instanceof List<?> list ? list : Collections.singleton(part)) {
        String word = String.valueOf(item);
        text.append(word.length()).append(':').append(word);
      }
      text.append(';');
    }
    return Sha256.of(text.toString().getBytes(UTF_8));
  }

  /** Hashes the files' names and bytes. */
  public static String ofFiles(Map<String, Content> files) throws IOException {
    List<String> parts = new ArrayList<>();
    for (Map.Entry<String, Content> file : new TreeMap<>(files).entrySet()) {
      parts.addAll(List.of(file.getKey(), Sha256.of(file.getValue())));
    }
    return of(parts);
  }
}
