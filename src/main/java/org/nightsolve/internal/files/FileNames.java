package org.nightsolve.internal.files;

import java.util.regex.Pattern;

/** The parts of a file's name. */
public final class FileNames {
  /** The file that describes its folder and all below it. */
  public static final String TESTSET = "testset.toml";

  private static final String GZIP = ".gz";

  private static final Pattern LITTER =
      Pattern.compile(
          "(?is)__MACOSX|desktop\\.ini|(eh)?thumbs\\.db|Icon\r"
              + "|@eaDir|#recycle|#snapshot|\\$RECYCLE\\.BIN|System Volume"
              + " Information|lost\\+found|~\\$.*|#.*#|.*(~|[:\uF03A](Zone\\.Identifier|com\\.(apple|dropbox)\\..*|AFP_\\w+|encryptable))");

  private FileNames() {}

  /**
   * Whether tools keep it for themselves: its name starts with a dot, or is one that systems,
   * editors and file servers leave behind.
   */
  public static boolean isHidden(String name) {
    return name.startsWith(".")
        || (!name.endsWith(".in") && !name.endsWith(".ans") && LITTER.matcher(name).matches());
  }

  /** The name of what a gzipped file holds, and any other name as it is. */
  public static String unzipped(String name) {
    return endsWith(name, GZIP) && name.length() > GZIP.length() && !Archives.isArchive(name)
        ? name.substring(0, name.length() - GZIP.length())
        : name;
  }

  /** In any case. It is asked of every file, and the last letter nearly always settles it. */
  public static boolean endsWith(String name, String extension) {
    int start = name.length() - extension.length();
    return start >= 0
        && Character.toLowerCase(name.charAt(name.length() - 1))
            == extension.charAt(extension.length() - 1)
        && name.regionMatches(true, start, extension, 0, extension.length());
  }

  public static String extension(String name) {
    int dot = name.lastIndexOf('.');
    return dot <= 0 ? "" : name.substring(dot);
  }
}
