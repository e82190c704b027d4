package org.nightsolve.internal.exec;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.output.DeferredFileOutputStream;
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

  /** Its own scratch folder is named as the program sees it. */
  Supervisor(Site site, List<String> command, String scratch, Path spillFolder) throws IOException {
    this.process = site.builder(command, scratch).start();
    this.requests = new DataOutputStream(process.getOutputStream());
    this.replies = new DataInputStream(process.getInputStream());
    this.workingFolder = scratch + "/work";
    this.spillFolder = spillFolder;
  }

  @Override
  public Execution run(Request request) throws IOException {
    send(request, List.of());
    return receive(request, this);
  }

  /** Runs a submission here and its interactor there, joined by the named pipes in a folder. */
  Program.Dialogue converse(
      Request own, Supervisor partner, Request other, String pipes, int accepting)
      throws IOException {
    send(own, List.of(pipes + "/questions", pipes + "/answers"));
    partner.send(other, List.of(pipes + "/answers", pipes + "/questions"));
    Execution validated = partner.receive(other, this);
    if (!validated.exitedWith(accepting)) {
      tell(STOP);
    }
    Execution submitted = receive(own, partner);
    // Each sends one more number when it has let go of the pipes.
    replies.readLong();
    partner.replies.readLong();
    return new Program.Dialogue(submitted, validated);
  }

  /** Sends a request about the run that is under way. It is ignored if the run has ended. */
  private void tell(long request) throws IOException {
    requests.writeLong(request);
    requests.flush();
  }

  /** Starts a run. With two named pipes, it reads the first and writes the second. */
  private void send(Request request, List<String> pipes) throws IOException {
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
      requests.writeLong(request.fileBytes());
      requests.writeLong(limits.writing() == RunLimits.Writing.FREE ? 0 : 1);
      sendList(request.commandIn(workingFolder));
      sendList(invocation.wanted());
      sendList(pipes);
      sendText(Objects.toString(invocation.outputFile(), ""));
      requests.writeLong(invocation.files().size());
      for (Map.Entry<String, Content> file : invocation.files().entrySet()) {
        sendText(file.getKey());
        sendContent(file.getValue());
      }
      sendContent(invocation.input());
      List<String> names = invocation.inputNames();
      sendList(names.stream().filter(name -> !invocation.files().containsKey(name)).toList());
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

  /** Waits for the end. An interactor's reports of its own time go on to the partner. */
  private Execution receive(Request request, Supervisor partner) throws IOException {
    try {
      Content output = receiveOutput(partner);
      String errors = receiveText(replies.readLong());
      Map<String, String> files = new HashMap<>();
      for (String name : request.invocation().wanted()) {
        long length = replies.readLong();
        if (length >= 0) {
          files.put(name, receiveText(length));
        }
      }
      Execution.Ending ending = ENDINGS.get((int) replies.readLong());
      int status = (int) replies.readLong();
      long cpu = replies.readLong();
      long wall = replies.readLong();
      long ended = replies.readLong();
      long memory = replies.readLong();
      clean = replies.readLong() != 0;
      return new Execution(ending, status, cpu, wall, ended, memory, output, errors, files);
    } catch (IOException e) {
      throw explained(e);
    }
  }

  private Content receiveOutput(Supervisor partner) throws IOException {
    var buffer = DeferredFileOutputStream.builder().setThreshold(MAX_BYTES_IN_MEMORY);
    DeferredFileOutputStream out = buffer.setDirectory(spillFolder).setPrefix("output").get();
    try (out) {
      for (long length; (length = replies.readLong()) != 0; ) {
        if (length < 0) {
          partner.tell(length);
        } else {
          IOUtils.copyLarge(replies, out, 0, length, chunk);
        }
      }
    } catch (IOException e) {
      FileUtils.deleteQuietly(out.getFile());
      throw e;
    }
    return out.isInMemory() ? Content.of(out.getData()) : Content.of(out.getPath());
  }

  private String receiveText(long length) throws IOException {
    return new String(IOUtils.readFully(replies, (int) length), UTF_8);
  }

  /** The supervisor and bubblewrap name a fault of the machine on standard error, and exit. */
  private IOException explained(IOException failure) throws IOException {
    close();
    InputStream errors = process.getErrorStream();
    String said = process.isAlive() ? "" : Execution.lastWords(IOUtils.toString(errors, UTF_8));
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
    IOUtils.closeQuietly(requests, replies);
    if (!OwnCommand.waitFor(process, EXIT_TIME)) {
      process.destroyForcibly();
    }
  }
}
