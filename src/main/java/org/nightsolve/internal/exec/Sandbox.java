package org.nightsolve.internal.exec;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.commons.lang3.stream.Streams;

/** Starts supervisors under bubblewrap, in an empty machine with only the toolchain in it. */
final class Sandbox {

  static final String PROGRAM = "/program";
  static final String SHARED = "/shared";
  static final String SCRATCH = "/tmp";
  static final String USER = "nightsolve";

  /** Of a folder that many programs share, only these parts: /usr/src or a home may hold tests. */
  private static final List<String> SHARED_PARTS =
      List.of("bin", "sbin", "lib", "lib32", "lib64", "libexec", "include");

  static final List<String> SYSTEM =
      List.of("/usr/share", "/nix/store", "/var/lib/ghc", "/etc/alternatives", "/etc/ld.so.cache");

  /** Settings that toolchains keep in /etc. */
  private static final String SETTINGS = "{java,jvm,mono,pypy,python,crypto-policies}*";

  private final Path bubblewrap;
  private final Path supervisor;
  private final List<Path> system = new ArrayList<>();
  private final Collection<Path> hidden;

  /** The hidden paths are read anew for each command line. */
  Sandbox(Path bubblewrap, Path supervisor, Collection<Path> hidden) throws IOException {
    this.bubblewrap = bubblewrap;
    this.supervisor = supervisor;
    this.hidden = hidden;
    // Runtimes fail to look up a user who has no entry.
    Object user = Files.getAttribute(supervisor, "unix:uid");
    String entry = USER + ":x:" + user + ":" + user + "::" + SCRATCH + ":/bin/sh\n";
    Files.writeString(supervisor.resolveSibling("passwd"), entry);
    Stream.of("/", "/usr", "/usr/local").forEach(prefix -> addParts(Path.of(prefix), system));
    SYSTEM.stream().map(Path::of).filter(Files::exists).forEach(system::add);
    system.addAll(matching(Path.of("/etc", SETTINGS)));
  }

  private static void addParts(Path prefix, List<Path> visible) {
    SHARED_PARTS.stream().map(prefix::resolve).filter(Files::exists).forEach(visible::add);
  }

  /**
   * There is no --die-with-parent, which would tie the sandbox to the pool thread that started it.
   * The supervisor ends with its input, and the sandbox with the supervisor.
   */
  Runner start(Site site, Path spillFolder) throws IOException {
    List<String> line = new ArrayList<>(List.of(bubblewrap.toString()));
    add(line, "--unshare-all", "--new-session", "--as-pid-1", "--cap-drop", "ALL");
    add(line, "--tmpfs", SCRATCH, "--proc", "/proc", "--remount-ro", "/proc");
    for (String device : List.of("null", "zero", "random", "urandom")) {
      add(line, "--dev-bind", "/dev/" + device, "/dev/" + device);
    }
    add(line, "--symlink", "/proc/self/fd", "/dev/fd", "--symlink", SCRATCH, "/dev/shm");
    add(line, "--symlink", "fd/0", "/dev/stdin", "--symlink", "fd/1", "/dev/stdout");
    add(line, "--symlink", "fd/2", "/dev/stderr");
    List<Path> visible = visible(site);
    for (Path path : visible) {
      if (path.getNameCount() == 1 && Files.isSymbolicLink(path)) {
        add(line, "--symlink", Files.readSymbolicLink(path), path);
      } else {
        add(line, "--ro-bind", path, path);
      }
    }
    Path covered = null;
    for (Path path : hidden.stream().sorted(Comparator.comparing(each -> each + "/")).toList()) {
      // A mount point cannot be made inside a folder that is already empty and read-only.
      if ((covered == null || !path.startsWith(covered))
          && visible.stream().anyMatch(shown -> path.startsWith(shown) && !path.equals(shown))) {
        covered = path;
        if (Files.isDirectory(path)) {
          add(line, "--tmpfs", path, "--remount-ro", path);
        } else if (Files.exists(path)) {
          add(line, "--ro-bind", "/dev/null", path);
        }
      }
    }
    add(line, site.building() ? "--bind" : "--ro-bind", String.valueOf(site.folder()), PROGRAM);
    if (site.shared() != null) {
      add(line, "--ro-bind", site.shared(), SHARED);
    }
    add(line, "--ro-bind", supervisor.resolveSibling("passwd"), "/etc/passwd");
    add(line, "--ro-bind", supervisor, "/supervisor", "--remount-ro", "/", "--chdir", "/");
    add(line, "/supervisor", SCRATCH);
    if (site.building()) {
      line.add(PROGRAM);
    }
    return new Supervisor(site, line, SCRATCH, spillFolder);
  }

  private List<Path> visible(Site site) {
    List<Path> visible = new ArrayList<>(system);
    Path home = Path.of(Toolchain.home());
    for (Toolchain toolchain : site.toolchains()) {
      List<String> marks = toolchain.language().homeHas();
      for (Path program : toolchain.programs()) {
        Path bin = Objects.requireNonNull(program.getParent());
        Path root = bin.endsWith("bin") ? Objects.requireNonNull(bin.getParent()) : bin;
        if (visible.stream().anyMatch(program::startsWith)) {
          continue;
        }
        boolean shared =
            home.startsWith(root) || root.endsWith(".local") || root.getNameCount() < 2;
        boolean installation =
            marks.stream().anyMatch(mark -> !matching(root.resolve(mark)).isEmpty());
        if (installation && !shared) {
          visible.add(root);
        } else if (installation || marks.isEmpty()) {
          addParts(root, visible);
        }
        // Mounts only the executable, as its folder may hold a course's model solutions.
        if (visible.stream().noneMatch(program::startsWith)) {
          visible.add(program);
        }
      }
    }
    return visible;
  }

  private static List<Path> matching(Path glob) {
    String names = glob.getFileName().toString();
    try (DirectoryStream<Path> found = Files.newDirectoryStream(glob.getParent(), names)) {
      return Streams.of(found).filter(Files::exists).toList();
    } catch (IOException e) {
      return List.of();
    }
  }

  private static void add(List<String> line, Object... words) {
    Stream.of(words).map(Object::toString).forEach(line::add);
  }
}
