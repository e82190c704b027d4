package org.nightsolve.internal.base;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.io.SerializedString;
import com.fasterxml.jackson.core.util.MinimalPrettyPrinter;
import com.fasterxml.jackson.jr.ob.JSON;
import java.io.IOException;
import java.io.OutputStream;

/** Our way of writing JSON: compact, but a line for each item of a top-level list. */
public final class JsonLines extends MinimalPrettyPrinter {
  /** Closing must not complete the brackets, or a file that was cut off would pass for whole. */
  private static final JsonFactory JSON =
      JsonFactory.builder()
          .disable(StreamWriteFeature.AUTO_CLOSE_CONTENT)
          .enable(StreamWriteFeature.WRITE_BIGDECIMAL_AS_PLAIN)
          .build();

  private JsonLines() {}

  public static JsonGenerator open(OutputStream out) throws IOException {
    return JSON.createGenerator(out).setPrettyPrinter(new JsonLines());
  }

  @Override
  public void beforeArrayValues(JsonGenerator json) throws IOException {
    breakLine(json);
  }

  @Override
  public void writeArrayValueSeparator(JsonGenerator json) throws IOException {
    super.writeArrayValueSeparator(json);
    breakLine(json);
  }

  @Override
  public void writeEndArray(JsonGenerator json, int count) throws IOException {
    breakLine(json);
    super.writeEndArray(json, count);
  }

  private static void breakLine(JsonGenerator json) throws IOException {
    if (json.getOutputContext().getNestingDepth() == 2) {
      json.writeRaw('\n');
    }
  }

  /** For some items of such a list, which are written apart from their file. */
  public static JsonGenerator items(OutputStream out) throws IOException {
    return JSON.createGenerator(out).setRootValueSeparator(new SerializedString(",\n"));
  }
}
