package org.nightsolve.internal.svg;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.nightsolve.internal.svg.Outline.number;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.apache.commons.io.IOUtils;

/**
 * One picture: a title and a subtitle, a plot, and under it a legend and notes. What is drawn later
 * lies on top. It has no ids, scripts or links, so that any number can be inlined in a page.
 */
public final class Svg {
  /** Where the plot goes, in pixels. The margin on its left holds a number of ten digits. */
  public static final int LEFT = 96;

  public static final int TOP = 72;
  public static final int PLOT_WIDTH = 700;
  public static final int MAX_PLOT_HEIGHT = 490;

  /** The mean width of a character, rounded up since the reader's system chooses the font. */
  public static final double CHARACTER_WIDTH = 7;

  private static final int MARGIN = 20;

  /** The width of the whole picture. */
  public static final int WIDTH = LEFT + PLOT_WIDTH + MARGIN;

  private static final int LINE_HEIGHT = 20;
  private static final int KEY_WIDTH = 24;

  /** Which part of a text is at its x. */
  public enum Align {
    START,
    MIDDLE,
    END
  }

  /** What stands for a kind of thing in the legend. */
  public enum Symbol {
    DOT,
    DIAMOND,
    ARROWHEAD,
    LINE,
    BOX
  }

  private record Key(Symbol symbol, Pen pen, Tone tone, String meaning) {}

  private final String title;
  private final StringBuilder body = new StringBuilder();
  private final List<Key> keys = new ArrayList<>();
  private final List<String> notes = new ArrayList<>();

  public Svg(String title, String subtitle) {
    this.title = title;
    write(MARGIN, 26, title, "ns-title", Tone.INK);
    text(MARGIN, 48, subtitle, Align.START, Tone.GREY);
  }

  public void draw(Outline shape, Pen pen, Tone tone) {
    path(classOf(pen) + " " + classOf(tone), "", shape);
  }

  /** Writes one line, centred vertically on y. */
  public void text(double x, double y, String text, Align align, Tone tone) {
    write(x, y, text, classOf(align), tone);
  }

  /** A disc with a letter on it. */
  public void badge(double x, double y, char letter, Tone tone) {
    draw(new Outline().disc(x, y, 10), Pen.SOLID, Tone.PAPER);
    draw(new Outline().disc(x, y, 9), Pen.SOLID, tone);
    write(x, y, String.valueOf(letter), "ns-middle ns-initial", Tone.PAPER);
  }

  /** Adds an entry to the legend. */
  public void key(Symbol symbol, Pen pen, Tone tone, String meaning) {
    keys.add(new Key(symbol, pen, tone, meaning));
  }

  /** Adds a line of about 100 characters at most under the legend. */
  public void note(String line) {
    notes.add(line);
  }

  /** Puts the legend and the notes under a plot that ends at this y, and returns the document. */
  public String finish(double plotBottom) {
    double y = drawLegend(plotBottom + LINE_HEIGHT + 4);
    for (String note : notes) {
      y += LINE_HEIGHT;
      text(MARGIN, y, note, Align.START, Tone.GREY);
    }
    String height = number(Math.ceil(y + MARGIN));
    String size = "width=\"" + WIDTH + "\" height=\"" + height + "\"";
    return "<svg xmlns=\"http://www.w3.org/2000/svg\" class=\"ns-picture\" role=\"img\" "
        + ("viewBox=\"0 0 " + WIDTH + " " + height + "\" " + size + ">\n")
        + (Markup.title(title) + "\n")
        + ("<style>" + stylesheet() + "</style>\n")
        + ("<rect class=\"ns-solid ns-paper\" " + size + "/>\n")
        + body
        + "</svg>\n";
  }

  void path(String classes, String attributes, Outline outline) {
    body.append(Markup.path(classes, attributes, outline, ""));
  }

  void write(double x, double y, String text, String classes, Tone tone) {
    body.append(Markup.text("ns-text " + classes + " " + classOf(tone), "", x, y + 4, text));
  }

  static String classOf(Enum<?> style) {
    return "ns-" + style.name().toLowerCase(Locale.ROOT);
  }

  /**
   * Inlined in a page it applies to the whole page, so every selector is a class that starts with
   * {@code ns-}. Tones set {@code color} and pens use it, because only browsers know CSS variables.
   */
  private static String stylesheet() {
    try {
      return IOUtils.toString(Objects.requireNonNull(Svg.class.getResource("picture.css")), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Returns the y of the legend's last line. */
  private double drawLegend(double firstY) {
    double x = MARGIN;
    double y = firstY;
    for (Key key : keys) {
      double width = KEY_WIDTH + CHARACTER_WIDTH * key.meaning.length();
      if (x + width > WIDTH - MARGIN) {
        x = MARGIN;
        y += LINE_HEIGHT;
      }
      draw(sample(key.symbol, x + 9, y), key.pen, key.tone);
      text(x + KEY_WIDTH, y, key.meaning, Align.START, Tone.INK);
      x += width + 12;
    }
    return y;
  }

  private static Outline sample(Symbol symbol, double x, double y) {
    return switch (symbol) {
      case DOT -> new Outline().disc(x, y, 5);
      case DIAMOND -> new Outline().diamond(x, y, 7);
      case ARROWHEAD -> new Outline().arrowhead(x, y, 1, 0, 6);
      case LINE -> new Outline().line(x - 9, y, x + 9, y);
      case BOX -> new Outline().box(x - 6, y - 6, 12, 12);
    };
  }
}
