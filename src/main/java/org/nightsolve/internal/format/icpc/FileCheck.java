package org.nightsolve.internal.format.icpc;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.nightsolve.internal.base.Content;
import org.nightsolve.internal.base.Printable;
import org.nightsolve.internal.files.Entry;
import org.nightsolve.internal.problem.Settings;
import org.nightsolve.internal.problem.Solution;
import org.nightsolve.internal.problem.TestCase;

/** Warns of the names, links and forms of text that the format forbids, anywhere in a package. */
public final class FileCheck {
  private static final Pattern NAME = Pattern.compile("\\w[\\w.-]{0,254}|\\.gitignore");
  private static final int MAX_DEPTH = 64;
  private static final int BLOCK_BYTES = 1 << 16;
  private static final long USUAL_CODE_LIMIT = 128 << 10;

  private final Entry root;
  private final List<Finding> findings = new ArrayList<>();

  private FileCheck(Entry root) {
    this.root = root;
  }

  public static List<Finding> of(Entry folder, ProblemPackage read) throws IOException {
    FileCheck check = new FileCheck(folder);
    String name = PackageReader.nameOf(folder);
    if (!name.matches("[a-z0-9]+")) {
      check.findings.add(
          Finding.Kind.BAD_NAME.of(
              "the package's name " + Printable.quote(name) + " may have only a to z and 0 to 9"));
    }
    check.walk(folder, "", 0);

    for (TestCase test : read.problem().tests()) {
      check.form(test.path(), test.input().unhashed());
      check.form("data/" + test.name() + ".ans", test.expected().unhashed());
    }
    for (Solution solution : read.problem().solutions()) {
      if (solution.source().bytes() > USUAL_CODE_LIMIT
          && read.settings().limits().get(Settings.CODE_LIMIT) == Long.MAX_VALUE) {
        check.findings.add(
            Finding.Kind.BAD_METADATA.of(
                solution.source().path()
                    + " is larger than the 128 KiB that judges allow unless limits.code says"
                    + " more"));
      }
    }
    return check.findings;
  }

  /** It follows no link, and enters no folder that has a bad name. */
  private void walk(Entry folder, String prefix, int depth) throws IOException {
    for (Entry entry : folder.children()) {
      String path = prefix + entry.name();
      String target = entry.linkTarget();
      if (!NAME.matcher(entry.name()).matches()) {
        if (!path.matches("\\.git|\\.timelimit")) {
          findings.add(
              Finding.Kind.BAD_NAME.of(
                  Printable.escape(path)
                      + " has a name that the format does not allow, so a judge may leave it out"));
        }
      } else if (target != null && (target.startsWith("/") || !entry.liesIn(root))) {
        findings.add(
            Finding.Kind.LINK_OUTSIDE.of(
                path
                    + " is a link that "
                    + (entry.failure() != null ? "leads nowhere" : "leaves the package")));
      } else if (target == null && entry.isFolder() && depth < MAX_DEPTH) {
        walk(entry, path + "/", depth + 1);
      }
    }
  }

  private void form(String path, Content file) throws IOException {
    byte[] block = new byte[(int) Math.min(BLOCK_BYTES, file.size() + 1)];
    String fault = file.start(3).equals("\uFEFF") ? "starts with a BOM" : null;
    byte last = '\n';
    try (InputStream in = file.open()) {
      for (int count;
          fault == null && (count = in.readNBytes(block, 0, block.length)) > 0;
          last = block[count - 1]) {
        fault =
            new String(block, 0, count, StandardCharsets.ISO_8859_1).indexOf('\r') >= 0
                ? "has CRLF line ends"
                : null;
      }
    }
    if (fault != null || last != '\n') {
      findings.add(
          Finding.Kind.FILE_FORM.of(
              path + " " + Objects.requireNonNullElse(fault, "has no last newline")));
    }
  }
}
