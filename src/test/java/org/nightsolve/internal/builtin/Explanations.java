package org.nightsolve.internal.builtin;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.jr.ob.JSON;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.StringWriter;
import javax.xml.parsers.DocumentBuilderFactory;
import org.nightsolve.internal.base.Deadline;
import org.w3c.dom.Element;

/** What the tests of every problem ask of an explanation. */
public final class Explanations {
  private static final ObjectMapper JSON =
      new ObjectMapper().enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS);

  private Explanations() {}

  public static String evidenceText(Explanation explanation) throws IOException {
    StringWriter text = new StringWriter();
    try (JsonGenerator json = JSON.createGenerator(text)) {
      json.writeStartObject();
      explanation.writeEvidence(json);
      json.writeEndObject();
    }
    return text.toString();
  }

  public static JsonNode evidence(Explanation explanation) throws IOException {
    return JSON.readTree(evidenceText(explanation));
  }

  /** Explains a case, and checks that the answer is the solver's. */
  public static Explanation explain(Instance instance) {
    Explanation explanation = instance.explain();
    assertThat(explanation.answer()).isEqualTo(instance.solve(Deadline.NONE));
    return explanation;
  }

  /** The words are few, and the picture is small, well-formed and safe to put in a page. */
  public static void assertPresentable(Explanation explanation) throws Exception {
    assertThat(explanation.text())
        .hasSizeBetween(1, 40)
        .allSatisfy(line -> assertThat(line).hasSizeLessThanOrEqualTo(100));
    String picture = explanation.picture();
    assertThat(picture)
        .startsWith("<svg ")
        .hasSizeLessThan(120_000)
        .doesNotContain(" id=", "<script", "href");
    Element root =
        DocumentBuilderFactory.newDefaultNSInstance()
            .newDocumentBuilder()
            .parse(new ByteArrayInputStream(picture.getBytes(UTF_8)))
            .getDocumentElement();
    assertThat(root.getNamespaceURI()).isEqualTo("http://www.w3.org/2000/svg");
    assertThat(root.getAttribute("viewBox"))
        .isEqualTo("0 0 " + root.getAttribute("width") + " " + root.getAttribute("height"));
    assertThat(root.getElementsByTagName("title").getLength()).isOne();
  }

  public static void assertSummarised(Explanation explanation) throws Exception {
    assertPresentable(explanation);
    assertThat(explanation.text()).anyMatch(line -> line.contains("summary"));
    assertThat(explanation.picture()).contains("A summary");
  }
}
