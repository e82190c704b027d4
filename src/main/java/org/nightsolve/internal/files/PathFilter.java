package org.nightsolve.internal.files;

import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.PatternSyntaxException;
import org.nightsolve.internal.base.CommandException;
import org.nightsolve.internal.base.ExitCode;
import org.nightsolve.internal.base.Names;
import org.nightsolve.internal.base.Printable;

/**
 * The {@code --include} and {@code --exclude} globs. One with a slash is matched against the whole
 * reported path, one without against a single name; a match on a folder covers all below it.
 */
public final class PathFilter {

  private final List<String> excludeGlobs;
  private final List<PathMatcher> includes;
  private final List<PathMatcher> excludes;

  public PathFilter(List<String> includes, List<String> excludes) {

    this.excludeGlobs = List.copyOf(excludes);
    this.includes = compile(includes);
    this.excludes = compile(excludes);
  }

  public List<String> excludeGlobs() {
    return excludeGlobs;
  }

  public boolean includes(String path) {
    return includes.isEmpty() || matches(includes, path);
  }

  public boolean excludes(String path) {
    return !excludes.isEmpty() && matches(excludes, path);
  }

  public boolean includesAll() {
    return includes.isEmpty();
  }

  /** For a walk, which has already asked about the folders above. */
  public boolean includesItself(String path) {
    return matchesItself(includes, path);
  }

  public boolean excludesItself(String path) {
    return !excludes.isEmpty() && matchesItself(excludes, path);
  }

  private static boolean matches(List<PathMatcher> globs, String path) {
    for (int end = path.length(); end > 0; end = path.lastIndexOf('/', end - 1)) {
      if (matchesItself(globs, path.substring(0, end))) {
        return true;
      }
    }
    return false;
  }

  private static boolean matchesItself(List<PathMatcher> globs, String path) {
    String folded = Names.folded(path);
    String unzipped = FileNames.unzipped(folded);
    Path rooted = Path.of("/" + folded);
    for (PathMatcher glob : globs) {
      if (glob.matches(rooted)
          || (!unzipped.equals(folded) && glob.matches(Path.of("/" + unzipped)))) {
        return true;
      }
    }
    return false;
  }

  public boolean leavesOut(String path) {
    return excludes(path) || !includes(path);
  }

  private static List<PathMatcher> compile(List<String> globs) {
    List<PathMatcher> matchers = new ArrayList<>();
    for (String glob : globs) {
      String bare = Names.folded(glob).replaceFirst("/+$", "");
      String rooted = bare.contains("/") ? "/" + bare.replaceFirst("^\\.?/", "") : "/**/" + bare;
      try {
        matchers.add(matcher(rooted));
        // As in git, "/**/" also stands for no folder at all, which Java's globs do not allow.
        matchers.add(matcher(rooted.replace("/**/", "/")));
      } catch (PatternSyntaxException e) {
        throw new CommandException(
            ExitCode.USAGE,
            "the glob " + Printable.quote(glob) + " is not valid: " + e.getDescription());
      }
    }
    return matchers;
  }

  private static PathMatcher matcher(String glob) {
    return FileSystems.getDefault().getPathMatcher("glob:" + glob);
  }

  /** Whether any glob was given. */
  public boolean narrows() {
    return !includesAll() || !excludeGlobs.isEmpty();
  }
}
