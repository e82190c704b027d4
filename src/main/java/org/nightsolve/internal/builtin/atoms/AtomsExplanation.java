package org.nightsolve.internal.builtin.atoms;

import static org.nightsolve.internal.base.Words.count;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.nightsolve.internal.builtin.Explanation;
import org.nightsolve.internal.builtin.ExplanationText;
import org.nightsolve.internal.builtin.atoms.Collisions.Collision;

/** Shows which atoms meet, when and where. */
record AtomsExplanation(AtomsInstance atoms, Collisions collisions) implements Explanation {
  private static final int MAX_ROWS = 30;
  private static final int MAX_SURVIVORS_NAMED = 10;

  @Override
  public BigDecimal answer() {
    return BigDecimal.valueOf(collisions.energy());
  }

  @Override
  public List<String> text() {
    ExplanationText text = new ExplanationText();
    text.say(
        "Atoms move a unit a second. Those at one point at one moment vanish, and release their"
            + " energy.");
    if (collisions.count() == 0) {
      text.say("With " + count(atoms.size(), "atom") + " and no meeting, none is released.");
      return text.lines();
    }
    text.say(
        ("Of " + atoms.size() + " atoms, " + (atoms.size() - collisions.survivors()))
            + (" vanish in " + count(collisions.count(), "collision") + "."));
    if (collisions.count() > MAX_ROWS) {
      text.say(
          "This is a summary, with the first " + MAX_ROWS + "; the JSON evidence has them all.");
    }
    text.row("time", "at", "atoms", "energy");
    for (int i = 0; i < Math.min(MAX_ROWS, collisions.count()); i++) {
      Collision collision = collisions.get(i);
      String at = "(" + collision.x() + ", " + collision.y() + ")";
      text.row(collision.time(), at, numbers(Arrays.stream(collision.atoms())), collision.energy());
    }
    if (collisions.survivors() > 0) {
      text.say("Flying on for ever: " + survivors() + ".");
    }
    text.say("The energy released is " + answer() + ".");
    return text.lines();
  }

  @Override
  public void writeEvidence(JsonGenerator json) throws IOException {
    json.writeArrayFieldStart("collisions");
    for (int i = 0; i < collisions.count(); i++) {
      Collision collision = collisions.get(i);
      json.writeStartObject();
      json.writeNumberField("time", collision.time());
      json.writeNumberField("x", collision.x());
      json.writeNumberField("y", collision.y());
      json.writeArrayFieldStart("atoms");
      for (int atom : collision.atoms()) {
        json.writeNumber(atom + 1);
      }
      json.writeEndArray();
      json.writeNumberField("energy", collision.energy());
      json.writeEndObject();
    }
    json.writeEndArray();
  }

  @Override
  public String picture() {
    return new AtomsPicture(atoms, collisions).draw();
  }

  private String survivors() {
    if (collisions.survivors() > MAX_SURVIVORS_NAMED) {
      return "the other " + collisions.survivors();
    }
    return (collisions.survivors() == 1 ? "atom " : "atoms ")
        + numbers(IntStream.range(0, atoms.size()).filter(atom -> !collisions.vanishes(atom)));
  }

  private static String numbers(IntStream atoms) {
    return atoms.mapToObj(atom -> Integer.toString(atom + 1)).collect(Collectors.joining(", "));
  }
}
