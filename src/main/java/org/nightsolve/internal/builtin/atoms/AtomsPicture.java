package org.nightsolve.internal.builtin.atoms;

import static org.nightsolve.internal.base.Words.count;

import java.util.Arrays;
import org.nightsolve.internal.builtin.atoms.Collisions.Collision;
import org.nightsolve.internal.svg.Labels;
import org.nightsolve.internal.svg.Mosaic;
import org.nightsolve.internal.svg.Outline;
import org.nightsolve.internal.svg.Pen;
import org.nightsolve.internal.svg.Svg;
import org.nightsolve.internal.svg.Svg.Symbol;
import org.nightsolve.internal.svg.Tone;
import org.nightsolve.internal.svg.Viewport;

/** Draws the atoms' tracks and collisions or, for a crowd, where each of those is densest. */
final class AtomsPicture {
  private static final int MAX_LABELLED = 40;
  private static final int MAX_DRAWN = 1000;

  private final AtomsInstance atoms;
  private final Collisions collisions;
  private final boolean labelled;
  private final Viewport view;
  private final Svg svg;

  AtomsPicture(AtomsInstance atoms, Collisions collisions) {
    this.atoms = atoms;
    this.collisions = collisions;
    this.labelled = atoms.size() <= MAX_LABELLED;
    this.view =
        new Viewport(
            Arrays.stream(atoms.x()).asLongStream().summaryStatistics(),
            Arrays.stream(atoms.y()).asLongStream().summaryStatistics());
    this.svg =
        new Svg(
            "Atoms: the energy released is " + collisions.energy(),
            (count(atoms.size(), "atom") + ", " + count(collisions.count(), "collision"))
                + (", " + count(collisions.survivors(), "survivor")));
  }

  String draw() {
    view.drawAxes(svg);
    if (atoms.size() > MAX_DRAWN) {
      drawBlocks();
    } else {
      drawSurvivors();
      drawCollisions();
      if (labelled) {
        drawLabels();
      } else {
        String leftOut = "labels and survivors' tracks are left out.";
        svg.note("A summary: past " + MAX_LABELLED + " atoms, " + leftOut);
      }
    }
    return svg.finish(view.bottomOfAxes());
  }

  private void drawSurvivors() {
    Outline starts = new Outline();
    Outline tracks = new Outline();
    for (int atom = 0; atom < atoms.size(); atom++) {
      if (!collisions.vanishes(atom)) {
        addStart(starts, atom);
        if (labelled) {
          double endX = edge(atoms.speedX(atom), Svg.LEFT, x(atom), Svg.LEFT + Svg.PLOT_WIDTH);
          double endY = edge(-atoms.speedY(atom), Svg.TOP, y(atom), view.bottom());
          tracks.line(x(atom), y(atom), endX, endY);
        }
      }
    }
    svg.draw(tracks, Pen.DASHED, Tone.GREY);
    svg.draw(starts, labelled ? Pen.SOLID : Pen.TINT, Tone.GREY);
    svg.key(Symbol.ARROWHEAD, labelled ? Pen.SOLID : Pen.TINT, Tone.GREY, "start of a survivor");
  }

  private void drawCollisions() {
    Outline starts = new Outline();
    Outline tracks = new Outline();
    Outline meetings = new Outline();
    for (int i = 0; i < collisions.count(); i++) {
      Collision collision = collisions.get(i);
      meetings.diamond(x(collision), y(collision), labelled ? 7 : 3.5);
      for (int atom : collision.atoms()) {
        addStart(starts, atom);
        tracks.line(x(atom), y(atom), x(collision), y(collision));
      }
    }
    svg.draw(tracks, labelled ? Pen.BOLD : Pen.THIN, Tone.BLUE);
    svg.draw(starts, Pen.SOLID, Tone.BLUE);
    svg.draw(meetings, Pen.SOLID, Tone.RED);
    svg.key(Symbol.ARROWHEAD, Pen.SOLID, Tone.BLUE, "start of an atom that vanishes");
    svg.key(Symbol.DIAMOND, Pen.SOLID, Tone.RED, "collision");
  }

  private void drawLabels() {
    Labels labels = new Labels();
    for (int i = 0; i < collisions.count(); i++) {
      Collision collision = collisions.get(i);
      String text = "+" + collision.energy() + " at " + collision.time() + " s";
      labels.add(x(collision), y(collision), 5, text, Tone.RED);
    }
    for (int atom = 0; atom < atoms.size(); atom++) {
      String text = "#" + (atom + 1) + ": " + atoms.energy()[atom];
      labels.add(x(atom), y(atom), 5, text, collisions.vanishes(atom) ? Tone.INK : Tone.GREY);
    }
    svg.note("An atom's label gives its number and energy; a collision's, its energy and time.");
    labels.drawOn(svg);
  }

  private void drawBlocks() {
    Mosaic mosaic = view.mosaic();
    int[] starts = new int[mosaic.size()];
    int[] meetings = new int[mosaic.size()];
    for (int atom = 0; atom < atoms.size(); atom++) {
      starts[mosaic.blockAt(x(atom), y(atom))]++;
    }
    for (int i = 0; i < collisions.count(); i++) {
      Collision collision = collisions.get(i);
      meetings[mosaic.blockAt(x(collision), y(collision))]++;
    }
    shade(mosaic, starts, Tone.GREY, 0.4);
    int most = shade(mosaic, meetings, Tone.RED, 1);
    mosaic.drawOn(svg);
    svg.key(Symbol.BOX, Pen.SOLID, Tone.RED, "collisions, up to " + most + " a block");
    svg.key(Symbol.BOX, Pen.TINT, Tone.GREY, "starts, but no collision");
    svg.note("A summary: tracks are left out, and a block's colour is stronger the more it holds.");
  }

  /** Paints the blocks that hold anything, and returns the greatest count. */
  private static int shade(Mosaic mosaic, int[] counts, Tone tone, double strongest) {
    int most = Arrays.stream(counts).max().orElseThrow();
    for (int block = 0; block < counts.length; block++) {
      if (counts[block] > 0) {
        mosaic.paint(block, tone, strongest * (0.2 + 0.8 * counts[block] / most));
      }
    }
    return most;
  }

  private void addStart(Outline starts, int atom) {
    starts.arrowhead(x(atom), y(atom), atoms.speedX(atom), -atoms.speedY(atom), labelled ? 7 : 4);
  }

  /** Where a coordinate that moves by this step leaves the plot. */
  private static double edge(int step, double low, double start, double high) {
    if (step == 0) {
      return start;
    }
    return step < 0 ? low : high;
  }

  private double x(int atom) {
    return view.x(atoms.x()[atom]);
  }

  private double x(Collision collision) {
    return view.x(collision.x().doubleValue());
  }

  private double y(int atom) {
    return view.y(atoms.y()[atom]);
  }

  private double y(Collision collision) {
    return view.y(collision.y().doubleValue());
  }
}
