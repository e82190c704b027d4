package org.nightsolve.internal.builtin.mutalisk;

import static org.nightsolve.internal.base.Words.count;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.nightsolve.internal.base.Deadline;
import org.nightsolve.internal.builtin.Explanation;
import org.nightsolve.internal.builtin.ExplanationText;
import org.nightsolve.internal.builtin.mutalisk.Schedule.Volley;

/** Shows attacks that destroy every SCV, and says why fewer would not. */
record MutaliskExplanation(int[] hp, Army army, Hits hits, long attacks) implements Explanation {
  private static final int MAX_ROWS = 28;
  private static final int MAX_SCVS_NAMED = 20;

  static Explanation of(MutaliskInstance instance) {
    Army army = Army.of(instance.hp(), Deadline.NONE);
    Allotment allotment = AttackSearch.fewest(army);
    Hits hits = Hits.of(instance.hp(), army, allotment);
    return new MutaliskExplanation(instance.hp(), army, hits, allotment.attacks());
  }

  @Override
  public BigDecimal answer() {
    return BigDecimal.valueOf(attacks);
  }

  @Override
  public List<String> text() {
    ExplanationText text = new ExplanationText();
    text.say("Hit points of " + count(hp.length, "SCV") + ": " + hitPoints() + ".");
    if (attacks == 0) {
      text.say("Nothing is left to destroy, so no attack is needed.");
      return text.lines();
    }
    text.say("An attack deals 9, 3 and 1 damage to different SCVs. The arrows show what is left.");
    Schedule schedule = new Schedule(hits, attacks);
    addFirstAttacks(text, schedule);
    if (schedule.hasNext()) {
      text.say("This is a summary, with the first attacks; the JSON evidence has them all.");
    }
    text.say("After " + count(attacks, "attack") + " every SCV is destroyed.");
    text.say(whyNotFewer());
    return text.lines();
  }

  @Override
  public void writeEvidence(JsonGenerator json) throws IOException {
    json.writeArrayFieldStart("attacks");
    for (Schedule schedule = new Schedule(hits, attacks); schedule.hasNext(); ) {
      Volley volley = schedule.next();
      json.writeStartObject();
      json.writeArrayFieldStart("targets");
      for (int scv : volley.targets()) {
        json.writeObject(scv == Schedule.NOBODY ? null : scv + 1);
      }
      json.writeEndArray();
      json.writeNumberField("repeat", volley.repeat());
      json.writeEndObject();
    }
    json.writeEndArray();
  }

  @Override
  public String picture() {
    return new MutaliskPicture(hp, attacks).draw(new Schedule(hits, attacks));
  }

  private String hitPoints() {
    return hp.length > MAX_SCVS_NAMED
        ? army.totalHp() + " in all, and " + army.strongestHp()[0] + " at most"
        : Arrays.stream(hp).mapToObj(Integer::toString).collect(Collectors.joining(", "));
  }

  private void addFirstAttacks(ExplanationText text, Schedule schedule) {
    text.row("attack", "takes 9", "takes 3", "takes 1");
    Map<Integer, Long> dealt = new HashMap<>();
    for (long rows = 0, made = 0; schedule.hasNext() && rows < MAX_ROWS; rows++) {
      Volley volley = schedule.next();
      List<String> row = new ArrayList<>();
      row.add((made + 1) + (volley.repeat() == 1 ? "" : "-" + (made + volley.repeat())));
      for (int kind = 0; kind < Hits.KINDS; kind++) {
        int scv = volley.targets()[kind];
        if (scv == Schedule.NOBODY) {
          row.add("-");
        } else {
          long damage = dealt.merge(scv, Hits.damage(kind) * volley.repeat(), Long::sum);
          row.add("#" + (scv + 1) + " -> " + Math.max(0, hp[scv] - damage));
        }
      }
      text.row(row.toArray());
      made += volley.repeat();
    }
  }

  private String whyNotFewer() {
    long fewer = attacks - 1;
    String opening = "Fewer will not do: " + count(fewer, "attack") + " can ";
    if (fewer == 0) {
      return "No fewer will do, as there is something to destroy.";
    } else if (Army.DAMAGE_PER_ATTACK * fewer < army.totalHp()) {
      return (opening + "deal " + Army.DAMAGE_PER_ATTACK * fewer + " damage at most, ")
          + ("and the SCVs have " + army.totalHp() + " hit points.");
    } else if (9 * fewer < army.strongestHp()[0]) {
      String strongest = "#" + (army.strongest()[0] + 1) + " has " + army.strongestHp()[0];
      return (opening + "deal one SCV " + 9 * fewer + " damage at most, ")
          + ("and " + strongest + " hit points.");
    } else if (Hits.KINDS * fewer < army.alive()) {
      return (opening + "hit " + Hits.KINDS * fewer + " SCVs at most, ")
          + ("of " + army.alive() + " alive.");
    }
    return "The search found no way to share out the hits of "
        + count(fewer, "attack")
        + " that destroys them all.";
  }
}
