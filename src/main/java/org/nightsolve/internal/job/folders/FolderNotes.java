package org.nightsolve.internal.job.folders;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.nightsolve.internal.base.Words;
import org.nightsolve.internal.row.FileResult;
import org.nightsolve.internal.row.ProblemBy;

/** Gathers what a summary's last lines say of guesses, closed archives and the inputs. */
final class FolderNotes {
  private static final int MAX_NAMED = 3;

  private final List<String> firstArchives = new ArrayList<>();
  private final Set<String> advice = new LinkedHashSet<>();
  private long archives;
  private long files;
  private long setAside;
  private long guesses;
  private long failedGuesses;

  synchronized void closedArchive(String path) {
    if (archives++ < MAX_NAMED) {
      firstArchives.add(path);
    }
  }

  synchronized void advice(String text) {
    if (advice.size() < MAX_NAMED) {
      advice.add(text);
    }
  }

  synchronized Optional<String> firstAdvice() {
    return advice.stream().findFirst();
  }

  /** Called from the one thread that also asks for the {@link #sentences}. */
  void count(FileResult file) {
    files++;
    if (file.isSetAside()) {
      setAside++;
    } else if (file.problemBy() == ProblemBy.CONTENT) {
      guesses++;
      failedGuesses +=
          file.outcomes().stream().anyMatch(outcome -> outcome.status().failing()) ? 1 : 0;
    }
  }

  synchronized Optional<String> archives() {
    return archives == 0
        ? Optional.empty()
        : Optional.of(
            Words.count(archives, "archive")
                + (archives == 1 ? " was" : " were")
                + " not opened ("
                + String.join(", ", firstArchives)
                + (archives > MAX_NAMED ? ", ..." : "")
                + "); --archives reads "
                + (archives == 1 ? "it" : "them"));
  }

  synchronized List<String> sentences() {
    List<String> sentences = new ArrayList<>();
    advice.forEach(text -> sentences.add("Hint: " + text + "."));
    archives().ifPresent(text -> sentences.add(text + "."));
    if (setAside > 0 && setAside == files) {
      sentences.add(
          "Every file was set aside. Name the problem in a folder's name, in a testset.toml, or"
              + " with --problem.");
    }
    if (guesses > 0) {
      sentences.add(
          "For "
              + Words.count(guesses, "file")
              + " no problem was named, so it was a guess from the first lines"
              + (failedGuesses == 0
                  ? "."
                  : "; " + Words.grouped(failedGuesses) + " of them failed."));
    }
    if (failedGuesses > 0) {
      sentences.add(
          "If those belong to other problems, add --named-only, or put problem = \"other\" in a"
              + " testset.toml in their folder. If they are ours, name the problem there.");
    }
    return sentences;
  }
}
