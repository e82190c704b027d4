package org.nightsolve.internal.format.folder;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.zip.Zip64Mode;
import org.apache.commons.lang3.ArrayUtils;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.nightsolve.internal.base.BadArchiveException;
import org.nightsolve.internal.base.Folders;
import org.nightsolve.internal.base.Heap;
import org.nightsolve.internal.builtin.BuiltinProblem;
import org.nightsolve.internal.files.Archives;
import org.nightsolve.internal.files.Entry;
import org.nightsolve.internal.files.Packed;

class ArchivesTest extends Walks {
  private static final String[] FILES = {
    "b/10.in",
    "b/9.in",
    "b/9.ans",
    "in/1.txt",
    "out/1.txt",
    "café/예제.in",
    "__MACOSX/._1.in",
    "main.cpp",
    "x.ans",
    "long/" + "n".repeat(150) + ".in"
  };

  @ParameterizedTest
  @ValueSource(strings = {"zip", "kpp", "tar", "tar.gz", "tgz", "tar.xz", "txz", "tar.bz2"})
  void anArchiveReadsAsItsFolderDoes(String extension) throws IOException {
    create(FILES);
    List<String> asFolder = walk();
    String name = "set." + extension;
    write(name, Packed.as(extension, FILES));

    try (Walk walk = walker(List.of(name))) {
      assertThat(lines(walk))
          .allMatch(line -> line.startsWith(name + "/"))
          .map(line -> line.replace(name + "/", ""))
          .isEqualTo(asFolder);
      for (FoundTest test : testCases) {
        assertThat(name + "/" + text(test.input())).isEqualTo(test.path());
      }
    }
  }

  @Test
  void oneInAFolderIsReadOnlyOnRequest() throws IOException {
    write("a/set.zip", Packed.as("zip", "1.in", "inner.zip"));

    assertThat(walk()).containsExactly("a/set.zip skipped");
    assertThat(lines(walker(List.of(""), Walk.Option.ARCHIVES)))
        .containsExactly("a/set.zip/1.in", "a/set.zip/inner.zip bad-archive");
  }

  @Test
  void koreanWindowsNamesPairAndNameTheProblem() throws IOException {
    String[] files = {"뮤탈리스크/입력1.txt", "뮤탈리스크/출력1.txt"};
    write("a.zip", Packed.zip("x-windows-949", Zip64Mode.AsNeeded, files));
    write("b.tar", Packed.tar("x-windows-949", files));

    lines(walker(List.of("a.zip", "b.tar")));

    assertThat(testCases)
        .hasSize(2)
        .allSatisfy(
            test -> {
              assertThat(test.named()).map(BuiltinProblem::id).containsExactly("mutalisk");
              assertThat(text(Objects.requireNonNull(test.answer()).content())).isEqualTo(files[1]);
            });
  }

  @Test
  void wideZipsAndThoseAfterAProgramAreRead() throws IOException {
    write("a.zip", Packed.zip("UTF-8", Zip64Mode.Always, "1.in"));
    write("b.zip", "#!/bin/sh\n");
    Files.write(root.resolve("b.zip"), Packed.as("zip", "1.in"), StandardOpenOption.APPEND);

    lines(walker(List.of("a.zip", "b.zip")));

    assertThat(testCases).map(test -> text(test.input())).containsExactly("1.in", "1.in");
  }

  @ParameterizedTest
  @ValueSource(strings = {"zip", "tgz"})
  void linksLeadOnlyWithinTheArchive(String extension) throws IOException {
    create("secret.in");
    write(
        "s." + extension,
        Packed.as(
            extension,
            "a/1.in",
            "a/up -> ..",
            "b -> a",
            "c/2.in -> ../b/1.in",
            "c/3.in -> ../../secret.in",
            "c/4.in -> 4.in",
            "../5.in",
            "/6.in"));

    assertThat(lines(walker(List.of("s." + extension))))
        .map(line -> line.substring(line.indexOf('/') + 1))
        .containsExactly(
            "%2E%2E%2F5.in bad-archive",
            "a/1.in",
            "a/up loop",
            "b/1.in",
            "b/up loop",
            "c/2.in",
            "c/3.in bad-archive",
            "c/4.in unreadable");
    assertThat(text(testCases.get(3).input())).isEqualTo("a/1.in");
  }

