package org.nightsolve.internal.svg;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SvgTest {
  @Test
  void textStaysText() {
    assertThat(new Svg("</title><script>", "a & b").finish(Svg.TOP))
        .contains("&lt;/title&gt;&lt;script&gt;", "a &amp; b")
        .doesNotContain("<script>");
  }

  @ParameterizedTest
  @CsvSource({"0,0", "-0.04,0", "-0.25,-0.3", "1234.56,1234.6", "9.96,10"})
  void numbersHaveOneDecimalAtMost(double pixels, String written) {
    assertThat(Outline.number(pixels)).isEqualTo(written);
  }

  @ParameterizedTest
  @CsvSource({"0,0", "1000000000,0", "0,1000000000", "1000000000,1000000000", "1,3"})
  void anyBoxFitsThePlot(int halfWidth, int halfHeight) {
    Viewport view =
        new Viewport(
            LongStream.of(-halfWidth, halfWidth).summaryStatistics(),
            LongStream.of(-halfHeight, halfHeight).summaryStatistics());
    assertThat(List.of((double) Svg.LEFT, view.x(-halfWidth), view.x(halfWidth))).isSorted();
    assertThat(view.x(halfWidth)).isLessThan(Svg.LEFT + Svg.PLOT_WIDTH);
    assertThat(List.of((double) Svg.TOP, view.y(halfHeight), view.y(-halfHeight))).isSorted();
    assertThat(view.y(-halfHeight)).isLessThan(view.bottom());
  }

  @Test
  void aMosaicWithoutRunsStaysSmall() {
    Mosaic mosaic = new Mosaic(Svg.LEFT, 7, Mosaic.MAX_ROWS, Mosaic.MAX_COLUMNS);
    for (int block = 0; block < mosaic.size(); block++) {
      mosaic.paint(block, Tone.BLUE, 0.1 + block % 9 / 10.0);
    }
    Svg svg = new Svg("", "");
    mosaic.drawOn(svg);
    assertThat(svg.finish(Svg.TOP).length()).isBetween(40_000, 60_000);
  }

  @Test
  void everyPenAndToneHasItsRules() {
    String[] lightAndDark = new Svg("", "").finish(Svg.TOP).split("@media", -1);
    assertThat(Pen.values())
        .allSatisfy(pen -> assertThat(lightAndDark[0]).contains("." + Svg.classOf(pen) + "{fill:"));
    for (Tone tone : Tone.values()) {
      assertThat(lightAndDark)
          .hasSize(2)
          .allMatch(rules -> rules.contains("." + Svg.classOf(tone) + "{color:"));
    }
  }
}
