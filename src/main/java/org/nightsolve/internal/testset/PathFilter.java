package org.nightsolve.internal.testset;

import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.PatternSyntaxException;
import org.nightsolve.internal.error.CommandException;
import org.nightsolve.internal.error.ExitCode;
import org.nightsolve.internal.text.Names;
import org.nightsolve.internal.text.Printable;

/**
 * The {@code --include} and {@code --exclude} globs. One with a slash is matched against the whole
 * reported path, one without against a single name; a match on a folder covers all below it.
 */
public final class PathFilter {
  private final List<PathMatcher> includes;
  private final List<PathMatcher> excludes;

  public PathFilter(List<String> includes, List<String> excludes) {
    this.includes = compile(includes);
    this.excludes = compile(excludes);
  }

  public boolean includes(String path) {
    return includes.isEmpty() || matches(includes, path);
  }

  public boolean excludes(String path) {
    return !excludes.isEmpty() && matches(excludes, path);
  }

  private static boolean matches(List<PathMatcher> globs, String path) {
    for (Path part = Path.of("/" + Names.folded(path));
        part != null && part.getNameCount() > 0;
        part = part.getParent()) {
      for (PathMatcher glob : globs) {
        if (glob.matches(part)) {
          return true;
        }
      }
    }
    return false;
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
}
