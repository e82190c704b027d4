package org.nightsolve.internal.job.audit;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.Sha256;

/** The first path of each instance seen, in about 40 bytes beside the path's own. */
final class Duplicates {
  private static final int DIGEST_BYTES = 16;

  /** Open addressing, at most half full. An entry is a digest, and then a path in UTF-8. */
  private byte[] @Nullable [] table = new byte[64][];

  private int count;

  /** Identifies an instance by its plain form. */
  static byte[] digest(PlainTest test) {
    return HexFormat.of().parseHex(Sha256.of(test.input()), 0, 2 * DIGEST_BYTES);
  }

  /** The earlier path with this digest. If there is none, this path becomes the first. */
  Optional<String> earlier(byte[] digest, String path) {
    int slot = slot(digest);
    byte[] first = table[slot];
    if (first != null) {
      return Optional.of(new String(first, DIGEST_BYTES, first.length - DIGEST_BYTES, UTF_8));
    }
    byte[] name = path.getBytes(UTF_8);
    table[slot] = ByteBuffer.allocate(DIGEST_BYTES + name.length).put(digest).put(name).array();
    if (2 * ++count > table.length) {
      byte[] @Nullable [] old = table;
      table = new byte[2 * old.length][];
      Arrays.stream(old).filter(Objects::nonNull).forEach(entry -> table[slot(entry)] = entry);
    }
    return Optional.empty();
  }

  private int slot(byte[] digest) {
    for (int slot = ByteBuffer.wrap(digest).getInt(); ; slot++) {
      slot &= table.length - 1;
      byte[] entry = table[slot];
      if (entry == null || Arrays.equals(entry, 0, DIGEST_BYTES, digest, 0, DIGEST_BYTES)) {
        return slot;
      }
    }
  }
}
