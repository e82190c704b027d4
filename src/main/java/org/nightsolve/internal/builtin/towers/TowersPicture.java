package org.nightsolve.internal.builtin.towers;

import static org.nightsolve.internal.base.Words.count;

import java.util.Arrays;
import java.util.LongSummaryStatistics;
import org.nightsolve.internal.svg.Labels;
import org.nightsolve.internal.svg.Mosaic;
import org.nightsolve.internal.svg.Outline;
import org.nightsolve.internal.svg.Pen;
import org.nightsolve.internal.svg.Svg;
import org.nightsolve.internal.svg.Svg.Symbol;
import org.nightsolve.internal.svg.Tone;
import org.nightsolve.internal.svg.Viewport;

/** Draws the relay tree with each tower's share or, for a crowd, a map of the hops. */
final class TowersPicture {
  private static final int MAX_LABELLED = 60;
  private static final int MAX_DRAWN = 1000;
  private static final int ENEMY_RADIUS = 9;

  private final RelayTree tree;
  private final TowersInstance towers;
  private final boolean showsReach;
  private final Viewport view;
  private final Svg svg;

  TowersPicture(RelayTree tree) {
    this.tree = tree;
    this.towers = tree.towers();
    LongSummaryStatistics xs = range(towers.x(), towers.enemyX(), 0);
    LongSummaryStatistics ys = range(towers.y(), towers.enemyY(), 0);
    // A circle far wider than the towers would shrink them to a speck.
    long span = Math.max(xs.getMax() - xs.getMin(), ys.getMax() - ys.getMin());
    this.showsReach = towers.reach() <= 2 * span;
    int margin = showsReach ? towers.reach() : 0;
    this.view =
        new Viewport(
            range(towers.x(), towers.enemyX(), margin), range(towers.y(), towers.enemyY(), margin));
    this.svg =
        new Svg(
            "Towers: the enemy takes " + tree.damage().toPlainString() + " damage",
            (count(towers.size(), "tower") + " of energy " + towers.energy())
                + (" and reach " + towers.reach() + "; each relay loses half"));
  }

  String draw() {
    double enemyX = view.x(towers.enemyX());
    double enemyY = view.y(towers.enemyY());
    view.drawAxes(svg);
    svg.key(Symbol.DIAMOND, Pen.SOLID, Tone.RED, "enemy");
    if (showsReach) {
      Outline reach = new Outline().disc(enemyX, enemyY, view.length(towers.reach()));
      svg.draw(reach, Pen.DASHED, Tone.RED);
      svg.key(Symbol.LINE, Pen.DASHED, Tone.RED, "firing range");
    }
    Symbol symbol = towers.size() <= MAX_DRAWN ? Symbol.DOT : Symbol.BOX;
    svg.key(symbol, Pen.SOLID, Tone.ORANGE, "fires (" + tree.firing() + ")");
    svg.key(symbol, Pen.SOLID, Tone.BLUE, "relays (" + tree.relaying() + ")");
    svg.key(symbol, Pen.TINT, Tone.GREY, "cut off (" + tree.cutOff() + ")");
    if (towers.size() <= MAX_DRAWN) {
      drawTree(enemyX, enemyY);
    } else {
      drawBlocks();
    }
    svg.draw(new Outline().diamond(enemyX, enemyY, ENEMY_RADIUS + 2), Pen.SOLID, Tone.PAPER);
    svg.draw(new Outline().diamond(enemyX, enemyY, ENEMY_RADIUS), Pen.SOLID, Tone.RED);
    return svg.finish(view.bottomOfAxes());
  }

  private void drawTree(double enemyX, double enemyY) {
    boolean labelled = towers.size() <= MAX_LABELLED;
    Outline shots = new Outline();
    Outline relays = new Outline();
    Outline firing = new Outline();
    Outline relaying = new Outline();
    Outline cutOff = new Outline();
    for (int tower = 0; tower < towers.size(); tower++) {
      int hops = tree.hops()[tower];
      double radius = labelled ? 5 : 2.5;
      if (hops == RelayTree.CUT_OFF) {
        cutOff.disc(x(tower), y(tower), radius);
      } else if (hops == 0) {
        firing.disc(x(tower), y(tower), radius);
        shots.line(x(tower), y(tower), enemyX, enemyY);
      } else {
        int via = tree.via()[tower];
        relaying.disc(x(tower), y(tower), radius);
        relays.line(x(tower), y(tower), x(via), y(via));
        if (labelled) {
          double dx = x(via) - x(tower);
          double dy = y(via) - y(tower);
          relaying.arrowhead(x(tower) + dx / 2, y(tower) + dy / 2, dx, dy, 4);
        }
      }
    }
    svg.draw(relays, Pen.THIN, Tone.BLUE);
    svg.draw(shots, labelled ? Pen.BOLD : Pen.THIN, Tone.ORANGE);
    svg.draw(cutOff, Pen.TINT, Tone.GREY);
    svg.draw(relaying, Pen.SOLID, Tone.BLUE);
    svg.draw(firing, Pen.SOLID, Tone.ORANGE);
    if (labelled) {
      drawShares();
    } else {
      svg.note("A summary: past " + MAX_LABELLED + " towers, numbers and shares are left out.");
    }
  }

  private void drawShares() {
    Labels labels = new Labels();
    labels.avoid(view.x(towers.enemyX()), view.y(towers.enemyY()), ENEMY_RADIUS);
    for (int tower = 0; tower < towers.size(); tower++) {
      int hops = tree.hops()[tower];
      String name = "#" + (tower + 1);
      if (hops == RelayTree.CUT_OFF) {
        labels.add(x(tower), y(tower), 4, name, Tone.GREY);
      } else {
        labels.add(x(tower), y(tower), 4, name + ": " + tree.share(1, hops), Tone.INK);
      }
    }
    svg.note("A label gives the tower's number and its share of the damage.");
    labels.drawOn(svg);
  }

  private void drawBlocks() {
    Mosaic mosaic = view.mosaic();
    int[] fewestHops = new int[mosaic.size()];
    Arrays.fill(fewestHops, Integer.MAX_VALUE);
    int deepest = tree.towersAtHops().length - 1;
    for (int tower = 0; tower < towers.size(); tower++) {
      int block = mosaic.blockAt(x(tower), y(tower));
      int hops = tree.hops()[tower];
      if (hops == RelayTree.CUT_OFF && fewestHops[block] == Integer.MAX_VALUE) {
        mosaic.paint(block, Tone.GREY, 0.4);
      } else if (hops != RelayTree.CUT_OFF && hops < fewestHops[block]) {
        fewestHops[block] = hops;
        mosaic.paint(block, hops == 0 ? Tone.ORANGE : Tone.BLUE, 1 - 0.8 * hops / (deepest + 1));
      }
    }
    mosaic.drawOn(svg);
    svg.note("A summary: each block shows its tower with the fewest hops.");
    if (deepest > 1) {
      svg.note("Blue fades from 1 hop to " + deepest + ".");
    }
  }

  private double x(int tower) {
    return view.x(towers.x()[tower]);
  }

  private double y(int tower) {
    return view.y(towers.y()[tower]);
  }

  private static LongSummaryStatistics range(int[] towers, long enemy, int margin) {
    LongSummaryStatistics range = Arrays.stream(towers).asLongStream().summaryStatistics();
    range.accept(enemy - margin);
    range.accept(enemy + margin);
    return range;
  }
}
