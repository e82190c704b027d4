package org.nightsolve.internal.report.page;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.samskivert.mustache.Mustache;
import com.samskivert.mustache.Template;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.nightsolve.internal.base.Printable;
import org.nightsolve.internal.base.Words;
import org.nightsolve.internal.changes.Agenda;
import org.nightsolve.internal.report.Report;
import org.nightsolve.internal.report.RunSummary;
import org.nightsolve.internal.report.Section;
import org.nightsolve.internal.report.Summary;
import org.nightsolve.internal.report.TodoText;
import org.nightsolve.internal.report.Wording;
import org.nightsolve.internal.row.Answer;
import org.nightsolve.internal.row.Change;
import org.nightsolve.internal.row.Outcome;
import org.nightsolve.internal.row.Row;
import org.nightsolve.internal.store.PastRun;

/**
 * Writes the page. Rows only feed capped lists and fixed bins, so that neither memory nor the
 * file's size follows their number.
 */
public final class PageReport implements Report {
  private static final int NEW_IN_VIEW = 20;
  private static final int OLD_IN_VIEW = 10;

  private final Path file;
  private final List<PastRun> pastRuns;
  private final ChangeList changes = new ChangeList();
  private final Map<String, ProblemPlots> plots = new HashMap<>();

  private record ProblemPlots(TimePlot times, AnswerPlot answers) {}

  /** Prepares the page, which {@link #finish} writes. The past runs come oldest first. */
  public PageReport(Path file, List<PastRun> pastRuns) {
    this.file = file;
    this.pastRuns = pastRuns;
  }

  @Override
  public void row(Row row) {
    Outcome outcome = row.outcome();
    if (outcome.answer() instanceof Answer.Numeric answer) {
      ProblemPlots problem =
          plots.computeIfAbsent(
              row.file().problem(), id -> new ProblemPlots(new TimePlot(), new AnswerPlot()));
      problem.answers().add(answer.value().doubleValue());
      if (outcome.size() != Outcome.ABSENT && outcome.solveNanos() != Outcome.ABSENT) {
        problem.times().add(outcome.size(), outcome.solveNanos());
      }
    }
  }

  @Override
  public void change(Change change) {
    changes.add(change);
  }

  @Override
  public void finish(RunSummary run) throws IOException {
    Template template =
        Mustache.compiler()
            .emptyStringIsFalse(true)
            .withLoader(PageReport::template)
            .loadTemplate("page");
    Files.write(file, template.execute(model(run)).getBytes(UTF_8));
  }

  private static Reader template(String name) {
    return new InputStreamReader(
        Objects.requireNonNull(PageReport.class.getResourceAsStream(name + ".mustache")), UTF_8);
  }

  private Map<String, Object> model(RunSummary run) {
    Agenda agenda = run.agenda();
    Map<String, Object> model = new HashMap<>();
    model.put(
        "tone",
        agenda.fresh().total() > 0 ? "failed" : agenda.old().total() > 0 ? "warnings" : "pass");
    model.put(
        "command",
        run.info().job().command()
            + (run.info().name() == null ? "" : " · " + Shown.path(run.info().name())));
    model.put("headline", Wording.headline(run));
    model.put("statusSentence", Wording.statuses(run));
    model.put("changeSentence", Wording.changes(run));
    model.put("notes", Wording.notes(run).stream().map(Printable::escape).toList());
    model.put("started", Words.time(run.info().start()));
    model.put("took", Words.duration(run.duration()));
    model.put("rows", Words.count(run.all().cases(), run.vocabulary().row()));
    model.put("fresh", TodoCards.of(Wording.fresh(run), agenda.fresh(), NEW_IN_VIEW));
    model.put("notices", TodoCards.of(Wording.notices(run), agenda.notices(), OLD_IN_VIEW));
    model.put("advice", TodoText.advice(List.of(agenda.fresh(), agenda.notices(), agenda.old())));
    model.put("old", TodoCards.of(Wording.old(run), agenda.old(), OLD_IN_VIEW));
    model.put("known", TodoCards.of(Wording.known(run), agenda.known(), OLD_IN_VIEW));
    model.put("foldOld", agenda.old().groups().size() > OLD_IN_VIEW / 2);
    model.put("foldKnown", agenda.known().groups().size() > OLD_IN_VIEW / 2);
    model.put("jobSections", run.extras().sections().stream().map(Shown::section).toList());
    model.put("changes", changes.cards(run));
    model.put(
        "statistics",
        List.of(Shown.section(Statistics.byFolder(run)), Shown.section(Statistics.byProblem(run))));
    model.put("answerOwner", run.vocabulary().answerOwner());
    model.put("nights", NightPlots.of(pastRuns, run));
    putProblemPlots(model, run);
    List<Object> facts = new ArrayList<>();
    Wording.facts(run)
        .forEach(
            (label, value) -> facts.add(Map.of("label", label, "value", Shown.sentence(value))));
    model.put("facts", facts);
    return model;
  }

  private void putProblemPlots(Map<String, Object> model, RunSummary run) {
    List<Section.Figure> times = new ArrayList<>();
    List<Section.Figure> answers = new ArrayList<>();
    for (Summary summary : run.summaries()) {
      ProblemPlots problem = plots.get(summary.problem());
      if (problem != null) {
        answers.add(problem.answers().figure(summary.problem()));
      }
      if (problem != null && !problem.times().isEmpty()) {
        times.add(problem.times().figure(summary.problem()));
      }
    }
    model.put("timePlots", times);
    model.put("answerPlots", answers);
  }
}
