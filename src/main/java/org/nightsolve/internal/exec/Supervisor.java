package org.nightsolve.internal.exec;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.nightsolve.internal.base.Content;

/** A running supervisor.c, which forks and measures programs. wire.h is the other end. */
final class Supervisor implements Runner {

  private static final List<Execution.Ending> ENDINGS = List.of(Execution.Ending.values());
  private static final int RUN = 1;
  private static final int STOP = 2;
  private static final int CHUNK = 65536;

  /** Output past this goes to a file. */
  private static final int MAX_BYTES_IN_MEMORY = 256 * 1024;

  private static final Duration EXIT_TIME = Duration.ofSeconds(5);

  private final Process process;
  private final DataOutputStream requests;
  private final DataInputStream replies;
  private final String workingFolder;
  private final Path spillFolder;
  private final byte[] chunk = new byte[CHUNK];
  private boolean clean = true;

  /** The working folder is named as the program sees it. */
  Supervisor(ProcessBuilder builder, String workingFolder, Path spillFolder) throws IOException {
    this.process = builder.start();
    this.requests = new DataOutputStream(process.getOutputStream());
    this.replies = new DataInputStream(process.getInputStream());
    this.workingFolder = workingFolder;
    this.spillFolder = spillFolder;
  }

  @Override
  public Execution run(Request request) throws IOException {
    send(request, List.of());
    return receive(request);
  }

  /** Starts a run. With two named pipes, it reads the first and writes the second. */
  void send(Request request, List<String> pipes) throws IOException {
    Invocation invocation = request.invocation();
    RunLimits limits = invocation.limits();
    try {
      requests.writeLong(RUN);
      requests.writeLong(limits.cpu() == null ? 0 : limits.cpu().toNanos());
      requests.writeLong(limits.wallOrDefault().toNanos());
      requests.writeLong(limits.longest().toNanos());
      requests.writeLong(limits.memoryMib() == null ? 0 : limits.memoryMib() * 1024L);
      requests.writeLong(request.stackMib() * 1024L);
      requests.writeLong(limits.outputBytes());
      requests.writeLong(request.confined() ? limits.fileBytes() : 0);
      sendList(request.commandIn(workingFolder));
      sendList(invocation.wanted());
      sendList(pipes);
      requests.writeLong(invocation.files().size());
      for (Map.Entry<String, Content> file : invocation.files().entrySet()) {
        sendText(file.getKey());
        sendContent(file.getValue());
      }
      sendContent(invocation.input());
      sendList(
          invocation.inputNames().stream()
              .filter(name -> !invocation.files().containsKey(name))
              .toList());
      requests.flush();
    } catch (IOException e) {
      throw explained(e);
    }
  }

  private void sendList(List<String> texts) throws IOException {
    requests.writeLong(texts.size());
    for (String text : texts) {
      sendText(text);
    }
  }

  private void sendText(String text) throws IOException {
    byte[] bytes = text.getBytes(UTF_8);
    requests.writeLong(bytes.length);
    requests.write(bytes);
  }

  private void sendContent(Content content) throws IOException {
    try (InputStream in = content.open()) {
      for (int length; (length = in.readNBytes(chunk, 0, CHUNK)) > 0; ) {
        requests.writeLong(length);
        requests.write(chunk, 0, length);
      }
    }
    requests.writeLong(0);
  }

  /** Ends the run early, if it has not ended. */
  void stop() throws IOException {
    requests.writeLong(STOP);
    requests.flush();
  }

  Execution receive(Request request) throws IOException {
    try {
      Content output = receiveOutput();
      String errors = new String(chunk, 0, receiveChunk(), UTF_8);
      Map<String, String> files = new HashMap<>();
      for (String name : request.invocation().wanted()) {
        int length = receiveChunk();
        if (length >= 0) {
          files.put(name, new String(chunk, 0, length, UTF_8));
        }
      }
      Execution.Ending ending = ENDINGS.get((int) replies.readLong());
      int status = (int) replies.readLong();
      long cpu = replies.readLong();
      long started = replies.readLong();
      long ended = replies.readLong();
      long memory = replies.readLong();
      clean = replies.readLong() != 0;
      return new Execution(
          ending, status, cpu, ended - started, ended, memory, output, errors, files);
    } catch (IOException e) {
      throw explained(e);
    }
  }

  /** Waits until it has let go of the named pipes. */
  void awaitPipesClosed() throws IOException {
    replies.readLong();
  }

  private Content receiveOutput() throws IOException {
    ByteArrayOutputStream start = new ByteArrayOutputStream();
    for (int length; (length = receiveChunk()) > 0; ) {
      start.write(chunk, 0, length);
      if (start.size() > MAX_BYTES_IN_MEMORY) {
        return spill(start);
      }
    }
    return Content.of(start.toByteArray());
  }

  private Content spill(ByteArrayOutputStream start) throws IOException {
    Path file = Files.createTempFile(spillFolder, "output", "");
    try (OutputStream out = Files.newOutputStream(file)) {
      start.writeTo(out);
      for (int length; (length = receiveChunk()) > 0; ) {
        out.write(chunk, 0, length);
      }
    } catch (IOException e) {
      Files.delete(file);
      throw e;
    }
    return Content.of(file);
  }

  private int receiveChunk() throws IOException {
    int length = (int) replies.readLong();
    replies.readFully(chunk, 0, Math.max(0, length));
    return length;
  }

  /** A broken pipe says nothing, but the supervisor or bubblewrap may have said why it ended. */
  private IOException explained(IOException failure) throws IOException {
    close();
    String said =
        process.isAlive()
            ? ""
            : Execution.lastWords(new String(process.getErrorStream().readAllBytes(), UTF_8));
    if (said.isEmpty() && failure instanceof EOFException) {
      said = "the process that supervises the program was killed";
    }
    return said.isEmpty() ? failure : new IOException(said, failure);
  }

  @Override
  public boolean isClean() {
    return clean && process.isAlive();
  }

  /** The end of its input tells it to kill the program, clear up and exit. */
  @Override
  public void close() {
    for (Closeable pipe : List.of(requests, replies)) {
      try {
        pipe.close();
      } catch (IOException e) {
        // It has ended already, and what was still to be sent no longer matters.
      }
    }
    if (!OwnCommand.waitFor(process, EXIT_TIME)) {
      process.destroyForcibly();
    }
  }
}
