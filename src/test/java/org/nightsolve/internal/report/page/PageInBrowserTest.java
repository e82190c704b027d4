package org.nightsolve.internal.report.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.nightsolve.internal.base.Printable;
import org.nightsolve.internal.report.MadeUpRun;
import org.nightsolve.internal.report.Section;
import org.nightsolve.internal.row.Change;
import org.nightsolve.internal.row.Status;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.logging.LogType;

class PageInBrowserTest {
  private static final String PICTURE =
      "<svg xmlns='http://www.w3.org/2000/svg' width='900' height='600' viewBox='0 0 900 600'>"
          + "<circle cx='450' cy='300' r='200'/></svg>";

  @TempDir Path folder;

  @Test
  void drawsItselfFromOneInertFileAtAnyWidth() throws IOException {
    Path page = writePage();
    ChromeDriver browser = Chromium.start(Files.createDirectory(folder.resolve("profile")));
    try {
      browser.get(page.toUri().toString());

      assertThat(browser.getTitle()).startsWith("3 of 4 cases failed");
      assertThat(browser.findElements(By.cssSelector("script, img"))).isEmpty();
      assertThat(browser.findElements(By.cssSelector("li code")))
          .extracting(WebElement::getText)
          .contains(Printable.escape(MadeUpRun.HOSTILE));
      assertThat(browser.executeScript("return performance.getEntriesByType('resource').length"))
          .isEqualTo(0L);
      assertPlotsAreDrawn(browser);
      assertFitsAPhone(browser);
      assertThat(background(browser, "dark")).isNotEqualTo(background(browser, "light"));
      assertThat(browser.manage().logs().get(LogType.BROWSER).getAll()).isEmpty();
    } finally {
      browser.quit();
    }
  }

  private Path writePage() throws IOException {
    Path page = folder.resolve("report.html");

    new MadeUpRun()
        .earlier(1, 1)
        .add("1.in", "towers", MadeUpRun.answered(Status.PASS, "7", "7", 5000), null)
        .mismatch(MadeUpRun.HOSTILE, "5", "6")
        .fault("w".repeat(500), Status.INVALID, "w".repeat(500))
        .fault("4.in", Status.ERROR, MadeUpRun.HOSTILE)
        .change(MadeUpRun.HOSTILE, Change.Kind.REGRESSED)
        .section(
            new Section(
                "Pictures",
                "",
                List.of(),
                List.of(new Section.Figure(MadeUpRun.HOSTILE, "", PICTURE))))
        .writeTo(new PageReport(page));
    return page;
  }

  private static void assertPlotsAreDrawn(ChromeDriver browser) {
    assertThat(browser.findElements(By.cssSelector(".nights .failed i")))
        .hasSize(2)
        .allMatch(bar -> bar.getRect().getHeight() > 10);
    for (WebElement link : browser.findElements(By.cssSelector("a[href^='#']"))) {
      assertThat(browser.findElements(By.cssSelector(link.getDomAttribute("href")))).hasSize(1);
    }
    browser.findElement(By.cssSelector("#statistics + details > summary")).click();
    List<WebElement> plots = browser.findElements(By.cssSelector("svg.plot"));
    assertThat(plots).hasSize(1);
    for (WebElement plot : plots) {
      assertThat(plot.getRect().getHeight()).isGreaterThan(100);
      assertThat(plot.findElements(By.cssSelector(".bar, .dots")))
          .anyMatch(mark -> mark.getRect().getWidth() > 0 && mark.isDisplayed());
    }
    assertThat(browser.findElement(By.tagName("circle")).isDisplayed()).isTrue();
  }

  private static void assertFitsAPhone(ChromeDriver browser) {
    browser.executeCdpCommand(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", 375, "height", 700, "deviceScaleFactor", 1, "mobile", true));
    assertThat(browser.executeScript("return document.documentElement.scrollWidth"))
        .isEqualTo(375L);
  }

  private static String background(ChromeDriver browser, String scheme) {
    browser.executeCdpCommand(
        "Emulation.setEmulatedMedia",
        Map.of("features", List.of(Map.of("name", "prefers-color-scheme", "value", scheme))));
    return browser.findElement(By.tagName("body")).getCssValue("background-color");
  }
}
