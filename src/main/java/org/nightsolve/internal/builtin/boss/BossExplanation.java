package org.nightsolve.internal.builtin.boss;

import static org.nightsolve.internal.base.Words.count;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.List;
import org.nightsolve.internal.builtin.Explanation;
import org.nightsolve.internal.builtin.ExplanationText;
import org.nightsolve.internal.builtin.boss.BossInstance.Player;

/** Shows when each player arrives and when the boss dies. With 26 players at most, it is whole. */
record BossExplanation(Raid raid) implements Explanation {

  @Override
  public BigDecimal answer() {
    return BigDecimal.valueOf(raid.looters());
  }

  @Override
  public List<String> text() {
    BossInstance instance = raid.instance();
    ExplanationText text = new ExplanationText();
    text.say(
        ("The boss has " + count(instance.hp(), "hit point"))
            + (" and stands in row " + (instance.boss().row() + 1))
            + (", column " + (instance.boss().column() + 1))
            + (" of a " + instance.terrain().rows() + " x " + instance.terrain().columns())
            + " map.");
    text.say("Players walk a cell a second, and from their arrival deal their dps every second.");
    text.row("player", "distance", "dps", "damage", "outcome");
    for (Player player : raid.byArrival()) {
      String distance = raid.arrives(player) ? Integer.toString(raid.distance(player)) : "-";
      String miss = raid.arrives(player) ? "too late" : "walled off";
      String outcome = raid.loots(player) ? "loots" : miss;
      text.row(player.id(), distance, player.dps(), raid.damage(player), outcome);
    }
    if (raid.diesAt() == Fight.NEVER) {
      text.say("Nobody can reach the boss, so it never dies.");
    } else {
      text.say(
          ("The damage is " + damageBy(raid.diesAt() - 1) + " at second " + (raid.diesAt() - 1))
              + (" and " + damageBy(raid.diesAt()) + " at second " + raid.diesAt())
              + ", when the boss dies.");
    }
    text.say("Only those who arrive before its death land a hit: " + raid.verdict() + ".");
    return text.lines();
  }

  @Override
  public void writeEvidence(JsonGenerator json) throws IOException {
    json.writeObjectField("dies_at", raid.diesAt() == Fight.NEVER ? null : raid.diesAt());
    json.writeArrayFieldStart("players");
    for (Player player : raid.instance().players()) {
      json.writeStartObject();
      json.writeStringField("id", String.valueOf(player.id()));
      json.writeObjectField("distance", raid.arrives(player) ? raid.distance(player) : null);
      json.writeBooleanField("loots", raid.loots(player));
      json.writeEndObject();
    }
    json.writeEndArray();
  }

  @Override
  public String picture() {
    return BossPicture.draw(raid);
  }

  private long damageBy(long second) {
    return raid.byArrival().stream()
        .filter(raid::loots)
        .mapToLong(player -> player.dps() * (second - raid.distance(player)))
        .sum();
  }
}
