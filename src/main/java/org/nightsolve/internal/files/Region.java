package org.nightsolve.internal.files;

import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import org.apache.commons.io.input.BoundedInputStream;
import org.nightsolve.internal.base.BadArchiveException;
import org.nightsolve.internal.base.Content;

/** A stretch of a file. It holds a descriptor of its own only while a stream of it is open. */
record Region(Storage storage, long start, long size) implements Content {
  /** A file that several threads can read at once. */
  interface Storage {
    InputStream open(long start, long size) throws IOException;
  }

  static Region of(Content.OnDisk archive) {
    return new Region((start, size) -> open(archive, start, size), 0, archive.size());
  }

  Region part(long from, long length) {
    return new Region(storage, start + from, length);
  }

  @Override
  public InputStream open() throws IOException {
    return storage.open(start, size);
  }

  private static InputStream open(Content.OnDisk archive, long start, long size)
      throws IOException {
    FileChannel channel = FileChannel.open(archive.file());
    if (channel.size() != archive.size()) {
      channel.close();
      throw new BadArchiveException("the archive changed while it was read");
    }
    InputStream rest = Channels.newInputStream(channel.position(start));
    return BoundedInputStream.builder().setInputStream(rest).setMaxCount(size).get();
  }
}
