package org.nightsolve.internal.builtin.mutalisk;

import static org.nightsolve.internal.base.Words.count;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.nightsolve.internal.builtin.mutalisk.Schedule.Volley;
import org.nightsolve.internal.svg.Outline;
import org.nightsolve.internal.svg.Pen;
import org.nightsolve.internal.svg.RoundNumbers;
import org.nightsolve.internal.svg.Svg;
import org.nightsolve.internal.svg.Svg.Align;
import org.nightsolve.internal.svg.Svg.Symbol;
import org.nightsolve.internal.svg.Tone;

/**
 * Draws a row for each SCV and a column for each attack, with the hit points left as a bar in the
 * colour of the hit. Where there are too many, neighbouring SCVs or attacks share a row or column.
 */
final class MutaliskPicture {
  private static final int MAX_ROWS = 20;
  private static final int MAX_COLUMNS = 60;
  private static final int WIDEST_COLUMN = 72;
  private static final int TALLEST_ROW = 56;
  private static final int MAX_HEIGHT = 680;
  private static final int GAP = 4;
  private static final int TOP = Svg.TOP + 20;
  private static final List<Tone> TONES = List.of(Tone.RED, Tone.ORANGE, Tone.BLUE);

  private final int[] hp;
  private final long attacks;
  private final int scvsPerRow;
  private final long attacksPerColumn;
  private final int rows;

  /** Column 0 is the start, before any attack. */
  private final int columns;

  private final double left;
  private final double width;
  private final int height;
  private final Svg svg;

  MutaliskPicture(int[] hp, long attacks) {
    this.hp = hp;
    this.attacks = attacks;
    this.scvsPerRow = (int) Army.ceilDiv(hp.length, MAX_ROWS);
    this.attacksPerColumn = Math.max(1, Army.ceilDiv(attacks, MAX_COLUMNS));
    this.rows = (int) Army.ceilDiv(hp.length, scvsPerRow);
    this.columns = 1 + (int) ((attacks + attacksPerColumn - 1) / attacksPerColumn);
    int longestName =
        IntStream.range(0, rows)
            .map(row -> Math.max(rowName(row).length(), startingHp(row).length()))
            .max()
            .orElseThrow();
    this.left = Math.max(Svg.LEFT, 28 + Svg.CHARACTER_WIDTH * longestName);
    this.width = Math.min(WIDEST_COLUMN, (Svg.LEFT + Svg.PLOT_WIDTH - left) / columns);
    this.height = Math.min(TALLEST_ROW, MAX_HEIGHT / rows);
    this.svg =
        new Svg(
            "Mutalisk: " + count(attacks, "attack") + " to destroy " + count(hp.length, "SCV"),
            "Hit points left after each attack; every row is drawn to its own scale");
  }

  String draw(Schedule schedule) {
    long[][][] damage = damageByCell(schedule);
    drawHeader();
    for (int row = 0; row < rows; row++) {
      drawRow(row, damage[row]);
    }
    for (int kind = 0; kind < Hits.KINDS; kind++) {
      svg.key(Symbol.BOX, Pen.TINT, TONES.get(kind), "takes " + Hits.damage(kind));
    }
    svg.key(Symbol.BOX, Pen.WASH, Tone.GREY, "not hit");
    if (scvsPerRow > 1 || attacksPerColumn > 1) {
      svg.note(
          ("A summary: a row is " + count(scvsPerRow, "SCV"))
              + (" and a column " + count(attacksPerColumn, "attack") + "."));
      svg.note("A cell has the colour of the kind of hit that deals the most in it.");
    }
    return svg.finish(TOP + rows * height);
  }

  /** The hit points lost, by row, column and kind of hit. */
  private long[][][] damageByCell(Schedule schedule) {
    long[][][] damage = new long[rows][columns][Hits.KINDS];
    int[] hpLeft = hp.clone();
    for (long made = 0; schedule.hasNext(); ) {
      Volley volley = schedule.next();
      for (long end = made + volley.repeat(); made < end; ) {
        int column = 1 + (int) (made / attacksPerColumn);
        long repeat = Math.min(end, column * attacksPerColumn) - made;
        for (int kind = 0; kind < Hits.KINDS; kind++) {
          int scv = volley.targets()[kind];
          if (scv != Schedule.NOBODY) {
            int lost = (int) Math.min(hpLeft[scv], repeat * Hits.damage(kind));
            hpLeft[scv] -= lost;
            damage[scv / scvsPerRow][column][kind] += lost;
          }
        }
        made += repeat;
      }
    }
    return damage;
  }