  @Test
  void anArchiveInAnotherOpensOnRequestWithItsLinks() throws IOException {
    ByteArrayOutputStream outer = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(outer)) {
      zip.putNextEntry(new ZipEntry("kim.tar.gz"));
      zip.write(Packed.as("tgz", "p/run.sh", "p/same -> run.sh", "p/away -> ../q", "q"));
    }
    write("class.zip", outer.toByteArray());

    try (Archives archives = new Archives()) {
      Entry inner =
          archives.open(archives.open(inputs("class.zip").entries().get(0)).children().get(0));
      Entry folder = inner.child("p").orElseThrow();

      assertThat(folder.children())
          .map(
              entry ->
                  entry.path()
                      + " "
                      + entry.isLink()
                      + " "
                      + entry.liesIn(folder)
                      + " "
                      + text(entry.content()))
          .containsExactly(
              "class.zip/kim.tar.gz/p/away true false q",
              "class.zip/kim.tar.gz/p/run.sh false true p/run.sh",
              "class.zip/kim.tar.gz/p/same true true p/run.sh");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"zip", "tar", "tgz", "txz", "tar.bz2"})
  void aCutOffArchiveIsOneRow(String extension) throws IOException {
    byte[] whole = Packed.as(extension, "1.in", "2.in");
    int needed = extension.equals("tar") ? 5 * 512 : whole.length;
    for (int length = 0; length < needed; length += extension.equals("tar") ? 128 : 7) {
      write("s." + extension, Arrays.copyOf(whole, length));

      assertThat(lines(walker(List.of("s." + extension))))
          .as("%d bytes", length)
          .containsExactly("s." + extension + " bad-archive");
    }
  }

  @Test
  void unpacksNoMoreThanItsCallerAllows() throws IOException {
    byte[] tar = Packed.as("tar", "1.in");
    write("s.tgz", Packed.as("tgz", "1.in"));
    Entry archive = inputs("s.tgz").entries().get(0);

    try (Archives archives = new Archives(tar.length, Archives.USUAL_NAMES)) {
      assertThat(archives.open(archive).children()).hasSize(1);
      assertThatThrownBy(() -> archives.open(archive))
          .isInstanceOf(BadArchiveException.class)
          .hasMessageContaining("more than the limit");
    }
  }

  @Test
  void aCutOffZipIsNotTakenForTheZipThatItHolds() throws IOException {
    byte[] outer = Packed.as("zip", "1.in");
    write("s.zip", Arrays.copyOf(outer, 34));
    Files.write(root.resolve("s.zip"), Packed.as("zip", "2.in"), StandardOpenOption.APPEND);

    assertThat(lines(walker(List.of("s.zip")))).containsExactly("s.zip bad-archive");
  }

  /** A plain tar has no checksum of its files. */
  @ParameterizedTest
  @ValueSource(strings = {"zip", "tgz"})
  void noDamagedByteGivesAWrongOrAMissingTestInSilence(String extension) throws IOException {
    byte[] whole = Packed.as(extension, "1.in", "a/2.in");
    for (int at = 0; at < whole.length; at++) {
      byte[] damaged = whole.clone();
      damaged[at] ^= 0x41;
      write("s." + extension, damaged);
      try (Walk walk = walker(List.of("s." + extension))) {
        List<String> lines = lines(walk);
        List<String> texts = new ArrayList<>();
        for (FoundTest test : testCases) {
          texts.add(text(test.input()));
        }
        if (lines.stream().noneMatch(line -> line.endsWith("bad-archive"))) {
          assertThat(texts).as("byte %d: %s", at, lines).containsExactly("1.in", "a/2.in");
        }
      } catch (BadArchiveException refused) {
        assertThat(refused).hasMessageContaining("damaged");
      }
    }
  }

  @Test
  void whatIsEncryptedOrPastTheLimitsIsRefusedByItsList() throws IOException {
    byte[] encrypted = Packed.as("zip", "1.in");
    encrypted[new String(encrypted, ISO_8859_1).indexOf("PK\1\2") + 8] |= 1;
    write("a.zip", encrypted);
    byte[] many = Packed.zip("UTF-8", Zip64Mode.Always, "1.in");
    littleEndian(many).putLong(new String(many, ISO_8859_1).indexOf("PK\6\6") + 32, 1_000_001);
    write("b.zip", many);
    write("c.tgz", Packed.gzip(Packed.tarHeader(17L << 30)));
    write("d.zip", Packed.as("zip", "1.in", "1.in"));
    write("e.tar", Packed.as("tar", "a", "a/1.in"));
    byte[] split = Packed.as("zip", "1.in");
    split[new String(split, ISO_8859_1).indexOf("PK\5\6") + 4] = 1;
    write("f.zip", split);

    lines(walker(List.of(""), Walk.Option.ARCHIVES));

    assertThat(testCases)
        .map(test -> Objects.requireNonNull(test.invalid()).reason())
        .zipSatisfy(
            List.of(
                "encrypted", "1,000,000 entries", "16 GiB", "two entries", "two entries", "split"),
            (reason, cause) -> assertThat(reason).contains(cause));
  }

  @Test
  void aListThatWouldFillTheHeapIsRefusedWhateverCountItStates() throws IOException {
    byte[] zip = Packed.zip("UTF-8", Zip64Mode.Always, "1.in");
    String text = new String(zip, ISO_8859_1);
    int end = text.indexOf("PK\6\6");
    long gap = Heap.forOneFile() / 10;
    littleEndian(zip).putLong(text.indexOf("PK\6\7") + 8, end + gap);
    Path file = write("s.zip", Arrays.copyOf(zip, end));
    try (FileChannel sparse = FileChannel.open(file, StandardOpenOption.WRITE)) {
      sparse.write(ByteBuffer.wrap(zip, end, zip.length - end), end + gap);
    }

    assertThat(lines(walker(List.of("s.zip")))).containsExactly("s.zip bad-archive");
    assertThat(Objects.requireNonNull(testCases.get(0).invalid()).reason()).contains("Java heap");
  }

  @Test
  void theTopFolderOfADropboxZipIsNoEntry() throws IOException {
    write("s.zip", Packed.windowsZip("UTF-8", false, "/", "1.in"));

    assertThat(lines(walker(List.of("s.zip")))).containsExactly("s.zip/1.in");
  }

  @Test
  void theUnicodePathFieldGivesTheName() throws IOException {
    write("s.zip", Packed.windowsZip("US-ASCII", true, "예제.in", "문제.in"));

    assertThat(lines(walker(List.of("s.zip")))).containsExactly("s.zip/문제.in", "s.zip/예제.in");
  }

  @Test
  void halfACharacterIsNoBackslash() throws IOException {
    write("a.zip", Packed.windowsZip("Shift_JIS", false, "能登.in", "能見.in", "能|1.in"));
    write("b.zip", Packed.windowsZip("x-windows-949", false, "가|1.in"));
    write("c.zip", Packed.windowsZip("UTF-8", false, "가|1.in"));

    assertThat(lines(walker(List.of("a.zip", "b.zip", "c.zip"))))
        .containsExactlyInAnyOrder(
            "a.zip/%94\\%93o.in",
            "a.zip/%94\\%8C%A9.in", "a.zip/%94\\/1.in", "b.zip/%B0%A1/1.in", "c.zip/가/1.in");
  }

  @Test
  void zip64MayHaveExtensibleData() throws IOException {
    byte[] zip = Packed.zip("UTF-8", Zip64Mode.Always, "1.in");
    String text = new String(zip, ISO_8859_1);
    littleEndian(zip).putLong(text.indexOf("PK\6\6") + 4, 44 + 10);
    write("s.zip", ArrayUtils.insert(text.indexOf("PK\6\7"), zip, new byte[10]));

    assertThat(lines(walker(List.of("s.zip")))).containsExactly("s.zip/1.in");
  }

  @Test
  void aTarsCompressionIsToldByItsContent() throws IOException {
    write("a.tar", Packed.as("tgz", "1.in"));
    write("b.tgz", Packed.as("txz", "1.in"));
    write("c.tar.gz", Packed.as("tar", "BZh.in"));
    write("d.tgz", Arrays.copyOf(Packed.as("tgz", "1.in"), 10240));

    lines(walker(List.of(""), Walk.Option.ARCHIVES));

    assertThat(testCases)
        .map(test -> text(test.input()))
        .containsExactly("1.in", "1.in", "BZh.in", "1.in");
  }

  @Test
  void theFoldersOfAnIncrementalTarHaveBytes() throws IOException {
    TarArchiveEntry folder = new TarArchiveEntry("a/", (byte) 'D');
    folder.setSize(7);
    byte[] start = new byte[1024];
    folder.writeEntryHeader(start);
    System.arraycopy("Y1.in".getBytes(UTF_8), 0, start, 512, 5);
    write("s.tar", ArrayUtils.addAll(start, Packed.as("tar", "a/1.in")));

    assertThat(lines(walker(List.of("s.tar")))).containsExactly("s.tar/a/1.in");
    assertThat(text(testCases.get(0).input())).isEqualTo("a/1.in");
  }

  @Test
  void aZipInAnotherArchiveIsRead() throws IOException {
    ByteArrayOutputStream outer = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(outer)) {
      for (String name : List.of("a", "b")) {
        zip.putNextEntry(new ZipEntry(name + ".zip"));
        zip.write(Packed.zip("UTF-8", Zip64Mode.Always, name + ".py"));
      }
    }
    write("class.zip", outer.toByteArray());

    try (Archives archives = new Archives()) {
      assertThat(archives.open(inputs("class.zip").entries().get(0)).children())
          .map(inner -> text(archives.open(inner).children().get(0).content()))
          .containsExactly("a.py", "b.py");
    }
  }

  private static ByteBuffer littleEndian(byte[] bytes) {
    return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
  }

  @Test
  void aGzippedFileReadsAsWhatItHolds() throws IOException {
    write("7.in.gz", Packed.gzip("seven".getBytes(UTF_8)));
    write("7.ans.gz", Packed.gzip("7".getBytes(UTF_8)));
    create("8.in", "8.in.gz", "9.in.gz");

    assertThat(walk(List.of("*.in"), List.of(), ""))
        .containsExactly("7.in.gz <- 7.ans.gz", "8.in", "8.in.gz skipped", "9.in.gz");
    assertThat(text(testCases.get(0).input())).isEqualTo("seven");
    assertThat(testCases.get(0).input().size()).isEqualTo(5);
    assertThatThrownBy(() -> text(testCases.get(2).input()))
        .isInstanceOf(BadArchiveException.class);
  }

  @Test
  void manyArchivesHoldFewDescriptors() throws IOException {
    Path descriptors = Path.of("/proc/self/fd");
    Assumptions.assumeTrue(Files.isDirectory(descriptors));
    for (int i = 0; i < 300; i++) {
      String extension = List.of("zip", "tar", "tgz").get(i % 3);
      write(i + "." + extension, Packed.as(extension, i + ".in"));
    }
    int before = Folders.list(descriptors).size();

    try (Walk walk = walker(List.of(""), Walk.Option.ARCHIVES)) {
      assertThat(lines(walk)).hasSize(300);
      assertThat(testCases.parallelStream())
          .allSatisfy(test -> assertThat(test.path()).endsWith("/" + text(test.input())));
      assertThat(Folders.list(descriptors)).hasSizeLessThan(before + 50);
    }
  }
}
