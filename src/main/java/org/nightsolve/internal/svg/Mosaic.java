package org.nightsolve.internal.svg;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A grid of square blocks, each blank or in a shade of one tone: the way to show any number of
 * things in bounded space. A run of like blocks is one stroke, so a full grid takes under 60 KB.
 */
public final class Mosaic {
  static final int SMALLEST_BLOCK = 7;
  public static final int MAX_COLUMNS = Svg.PLOT_WIDTH / SMALLEST_BLOCK;
  public static final int MAX_ROWS = Svg.MAX_PLOT_HEIGHT / SMALLEST_BLOCK;

  private static final int SHADES = 10;

  private record Paint(Tone tone, int shade) {}

  private final int left;
  private final int side;
  private final int columns;
  private final @Nullable Paint[] blocks;

  /** A blank grid at the top of the plot. Blocks are numbered row by row, from 0. */
  public Mosaic(int left, int side, int rows, int columns) {
    this.left = left;
    this.side = side;
    this.columns = columns;
    this.blocks = new Paint[rows * columns];
  }

  public int size() {
    return blocks.length;
  }

  /** The block that holds a pixel. */
  public int blockAt(double x, double y) {
    int row = (int) ((y - Svg.TOP) / side);
    int column = (int) ((x - left) / side);
    return row * columns + column;
  }

  /** Replaces a block's paint. The strength runs from 0, for blank, to 1. */
  public void paint(int block, Tone tone, double strength) {
    int shade = (int) Math.round(strength * SHADES);
    blocks[block] = shade == 0 ? null : new Paint(tone, shade);
  }

  public void drawOn(Svg svg) {
    Map<Paint, Outline> strokes = new LinkedHashMap<>();
    for (int start = 0, end; start < blocks.length; start = end) {
      Paint paint = blocks[start];
      end = start + 1;
      while (end % columns != 0 && Objects.equals(blocks[end], paint)) {
        end++;
      }
      if (paint != null) {
        int row = start / columns;
        Outline shape = strokes.computeIfAbsent(paint, unused -> new Outline());
        shape.moveTo(start % columns, row).lineBy(end - start, 0);
      }
    }
    String origin = left + " " + Outline.number(Svg.TOP + side / 2.0);
    String transform = " transform=\"translate(" + origin + ") scale(" + side + ")\"";
    strokes.forEach(
        (paint, shape) -> {
          String opacity = " stroke-opacity=\"" + Outline.number(1.0 * paint.shade / SHADES) + "\"";
          svg.path("ns-blocks " + Svg.classOf(paint.tone), transform + opacity, shape);
        });
  }
}
