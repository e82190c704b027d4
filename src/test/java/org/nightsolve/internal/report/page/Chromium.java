package org.nightsolve.internal.report.page;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Assumptions;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.logging.LoggingPreferences;

/** Starts the installed browser. Selenium is given both programs, so that it downloads neither. */
final class Chromium {
  /** It warns that no typed DevTools API matches the browser; the test uses none. */
  private static final Logger DEVTOOLS_LOG = Logger.getLogger("org.openqa.selenium.devtools");

  private Chromium() {}

  /** Without a browser this skips the calling test, or fails it on a CI server. */
  static ChromeDriver start(Path emptyProfile) throws IOException {
    DEVTOOLS_LOG.setLevel(Level.SEVERE);
    ChromeOptions options = new ChromeOptions().setBinary(require("chromium"));
    options.addArguments(
        "--headless",
        "--disable-gpu",
        "--disable-quic",
        "--no-first-run",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
        "--user-data-dir=" + emptyProfile);
    if (Files.getAttribute(emptyProfile, "unix:uid").equals(0)) {
      // Chromium refuses to start its sandbox as root.
      options.addArguments("--no-sandbox");
    }
    LoggingPreferences logs = new LoggingPreferences();
    logs.enable(LogType.BROWSER, Level.ALL);
    options.setCapability(ChromeOptions.LOGGING_PREFS, logs);
    return new ChromeDriver(
        new ChromeDriverService.Builder().usingDriverExecutable(require("chromedriver")).build(),
        options);
  }

  private static File require(String program) {
    for (String folder : System.getenv().getOrDefault("PATH", "").split(File.pathSeparator)) {
      File candidate = new File(folder, program);
      if (candidate.isFile() && candidate.canExecute()) {
        return candidate;
      }
    }
    String reason = program + " is not on the PATH";
    if ("true".equals(System.getenv("CI"))) {
      return Assertions.fail(reason + ", and CI=true requires the page's browser test");
    }
    System.err.println("Skipping the page's browser test: " + reason);
    return Assumptions.abort(reason);
  }
}
