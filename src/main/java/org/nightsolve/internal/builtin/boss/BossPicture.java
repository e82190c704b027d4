package org.nightsolve.internal.builtin.boss;

import static org.nightsolve.internal.base.Words.count;

import java.util.List;
import org.nightsolve.internal.builtin.boss.BossInstance.Player;
import org.nightsolve.internal.svg.Outline;
import org.nightsolve.internal.svg.Pen;
import org.nightsolve.internal.svg.Svg;
import org.nightsolve.internal.svg.Svg.Align;
import org.nightsolve.internal.svg.Svg.Symbol;
import org.nightsolve.internal.svg.Tone;

/** Draws the map with the players' paths and, under it, each one's walk and fight in time. */
final class BossPicture {
  private static final int ROW_HEIGHT = 21;
  private static final int TIMELINE_WIDTH = 370;

  private BossPicture() {}

  static String draw(Raid raid) {
    Terrain terrain = raid.instance().terrain();
    boolean dies = raid.diesAt() != Fight.NEVER;
    Svg svg =
        new Svg(
            "Boss: " + raid.verdict(),
            (terrain.rows() + " x " + terrain.columns() + " map; the boss has ")
                + count(raid.instance().hp(), "hit point")
                + (dies ? " and dies at second " + raid.diesAt() : " and nobody can reach it"));
    svg.key(Symbol.DOT, Pen.SOLID, Tone.RED, "boss");
    svg.key(Symbol.DOT, Pen.SOLID, Tone.GREEN, "loots");
    svg.key(Symbol.DOT, Pen.SOLID, Tone.ORANGE, "too late");
    svg.key(Symbol.DOT, Pen.SOLID, Tone.GREY, "walled off");
    svg.key(Symbol.BOX, Pen.TINT, Tone.GREY, "wall");
    int mapBottom = new MapPicture(raid, svg).draw();
    return svg.finish(dies ? drawTimeline(raid, svg, mapBottom + 44) : mapBottom);
  }

  static Tone toneOf(Raid raid, Player player) {
    if (raid.loots(player)) {
      return Tone.GREEN;
    }
    return raid.arrives(player) ? Tone.ORANGE : Tone.GREY;
  }

  /** Returns the y at which the timeline ends. */
  private static int drawTimeline(Raid raid, Svg svg, int top) {
    List<Player> arriving = raid.byArrival().stream().filter(raid::arrives).toList();
    long end = Math.max(raid.diesAt(), raid.distance(arriving.get(arriving.size() - 1)));
    double perSecond = TIMELINE_WIDTH / (double) end;
    double death = Svg.LEFT + perSecond * (double) raid.diesAt();
    int y = top;
    for (Player player : arriving) {
      Tone tone = toneOf(raid, player);
      double arrival = Svg.LEFT + perSecond * raid.distance(player);
      String words = "arrives at " + raid.distance(player);
      svg.badge(Svg.LEFT - 16, y, player.id(), tone);
      svg.draw(new Outline().line(Svg.LEFT, y, arrival, y), Pen.BOLD, tone);
      if (raid.loots(player)) {
        Outline fight = new Outline().box(arrival, y - 6, Math.max(1, death - arrival), 12);
        svg.draw(fight, Pen.SOLID, tone);
        words += ", deals " + raid.damage(player);
      }
      svg.text(Svg.LEFT + TIMELINE_WIDTH + 12, y, words, Align.START, Tone.INK);
      y += ROW_HEIGHT;
    }
    svg.draw(new Outline().line(death, top - 12, death, y - 9), Pen.DASHED, Tone.RED);
    svg.text(death, top - 22, "dies at second " + raid.diesAt(), Align.MIDDLE, Tone.RED);
    svg.key(Symbol.LINE, Pen.BOLD, Tone.GREEN, "walking");
    svg.key(Symbol.BOX, Pen.SOLID, Tone.GREEN, "fighting");
    return y - ROW_HEIGHT / 2;
  }
}
