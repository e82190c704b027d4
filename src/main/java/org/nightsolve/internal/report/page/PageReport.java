package org.nightsolve.internal.report.page;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.samskivert.mustache.Mustache;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.nightsolve.internal.model.Change;
import org.nightsolve.internal.model.Outcome;
import org.nightsolve.internal.model.PastRun;
import org.nightsolve.internal.model.Row;
import org.nightsolve.internal.model.RunSummary;
import org.nightsolve.internal.model.Status;
import org.nightsolve.internal.model.Summary;
import org.nightsolve.internal.report.Report;
import org.nightsolve.internal.report.Wording;
import org.nightsolve.internal.text.Words;

/**
 * Writes the page. Rows only feed capped lists and fixed bins, so that neither memory nor the
 * file's size follows their number. With every cap reached the page is still under 2 MB.
 */
public final class PageReport implements Report {
  private final Path file;
  private final List<PastRun> earlierNights;
  private final Gallery gallery;
  private final FailureList failures = new FailureList();
  private final ChangeList changes = new ChangeList();
  private final Map<String, ProblemPlots> plots = new HashMap<>();

  private record ProblemPlots(TimePlot times, AnswerPlot answers) {}

  /**
   * Prepares the page, which is written by {@link #finish}.
   *
   * @param earlierNights oldest first, without this run
   * @param pictures draws a row's case as an SVG that is safe to inline, unless it is too big
   */
  public PageReport(
      Path file, List<PastRun> earlierNights, Function<Row, Optional<String>> pictures) {
    this.file = file;
    this.earlierNights = List.copyOf(earlierNights);
    this.gallery = new Gallery(pictures);
  }

  @Override
  public void row(Row row) {
    Outcome outcome = row.outcome();
    if (outcome.status().failing()) {
      failures.add(row);
    }
    if (outcome.status() == Status.MISMATCH) {
      gallery.consider(row);
    }
    if (outcome.answer() == null) {
      return;
    }
    ProblemPlots problem = plots.get(row.file().problem());
    if (problem == null) {
      problem = new ProblemPlots(new TimePlot(), new AnswerPlot());
      plots.put(row.file().problem(), problem);
    }
    problem.answers().add(outcome.answer().doubleValue());
    if (outcome.size() != Outcome.ABSENT && outcome.solveNanos() != Outcome.ABSENT) {
      problem.times().add(outcome.size(), outcome.solveNanos());
    }
  }

  @Override
  public void change(Change change) {
    changes.add(change);
  }

  @Override
  public void finish(RunSummary run) throws IOException {
    String template;
    try (InputStream in = PageReport.class.getResourceAsStream("page.mustache")) {
      template = new String(Objects.requireNonNull(in).readAllBytes(), UTF_8);
    }
    String page =
        Mustache.compiler().emptyStringIsFalse(true).compile(template).execute(model(run));
    Files.write(file, page.getBytes(UTF_8));
  }

  @Override
  public void close() {}

  private Map<String, Object> model(RunSummary run) {
    Map<String, Object> model = new HashMap<>();
    model.put("failed", run.all().failures() > 0);
    model.put("judged", run.info().program() != null);
    model.put("verdict", Wording.verdict(run));
    model.put("statusSentence", Wording.statuses(run));
    model.put("changeSentence", Wording.changes(run));
    model.put("started", Words.time(run.info().start()));
    model.put("took", Words.duration(run.duration()));
    model.put("files", Words.count(run.all().files(), "file"));
    model.put("failures", failures.groups(run));
    model.put("pictures", gallery.draw());
    model.put("changes", changes.groups());
    model.put("tables", StatisticsTables.of(run));
    model.put("nights", NightPlots.of(earlierNights, run));
    putProblemPlots(model, run);
    List<Object> facts = new ArrayList<>();
    for (Map.Entry<String, String> fact : Wording.facts(run).entrySet()) {
      facts.add(Map.of("label", fact.getKey(), "value", Shown.sentence(fact.getValue())));
    }
    model.put("facts", facts);
    return model;
  }

  private void putProblemPlots(Map<String, Object> model, RunSummary run) {
    List<Object> times = new ArrayList<>();
    List<Object> answers = new ArrayList<>();
    for (Summary summary : run.summaries()) {
      ProblemPlots problem = plots.get(summary.problem());
      if (problem == null) {
        continue;
      }
      answers.add(problem.answers().figure(summary.problem()));
      if (!problem.times().isEmpty()) {
        times.add(problem.times().figure(summary.problem()));
      }
    }
    model.put("timePlots", times);
    model.put("answerPlots", answers);
  }
}
