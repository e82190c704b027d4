package org.nightsolve.internal.problem;

import java.io.IOException;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.Content;
import org.nightsolve.internal.base.PathParts;
import org.nightsolve.internal.base.Sha256;
import org.nightsolve.internal.exec.Fingerprint;
import org.nightsolve.internal.exec.Sources;

/**
 * A program before it is built: a submission, a solution, a checker, a validator or a generator.
 *
 * @param path how messages name it
 * @param command a line for the shell, which takes the place of the files
 */
public record Source(String path, Sources code, @Nullable String command) {
  public Source(String path, Sources code) {
    this(path, code, null);
  }

  public static Source ofCommand(String line) {
    return new Source(line, Sources.of(Map.of()), line);
  }

  /** The path alone, as a source is looked up for every test and may have hundreds of files. */
  @Override
  public int hashCode() {
    return path.hashCode();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Source source
        && path.equals(source.path)
        && Objects.equals(command, source.command)
        && code.equals(source.code);
  }

  public String name() {
    return PathParts.name(path);
  }

  public long bytes() {
    return code.files().values().stream().mapToLong(Content::size).sum();
  }

  public boolean isQuotable() {
    return code.files().values().stream().allMatch(Content::isQuotable);
  }

  /** A lone file's is the one that {@code sha256sum} prints. */
  public String sha256() throws IOException {
    Map<String, Content> files = code.files();
    return files.size() == 1
        ? Sha256.of(files.values().iterator().next())
        : Fingerprint.ofFiles(files);
  }
}
