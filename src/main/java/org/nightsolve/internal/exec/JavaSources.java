package org.nightsolve.internal.exec;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.nightsolve.internal.base.Content;
import org.nightsolve.internal.base.Folders;

/** Finds the names that Java insists on, whatever a submission's files are called. */
final class JavaSources {

  private static final Pattern PUBLIC_TYPE =
      Pattern.compile(
          "\\bpublic\\s+(?:[a-z-]+\\s+){0,4}?(?:class|enum|record|@?interface)\\s+"
              + "(\\p{javaJavaIdentifierPart}+)");

  private JavaSources() {}

  /**
   * Names each file after its public class. Bytes that are not UTF-8 would fail even in comments.
   */
  static Map<String, Content> renamed(Map<String, Content> files, Predicate<String> isSource)
      throws IOException {
    Map<String, Content> renamed = new TreeMap<>();
    for (Map.Entry<String, Content> file : files.entrySet()) {
      String name = file.getKey();
      Content content = file.getValue();
      if (isSource.test(name)) {
        String text = Sources.text(content).replace("\uFEFF", "");
        content = Content.of(text.getBytes(UTF_8));
        Matcher type = PUBLIC_TYPE.matcher(topLevel(text));
        String stem =
            type.find()
                ? name.substring(0, name.lastIndexOf('/') + 1) + type.group(1)
                : name.substring(0, name.lastIndexOf('.'));
        if (!files.containsKey(stem + ".java") && !renamed.containsKey(stem + ".java")) {
          name = stem + ".java";
        }
      }
      renamed.put(name, content);
    }
    return renamed;
  }

  /** The code outside all braces, comments and literals. */
  private static String topLevel(String text) {
    StringBuilder code = new StringBuilder();
    int depth = 0;
    for (int at = 0; at < text.length(); ) {
      char character = text.charAt(at);
      int next = at + 1;
      if (text.startsWith("//", at)) {
        next = after(text, at + 2, "\n", false);
      } else if (text.startsWith("/*", at)) {
        next = after(text, at + 2, "*/", false);
      } else if (text.startsWith("\"\"\"", at)) {
        next = after(text, at + 3, "\"\"\"", true);
      } else if (character == '"' || character == '\'') {
        next = after(text, at + 1, String.valueOf(character), true);
      } else if (character == '{' || character == '}') {
        depth += character == '{' ? 1 : -1;
      }
      code.append(depth == 0 && next == at + 1 ? character : ' ');
      at = next;
    }
    return code.toString();
  }

  private static int after(String text, int from, String end, boolean escapes) {
    int at = from;
    while (at < text.length() && !text.startsWith(end, at)) {
      at += escapes && text.charAt(at) == '\\' ? 2 : 1;
    }
    return at + end.length();
  }

  /** The classes below a folder that have a main method, by name. */
  static List<String> mainClasses(Path folder) throws IOException {
    List<String> names = new ArrayList<>();
    for (Path child : Folders.list(folder)) {
      if (Folders.isFolder(child)) {
        names.addAll(mainClasses(child));
      } else if (child.toString().endsWith(".class") && !Files.isSymbolicLink(child)) {
        try (DataInputStream in =
            new DataInputStream(new BufferedInputStream(Files.newInputStream(child)))) {
          nameIfMain(in).ifPresent(names::add);
        }
      }
    }
    Collections.sort(names);
    return names;
  }

  /** Reads a class file as chapter 4 of the JVM specification lays it out. */
  private static Optional<String> nameIfMain(DataInputStream in) throws IOException {
    in.skipNBytes(8);
    String[] texts = new String[in.readUnsignedShort()];
    int[] classNames = new int[texts.length];
    for (int i = 1; i < texts.length; i++) {
      switch (in.readUnsignedByte()) {
        case 1 -> texts[i] = in.readUTF();
        case 7 -> classNames[i] = in.readUnsignedShort();
        case 8, 16, 19, 20 -> in.skipNBytes(2);
        case 15 -> in.skipNBytes(3);
        case 5, 6 -> {
          in.skipNBytes(8);
          i++;
        }
        default -> in.skipNBytes(4);
      }
    }
    in.skipNBytes(2);
    String name = texts[classNames[in.readUnsignedShort()]].replace('/', '.');
    in.skipNBytes(2);
    in.skipNBytes(2L * in.readUnsignedShort());
    // Fields, then methods; a field's descriptor never starts with a bracket.
    for (int table = 0; table < 2; table++) {
      for (int members = in.readUnsignedShort(); members > 0; members--) {
        in.skipNBytes(2);
        String member = texts[in.readUnsignedShort()] + texts[in.readUnsignedShort()];
        if (member.equals("main([Ljava/lang/String;)V") || member.equals("main()V")) {
          return Optional.of(name);
        }
        for (int attributes = in.readUnsignedShort(); attributes > 0; attributes--) {
          in.skipNBytes(2);
          in.skipNBytes(in.readInt());
        }
      }
    }
    return Optional.empty();
  }
}
