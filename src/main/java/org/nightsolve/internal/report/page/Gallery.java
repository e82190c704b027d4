package org.nightsolve.internal.report.page;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.nightsolve.internal.model.FileResult;
import org.nightsolve.internal.model.Row;

/**
 * Chooses a few mismatches to draw: the smallest of each problem, as those are easiest to check.
 */
final class Gallery {
  private static final int PICTURES = 4;
  private static final int CANDIDATES_PER_PROBLEM = 2;
  private static final int TOTAL_BYTES = 500_000;

  private final Function<Row, Optional<String>> pictures;

  /** For each problem, smallest first. */
  private final Map<String, List<Candidate>> candidates = new LinkedHashMap<>();

  private record Candidate(Row row, String caseLabel) {}

  Gallery(Function<Row, Optional<String>> pictures) {
    this.pictures = pictures;
  }

  void consider(Row row) {
    List<Candidate> kept =
        candidates.computeIfAbsent(row.file().problem(), id -> new ArrayList<>());
    int place = kept.size();
    while (place > 0 && row.outcome().size() < kept.get(place - 1).row().outcome().size()) {
      place--;
    }
    if (place < CANDIDATES_PER_PROBLEM) {
      kept.add(place, new Candidate(withoutOtherCases(row), Shown.caseOf(row)));
      if (kept.size() > CANDIDATES_PER_PROBLEM) {
        kept.remove(CANDIDATES_PER_PROBLEM);
      }
    }
  }

  /** Every problem has its turn before any has a second. */
  List<Object> draw() {
    List<Object> figures = new ArrayList<>();
    int room = TOTAL_BYTES;
    for (int turn = 0; turn < CANDIDATES_PER_PROBLEM; turn++) {
      for (List<Candidate> kept : candidates.values()) {
        if (turn >= kept.size() || figures.size() == PICTURES) {
          continue;
        }
        String svg = pictures.apply(kept.get(turn).row()).orElse("");
        int bytes = svg.getBytes(UTF_8).length;
        if (bytes > 0 && bytes <= room) {
          room -= bytes;
          figures.add(figure(kept.get(turn), svg));
        }
      }
    }
    return figures;
  }

  private static Map<String, String> figure(Candidate candidate, String svg) {
    Row row = candidate.row();
    return Map.of(
        "path", Shown.path(row.file().path()),
        "case", candidate.caseLabel(),
        "answer", Shown.number(row.outcome().answer()),
        "expected", Shown.number(row.outcome().expected()),
        // An XML declaration has no place inside HTML.
        "svg", svg.substring(Math.max(0, svg.indexOf("<svg"))));
  }

  /** A row keeps all of its file's outcomes alive, and there may be a million. */
  private static Row withoutOtherCases(Row row) {
    FileResult file = row.file();
    FileResult alone =
        new FileResult(
            file.file(),
            file.path(),
            file.problem(),
            file.warnings(),
            file.bytes(),
            file.parseNanos(),
            file.expectedPath(),
            file.sha256(),
            List.of(row.outcome()));
    return new Row(alone, row.outcome(), row.change());
  }
}
