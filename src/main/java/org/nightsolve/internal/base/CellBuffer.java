package org.nightsolve.internal.base;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * A buffered stream for the lines of a table. Nearly every cell is a short number, or ASCII text
 * that needs neither quotes nor escapes. Those go straight into the buffer, several times as fast
 * as through a format's library, which is left with the rest. It is for one thread.
 */
public final class CellBuffer extends OutputStream {
  /** Writes one cell, and what stands before it in its column. */
  public interface Format {
    void write(int column, @Nullable Object cell) throws IOException;
  }

  private static final int CAPACITY = 1 << 16;
  private static final int MAX_DIGITS = 18;

  private final OutputStream out;
  private final byte[] buffer = new byte[CAPACITY];
  private final boolean[] plain = new boolean[128];
  private int length;

  /** The line above: its cells, where in the stream each starts, and where the last one ends. */
  private @Nullable Object[] above = {};

  private long[] starts = {};
  private long drained;

  /** {@code isPlain} tells the ASCII characters that the format takes as they are. */
  public CellBuffer(OutputStream out, IntPredicate isPlain) {
    this.out = out;
    for (int character = 0; character < plain.length; character++) {
      plain[character] = isPlain.test(character);
    }
  }

  /** Writes a line's cells. Most are the very objects of the line above, whose bytes are copied. */
  public void writeCells(@Nullable Object[] cells, Format format) throws IOException {
    if (above.length != cells.length) {
      above = new Object[cells.length];
      starts = new long[cells.length + 1];
      Arrays.fill(starts, -1);
    }
    for (int column = 0; column < cells.length; column++) {
      column = repeat(cells, column);
      if (column < cells.length) {
        starts[column] = drained + length;
        above[column] = cells[column];
        format.write(column, cells[column]);
      }
    }
    starts[cells.length] = drained + length;
  }

  /** Writes the text and returns true, unless it is very long or some character is not plain. */
  public boolean writeIfPlain(String text) throws IOException {
    return writeIfPlain(text, 0);
  }

  /** The same, between double quotes. */
  public boolean quoteIfPlain(String text) throws IOException {
    if (!writeIfPlain(text, 1)) {
      return false;
    }
    buffer[length - text.length() - 2] = '"';
    buffer[length - 1] = '"';
    return true;
  }

  /** Writes a whole number, or a {@code BigDecimal} without an exponent. */
  public void writeNumber(Number number) throws IOException {
    if (!(number instanceof BigDecimal decimal)) {
      writeScaled(number.longValue(), 0);
    } else if (decimal.scale() < 0
        || decimal.scale() > MAX_DIGITS
        || decimal.precision() > MAX_DIGITS) {
      write(decimal.toPlainString().getBytes(UTF_8));
    } else {
      writeScaled(decimal.scaleByPowerOfTen(decimal.scale()).longValue(), decimal.scale());
    }
  }

  @Override
  public void write(int value) throws IOException {
    makeRoom(1);
    buffer[length++] = (byte) value;
  }

  @Override
  public void write(byte[] bytes, int from, int count) throws IOException {
    makeRoom(count);
    if (count > CAPACITY) {
      out.write(bytes, from, count);
      drained += count;
    } else {
      System.arraycopy(bytes, from, buffer, length, count);
      length += count;
    }
  }

  @Override
  public void flush() throws IOException {
    drain();
    out.flush();
  }

  @Override
  public void close() throws IOException {
    try (out) {
      drain();
    }
  }

  /** Copies cells from the line above while it is in the buffer, and returns the next column. */
  private int repeat(@Nullable Object[] cells, int first) {
    int end = first;
    while (end < cells.length && cells[end] == above[end]) {
      end++;
    }
    long from = starts[first] - drained;
    long count = starts[end] - starts[first];
    if (end == first || from < 0 || count > CAPACITY - length) {
      return first;
    }
    System.arraycopy(buffer, (int) from, buffer, length, (int) count);
    for (int column = first; column < end; column++) {
      starts[column] += length - from;
    }
    length += (int) count;
    return end;
  }

  private boolean writeIfPlain(String text, int margin) throws IOException {
    int count = text.length();
    if (count > CAPACITY - 2 * margin) {
      return false;
    }
    makeRoom(count + 2 * margin);
    int start = length + margin;
    for (int i = 0; i < count; i++) {
      char character = text.charAt(i);
      if (character >= plain.length || !plain[character]) {
        return false;
      }
      buffer[start + i] = (byte) character;
    }
    length = start + count + margin;
    return true;
  }

  /** Writes {@code unscaled} with a point before its last {@code decimals} digits. */
  private void writeScaled(long unscaled, int decimals) throws IOException {
    if (unscaled < 0) {
      write(BigDecimal.valueOf(unscaled, decimals).toPlainString().getBytes(UTF_8));
      return;
    }
    int digits = 1;
    for (long rest = unscaled; rest >= 10; rest /= 10) {
      digits++;
    }
    int width = decimals == 0 ? digits : Math.max(digits, decimals + 1) + 1;
    makeRoom(width);
    long rest = unscaled;
    for (int fromEnd = 0; fromEnd < width; fromEnd++) {
      boolean isPoint = fromEnd == decimals && decimals > 0;
      buffer[length + width - 1 - fromEnd] = (byte) (isPoint ? '.' : '0' + rest % 10);
      rest = isPoint ? rest : rest / 10;
    }
    length += width;
  }

  private void makeRoom(int count) throws IOException {
    if (count > CAPACITY - length) {
      drain();
    }
  }

  private void drain() throws IOException {
    int count = length;
    drained += count;
    length = 0;
    if (count > 0) {
      out.write(buffer, 0, count);
    }
  }
}
