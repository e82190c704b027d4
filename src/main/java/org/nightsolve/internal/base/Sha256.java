package org.nightsolve.internal.base;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;

/** The fingerprint by which a run tells that a file's bytes have changed. */
public final class Sha256 {
  private static final ThreadLocal<MessageDigest> DIGEST =
      ThreadLocal.withInitial(Sha256::newDigest);

  private Sha256() {}

  /** In lower-case hexadecimal. */
  public static String of(byte[] bytes) {
    return HexFormat.of().formatHex(DIGEST.get().digest(bytes));
  }

  /** Its first 64 bits, for sets that must stay small. */
  public static long shortOf(byte[] bytes) {
    return ByteBuffer.wrap(DIGEST.get().digest(bytes)).getLong();
  }

  public static long shortOf(String text) {
    return shortOf(text.getBytes(UTF_8));
  }

  /** Reads it piece by piece. */
  public static String of(Content content) throws IOException {
    return new Hashed(content).sha256();
  }

  static MessageDigest newDigest() {
    try {
      return MessageDigest.getInstance("SHA-256");
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("every Java runtime has SHA-256", e);
    }
  }
}
