package org.nightsolve.internal.report.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Set;
import org.nightsolve.internal.base.Names;
import org.nightsolve.internal.base.Sha256;
import org.nightsolve.internal.report.Report;
import org.nightsolve.internal.report.RunSummary;

/** Writes the mail once for each owner, with only that owner's part. */
public final class OwnerFiles implements Report {
  /** At four bytes each, these fit in any file system's name. */
  private static final int MAX_NAME_CHARACTERS = 56;

  private final Path folder;
  private final Set<String> taken = new HashSet<>();

  public OwnerFiles(Path folder) {
    this.folder = folder;
  }

  @Override
  public void finish(RunSummary run) throws IOException {
    Files.createDirectory(folder);
    // By name, so that a clash of two is settled the same way every night.
    for (RunSummary.Owner owner :
        run.owners().stream()
            .filter(owner -> !owner.name().isEmpty())
            .sorted(Comparator.comparing(RunSummary.Owner::name))
            .toList()) {
      ByteArrayOutputStream text = new ByteArrayOutputStream();
      Terminal mail = new Terminal(InputStream.nullInputStream(), text, text);
      new ConsoleSummary(mail, run).print(owner);
      mail.flush();
      Files.write(folder.resolve(fileName(owner.name()) + ".txt"), text.toByteArray());
    }
  }

  /** A name that had to be changed gets a hash of the real one, so that it is no other owner's. */
  private String fileName(String owner) {
    String safe =
        Names.composed(owner)
            .replaceAll("^[. -]|[^\\p{L}\\p{M}\\p{N} ._()+@,-]", "_")
            .replaceFirst("^(.{" + MAX_NAME_CHARACTERS + "}).+", "$1");
    try {
      safe = Path.of(safe).toString();
    } catch (InvalidPathException e) {
      safe = safe.replaceAll("\\P{ASCII}", "_"); // The locale has no such letters.
    }
    return safe.equals(owner) && taken.add(Names.folded(safe))
        ? safe
        : safe + "~" + Sha256.of(owner.getBytes(UTF_8)).substring(0, 8);
  }
}
