package org.nightsolve.internal.base;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.apache.commons.io.FileUtils;

/** The copy of nightsolve that is running. */
public final class Installation {
  private Installation() {}

  public static String version() {
    return Objects.requireNonNullElse(
        Installation.class.getPackage().getImplementationVersion(), "unpackaged");
  }

  /**
   * A file of the {@code conf} folder, if the launcher said where that is and the file is there.
   */
  public static Optional<Path> conf(String name) {
    return Optional.ofNullable(System.getProperty("nightsolve.home"))
        .map(home -> Path.of(home, "conf", name))
        .filter(Files::exists);
  }

  /** Opens a file of the {@code conf} folder, or else the jar's copy. */
  public static InputStream open(String name) throws IOException {
    Optional<Path> file = conf(name);
    return file.isPresent()
        ? Files.newInputStream(file.get())
        : Objects.requireNonNull(
            Installation.class.getResourceAsStream("/org/nightsolve/conf/" + name));
  }

  /** Tells one build from another even if both have the same version. */
  public static String build() throws IOException {
    File code =
        FileUtils.toFile(Installation.class.getProtectionDomain().getCodeSource().getLocation());
    if (!code.isFile()) {
      return version();
    }
    try (ZipFile jar = new ZipFile(code)) {
      return version()
          + " "
          + jar.stream()
              .filter(entry -> entry.getName().startsWith("org/nightsolve/"))
              .mapToLong(ZipEntry::getCrc)
              .sum();
    }
  }
}