  private void drawHeader() {
    int every = (int) RoundNumbers.atLeast(widthOf(attacks) / width);
    svg.text(left - 8, TOP - 12, "attack", Align.END, Tone.GREY);
    for (int column = 0; column < columns; column += every) {
      String made = Long.toString(Math.min(attacks, column * attacksPerColumn));
      boolean overhangs = centre(column) + widthOf(attacks) / 2 > Svg.WIDTH;
      svg.text(centre(column), TOP - 12, made, overhangs ? Align.END : Align.MIDDLE, Tone.GREY);
    }
  }

  private void drawRow(int row, long[][] damage) {
    long start = totalHp(row);
    int top = TOP + row * height;
    int full = height - GAP;
    long[] hpLeft = new long[columns];
    Map<Tone, Outline> cells = new EnumMap<>(Tone.class);
    Map<Tone, Outline> bars = new EnumMap<>(Tone.class);
    for (int column = 0; column < columns; column++) {
      long lost = Arrays.stream(damage[column]).sum();
      hpLeft[column] = (column == 0 ? start : hpLeft[column - 1]) - lost;
      double bar = full * (double) hpLeft[column] / (double) Math.max(1, start);
      double x = left + column * width;
      if (lost > 0) {
        Tone tone = toneOf(damage[column]);
        shape(cells, tone).box(x, top, width - 1, full);
        shape(bars, tone).box(x, top + full - bar, width - 1, bar);
      } else if (bar > 0) {
        shape(cells, Tone.GREY).box(x, top + full - bar, width - 1, bar);
      }
    }
    svg.draw(
        new Outline().moveTo(left, top + full).lineBy(columns * width, 0), Pen.THIN, Tone.FAINT);
    cells.forEach((tone, shape) -> svg.draw(shape, Pen.WASH, tone));
    bars.forEach((tone, shape) -> svg.draw(shape, Pen.TINT, tone));
    writeNumbers(row, top + full / 2.0, hpLeft);
  }

  /** Names the row, and writes each new value or, if the columns are too narrow, just the first. */
  private void writeNumbers(int row, double y, long[] hpLeft) {
    if (widthOf(hpLeft[0]) > width) {
      svg.text(left - 8, y - 6, rowName(row), Align.END, Tone.INK);
      svg.text(left - 8, y + 7, startingHp(row), Align.END, Tone.GREY);
      return;
    }
    svg.text(left - 8, y, rowName(row), Align.END, Tone.INK);
    for (int column = 0; column < columns; column++) {
      if (column == 0 || hpLeft[column] != hpLeft[column - 1]) {
        svg.text(centre(column), y, Long.toString(hpLeft[column]), Align.MIDDLE, Tone.INK);
      }
    }
  }

  private String rowName(int row) {
    int first = row * scvsPerRow + 1;
    return first == endOf(row) ? "SCV " + first : "SCVs " + first + "-" + endOf(row);
  }

  private String startingHp(int row) {
    return totalHp(row) + " hp";
  }

  private long totalHp(int row) {
    return Arrays.stream(hp, row * scvsPerRow, endOf(row)).asLongStream().sum();
  }

  private int endOf(int row) {
    return Math.min(hp.length, (row + 1) * scvsPerRow);
  }

  private double centre(int column) {
    return left + (column + 0.5) * width;
  }

  private static double widthOf(long number) {
    return Svg.CHARACTER_WIDTH * (Long.toString(number).length() + 1);
  }

  private static Tone toneOf(long[] damageByKind) {
    int most = 0;
    for (int kind = 1; kind < Hits.KINDS; kind++) {
      most = damageByKind[kind] > damageByKind[most] ? kind : most;
    }
    return TONES.get(most);
  }

  private static Outline shape(Map<Tone, Outline> shapes, Tone tone) {
    return shapes.computeIfAbsent(tone, unused -> new Outline());
  }
}
