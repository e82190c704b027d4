package org.nightsolve.internal.svg;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes labels beside their marks, each on a side where it covers no mark and no other label. */
public final class Labels {
  private static final double HALF_HEIGHT = 7;

  /** The sides to try, best first, as steps in x and y. */
  private static final int[][] SIDES = {
    {1, -1}, {1, 1}, {-1, -1}, {-1, 1}, {1, 0}, {-1, 0}, {0, -1}, {0, 1}
  };

  private record Area(double x, double y, double halfWidth, double halfHeight) {
    boolean overlaps(Area other) {
      return Math.abs(x - other.x) < halfWidth + other.halfWidth
          && Math.abs(y - other.y) < halfHeight + other.halfHeight;
    }
  }

  private record Label(Area mark, String text, Tone tone) {}

  private final List<Label> labels = new ArrayList<>();
  private final List<Area> marks = new ArrayList<>();

  /** Keeps labels off a mark that has none of its own. */
  public void avoid(double x, double y, double radius) {
    marks.add(new Area(x, y, radius, radius));
  }

  /** Asks for a label beside a mark of this radius. Earlier ones get the better places. */
  public void add(double x, double y, double radius, String text, Tone tone) {
    avoid(x, y, radius);
    labels.add(new Label(new Area(x, y, radius, radius), text, tone));
  }

  /** Leaves out the labels for which there is no room, and notes how many. Time O(labels^2). */
  public void drawOn(Svg svg) {
    List<Area> taken = new ArrayList<>(marks);
    int leftOut = 0;
    for (Label label : labels) {
      Area place = freePlace(label, taken);
      if (place == null) {
        leftOut++;
      } else {
        taken.add(place);
        svg.write(place.x, place.y, label.text, "ns-middle ns-halo", label.tone);
      }
    }
    if (leftOut > 0) {
      svg.note("Labels left out for lack of room: " + leftOut + ".");
    }
  }

  private static @Nullable Area freePlace(Label label, List<Area> taken) {
    double halfWidth = Svg.CHARACTER_WIDTH * label.text.length() / 2;
    for (int[] side : SIDES) {
      double x = label.mark.x + side[0] * (label.mark.halfWidth + halfWidth + 1);
      double y = label.mark.y + side[1] * (label.mark.halfHeight + HALF_HEIGHT + 1);
      Area place = new Area(x, y, halfWidth, HALF_HEIGHT);
      boolean inPlot = x - halfWidth >= Svg.LEFT && x + halfWidth <= Svg.LEFT + Svg.PLOT_WIDTH;
      if (inPlot && taken.stream().noneMatch(place::overlaps)) {
        return place;
      }
    }
    return null;
  }
}
