package org.nightsolve.internal.builtin.towers;

import static org.nightsolve.internal.base.Words.count;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import org.nightsolve.internal.builtin.Explanation;
import org.nightsolve.internal.builtin.ExplanationText;

/** Shows by which relays each tower's energy reaches the enemy, and how much of it is left. */
record TowersExplanation(RelayTree tree) implements Explanation {
  private static final int MAX_ROWS = 30;

  @Override
  public BigDecimal answer() {
    return tree.damage();
  }

  @Override
  public List<String> text() {
    TowersInstance towers = tree.towers();
    ExplanationText text = new ExplanationText();
    text.say(
        ("The enemy at " + point(towers.enemyX(), towers.enemyY()) + " faces ")
            + (count(towers.size(), "tower") + " of energy " + towers.energy())
            + (" and reach " + towers.reach() + "."));
    text.say("A tower within reach of the enemy fires all its energy; each relay loses half.");
    if (towers.size() <= MAX_ROWS) {
      addTowers(text);
    } else {
      text.say("This is a summary by hops; the JSON evidence has every tower.");
      addLevels(text);
    }
    String rounding = tree.mayBeRounded() ? ", to nine decimals." : ".";
    text.say("The shares add up to " + answer().toPlainString() + rounding);
    return text.lines();
  }

  @Override
  public void writeEvidence(JsonGenerator json) throws IOException {
    json.writeArrayFieldStart("towers");
    for (int tower = 0; tower < tree.hops().length; tower++) {
      int hops = tree.hops()[tower];
      json.writeStartObject();
      json.writeObjectField("hops", hops == RelayTree.CUT_OFF ? null : hops);
      json.writeObjectField("via", hops > 0 ? tree.via()[tower] + 1 : null);
      json.writeEndObject();
    }
    json.writeEndArray();
  }

  @Override
  public String picture() {
    return new TowersPicture(tree).draw();
  }

  private void addTowers(ExplanationText text) {
    text.row("tower", "at", "route", "hops", "share");
    for (int tower = 0; tower < tree.hops().length; tower++) {
      String at = point(tree.towers().x()[tower], tree.towers().y()[tower]);
      int hops = tree.hops()[tower];
      if (hops == RelayTree.CUT_OFF) {
        text.row(tower + 1, at, "cut off", "-", 0);
      } else {
        String route = hops == 0 ? "fires" : "relays to " + (tree.via()[tower] + 1);
        text.row(tower + 1, at, route, hops, tree.share(1, hops));
      }
    }
  }

  private void addLevels(ExplanationText text) {
    int[] levels = tree.towersAtHops();
    int shown = levels.length <= MAX_ROWS ? levels.length : MAX_ROWS - 1;
    text.row("hops", "towers", "share of each", "together");
    for (int hops = 0; hops < shown; hops++) {
      text.row(hops, levels[hops], tree.share(1, hops), tree.share(levels[hops], hops));
    }
    if (shown < levels.length) {
      int deeper = Arrays.stream(levels, shown, levels.length).sum();
      String hops = shown + " to " + (levels.length - 1);
      text.row(
          hops, deeper, "at most " + tree.share(1, shown), "under " + tree.share(deeper, shown));
    }
    if (tree.cutOff() > 0) {
      text.row("cut off", tree.cutOff(), 0, 0);
    }
  }

  private static String point(int x, int y) {
    return "(" + x + ", " + y + ")";
  }
}
