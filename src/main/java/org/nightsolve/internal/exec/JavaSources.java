package org.nightsolve.internal.exec;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.lang.reflect.Modifier;
import java.nio.ByteBuffer;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.nightsolve.internal.base.Content;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** Finds the names that Java insists on, whatever a submission's files are called. */
final class JavaSources {

  private static final Pattern PUBLIC_TYPE =
      Pattern.compile(
          "\\bpublic\\s+(?:[a-z-]+\\s+){0,4}?(?:class|enum|record|@?interface)\\s+"
              + "(\\p{javaJavaIdentifierPart}+)");

  /** Outside all braces, it marks a compact source, whose class is named after its file. */
  private static final Pattern MAIN_METHOD = Pattern.compile("\\bvoid\\s+main\\s*\\(");

  private static final Pattern COMMENT_OR_LITERAL =
      Pattern.compile("(?s)//[^\n]*|/\\*.*?(?:\\*/|$)|(\"\"\"|[\"'])(?:\\\\.|(?!\\1).)*+\\1?");

  private static final Set<String> MAINS = Set.of("main([Ljava/lang/String;)V", "main()V");

  private JavaSources() {}

  /** Names each file after its class. Bytes that are not UTF-8 would fail even in comments. */
  static Map<String, Content> renamed(Map<String, Content> files) throws IOException {
    Map<String, Content> renamed = new TreeMap<>(files);
    for (Map.Entry<String, Content> file : files.entrySet()) {
      String name = file.getKey();
      if (name.toLowerCase(Locale.ROOT).endsWith(".java")) {
        String text = Sources.text(file.getValue());
        String type = className(FilenameUtils.getBaseName(name), topLevel(text));
        String wanted = name.substring(0, name.lastIndexOf('/') + 1) + type + ".java";
        renamed.remove(name);
        renamed.put(renamed.containsKey(wanted) ? name : wanted, Content.of(text.getBytes(UTF_8)));
      }
    }
    return renamed;
  }

  private static String className(String stem, String code) {
    if (MAIN_METHOD.matcher(code).find()) {
      // A name in lower case may be a keyword.
      return stem.matches("[A-Z]\\w*") ? stem : "_" + stem.replaceAll("[^\\p{L}\\w]", "_");
    }
    Matcher type = PUBLIC_TYPE.matcher(code);
    return type.find() ? type.group(1) : stem;
  }

  /** The code outside all braces, comments and literals. */
  private static String topLevel(String text) {
    StringBuilder code = new StringBuilder();
    int depth = 0;
    for (char character : COMMENT_OR_LITERAL.matcher(text).replaceAll(" ").toCharArray()) {
      depth += character == '{' ? 1 : character == '}' ? -1 : 0;
      code.append(depth == 0 ? character : ' ');
    }
    return code.toString();
  }

  /**
   * The classes of a build that have a static main(String[]), by name; if none has, those with
   * another main method that Java 25 can start.
   */
  static List<String> mainClasses(Path folder) throws IOException {
    Path jar = folder.resolve(".classes.jar");
    Path classes = Files.createDirectories(folder.resolve(".classes"));
    Set<String> usual = new TreeSet<>();
    Set<String> newer = new TreeSet<>();
    try (FileSystem zip = Files.exists(jar) ? FileSystems.newFileSystem(jar) : null;
        Stream<Path> files = Files.walk(zip == null ? classes : zip.getPath("/"))) {
      for (Path file : files.filter(JavaSources::isOwnClass).toList()) {
        ClassNode type = new ClassNode();
        new ClassReader(asJava8(Files.readAllBytes(file))).accept(type, ClassReader.SKIP_CODE);
        for (MethodNode method : type.methods) {
          boolean isUsual = Modifier.isStatic(method.access) && !method.desc.equals("()V");
          if (!Modifier.isPrivate(method.access) && MAINS.contains(method.name + method.desc)) {
            (isUsual ? usual : newer).add(type.name.replace('/', '.'));
          }
        }
      }
    }
    return List.copyOf(usual.isEmpty() ? newer : usual);
  }

  /** A Kotlin program's jar also holds the language's library. */
  private static boolean isOwnClass(Path file) {
    return file.toString().matches("(?s)(?!/kotlin/).*\\.class")
        && Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS);
  }

  /** Marks a class file as Java 8's, as ASM and JVMs refuse a version that is newer than they. */
  static byte[] asJava8(byte[] classFile) {
    return ByteBuffer.wrap(classFile).putInt(4, Opcodes.V1_8).array();
  }
}
