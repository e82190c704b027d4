package org.nightsolve.internal.files;

import java.io.IOException;
import java.nio.file.NotDirectoryException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.Content;

/** A member of an archive, under the path by which it was reached. */
final class ArchiveEntry extends Entry {
  private final Member member;
  private final String charset;

  /** Where its links lead. */
  private final Member target;

  /** The archive's own file, if this is its top folder. */
  private final @Nullable Entry archive;

  private ArchiveEntry(
      @Nullable Entry parent, String name, Member member, @Nullable Entry archive, String charset) {
    super(parent, name);
    this.charset = charset;
    this.member = member;
    this.target = member.followed();
    this.archive = archive;
  }

  /** The archive's top folder, which takes the place of its file. */
  static Entry top(Entry archive, Member top, String charset) {
    return new ArchiveEntry(archive.parent(), archive.name(), top, archive, charset);
  }

  @Override
  List<Entry> list() throws IOException {
    if (!isFolder()) {
      throw new NotDirectoryException(path());
    }
    List<Entry> entries = new ArrayList<>();
    RawName.showApart(
        target.children(),
        (name, child) -> entries.add(new ArchiveEntry(this, name, child, null, charset)));
    return entries;
  }

  @Override
  public Optional<Entry> child(String name) {
    return Optional.ofNullable(target.children().get(RawName.of(name)))
        .map(child -> new ArchiveEntry(this, name, child, null, charset));
  }

  @Override
  public boolean isFolder() {
    return target.isFolder();
  }

  @Override
  public Content content() {
    return target.content;
  }

  @Override
  public @Nullable Path file() {
    return null;
  }

  @Override
  public @Nullable IOException failure() {
    return target.content instanceof Unreadable unreadable && !isFolder()
        ? unreadable.cause()
        : null;
  }

  @Override
  public Object identity() {
    return target;
  }

  @Override
  public boolean isLink() {
    return member.link != null;
  }

  @Override
  public @Nullable String linkTarget() {
    return member.link == null ? null : RawName.shown(member.link);
  }

  @Override
  public boolean liesIn(Entry folder) {
    return folder instanceof ArchiveEntry outer && target.liesIn(outer.target);
  }

  @Override
  public String readableName() {
    if (archive != null) {
      return archive.readableName();
    }
    return name().indexOf('%') < 0 ? name() : RawName.readable(member.rawName, charset);
  }

  @Override
  public boolean isInput() {
    return archive != null && archive.isInput();
  }
}
