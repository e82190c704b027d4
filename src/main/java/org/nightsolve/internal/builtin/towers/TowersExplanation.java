package org.nightsolve.internal.builtin.towers;

import static org.nightsolve.internal.base.Words.count;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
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
      text.table(rowPerTower());
    } else {
      text.say("This is a summary by hops; the JSON evidence has every tower.");
      text.table(rowPerLevel());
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

  private List<List<String>> rowPerTower() {
    List<List<String>> rows = new ArrayList<>();
    rows.add(List.of("tower", "at", "route", "hops", "share"));
    for (int tower = 0; tower < tree.hops().length; tower++) {
      String number = Integer.toString(tower + 1);
      String at = point(tree.towers().x()[tower], tree.towers().y()[tower]);
      int hops = tree.hops()[tower];
      if (hops == RelayTree.CUT_OFF) {
        rows.add(List.of(number, at, "cut off", "-", "0"));
      } else {
        String route = hops == 0 ? "fires" : "relays to " + (tree.via()[tower] + 1);
        rows.add(List.of(number, at, route, Integer.toString(hops), tree.share(1, hops)));
      }
    }
    return rows;
  }

  private List<List<String>> rowPerLevel() {
    int[] levels = tree.towersAtHops();
    int shown = levels.length <= MAX_ROWS ? levels.length : MAX_ROWS - 1;
    List<List<String>> rows = new ArrayList<>();
    rows.add(List.of("hops", "towers", "share of each", "together"));
    for (int hops = 0; hops < shown; hops++) {
      String towers = Integer.toString(levels[hops]);
      rows.add(
          List.of(
              Integer.toString(hops), towers, tree.share(1, hops), tree.share(levels[hops], hops)));
    }
    if (shown < levels.length) {
      int deeper = Arrays.stream(levels, shown, levels.length).sum();
      rows.add(
          List.of(
              shown + " to " + (levels.length - 1),
              Integer.toString(deeper),
              "at most " + tree.share(1, shown),
              "under " + tree.share(deeper, shown)));
    }
    if (tree.cutOff() > 0) {
      rows.add(List.of("cut off", Integer.toString(tree.cutOff()), "0", "0"));
    }
    return rows;
  }

  private static String point(int x, int y) {
    return "(" + x + ", " + y + ")";
  }
}
