package org.nightsolve.internal.format.icpc;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.Content;

/**
 * The source of a submission, a validator or a grader, with the package's constants put in.
 *
 * @param path of its file or folder, from the package's folder
 * @param files by their paths within the program
 * @param language the format's code for it, where the file endings do not tell
 */
public record PackageProgram(
    String path,
    Map<String, Content> files,
    @Nullable String language,
    @Nullable String entryPoint) {
  public String name() {
    return path.substring(path.lastIndexOf('/') + 1);
  }
}
