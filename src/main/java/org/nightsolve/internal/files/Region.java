package org.nightsolve.internal.files;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import org.nightsolve.internal.base.BadArchiveException;
import org.nightsolve.internal.base.Content;

/** A stretch of a file. It holds no descriptor of its own but while a stream of it is open. */
record Region(Storage storage, long start, long size) implements Content {
  /** A file that several threads can read at once. */
  interface Storage {
    Handle open() throws IOException;
  }

  /** Reads at any position. */
  interface Handle extends Closeable {
    int read(long position, byte[] bytes, int from, int length) throws IOException;
  }

  static Region of(Content.OnDisk archive) {
    return new Region(() -> handle(archive), 0, archive.size());
  }

  private static Handle handle(Content.OnDisk archive) throws IOException {
    FileChannel channel = FileChannel.open(archive.file());
    if (channel.size() != archive.size()) {
      channel.close();
      throw new BadArchiveException("the archive changed while it was read");
    }
    return new Handle() {
      @Override
      public int read(long position, byte[] bytes, int from, int length) throws IOException {
        return channel.read(ByteBuffer.wrap(bytes, from, length), position);
      }

      @Override
      public void close() throws IOException {
        channel.close();
      }
    };
  }

  Region part(long from, long length) throws BadArchiveException {
    if (from < 0 || length < 0 || length > size - from) {
      throw BadArchiveException.damaged("it is cut off");
    }
    return new Region(storage, start + from, length);
  }

  @Override
  public InputStream open() throws IOException {
    Handle handle = storage.open();
    return new BlockInputStream(handle) {
      private long done;

      @Override
      public int read(byte[] bytes, int from, int length) throws IOException {
        if (done == size) {
          return length == 0 ? 0 : -1;
        }
        int count = handle.read(start + done, bytes, from, (int) Math.min(length, size - done));
        if (count < 0) {
          throw BadArchiveException.damaged("it is cut off");
        }
        done += count;
        return count;
      }

      @Override
      public long skip(long count) {
        long skipped = Math.max(0, Math.min(count, size - done));
        done += skipped;
        return skipped;
      }

      @Override
      public int available() {
        return (int) Math.min(Integer.MAX_VALUE, size - done);
      }
    };
  }
}
