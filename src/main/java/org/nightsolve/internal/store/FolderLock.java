package org.nightsolve.internal.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import org.nightsolve.internal.base.CommandException;
import org.nightsolve.internal.base.ExitCode;

/**
 * One run at a time in an output folder. The system drops the lock when its process dies. The file
 * is never deleted, as two runs could then each lock a file of their own.
 */
final class FolderLock implements Closeable {
  private final FileChannel channel;

  private FolderLock(FileChannel channel) {
    this.channel = channel;
  }

  static FolderLock acquire(Path folder) throws IOException {
    FileChannel channel =
        FileChannel.open(
            folder.resolve(".lock"),
            StandardOpenOption.CREATE,
            StandardOpenOption.READ,
            StandardOpenOption.WRITE,
            LinkOption.NOFOLLOW_LINKS);
    try {
      if (channel.tryLock() == null) {
        throw new CommandException(
            ExitCode.BUSY, "another run holds " + folder + ": " + holder(channel));
      }
      String holder =
          "process "
              + ProcessHandle.current().pid()
              + " of user "
              + System.getProperty("user.name")
              + ", since "
              + Instant.now().truncatedTo(ChronoUnit.SECONDS);
      // In place, as a full disk may have no block for a new file and the run is about to prune.
      channel.truncate(channel.write(UTF_8.encode(holder + "\n"), 0));
      return new FolderLock(channel);
    } catch (IOException | RuntimeException e) {
      channel.close();
      throw e;
    }
  }

  @Override
  public void close() throws IOException {
    channel.close();
  }

  private static String holder(FileChannel channel) throws IOException {
    ByteBuffer text = ByteBuffer.allocate(200);
    channel.read(text, 0);
    String holder = UTF_8.decode(text.flip()).toString().strip();
    return holder.isEmpty() ? "it has only just started" : holder;
  }
}
