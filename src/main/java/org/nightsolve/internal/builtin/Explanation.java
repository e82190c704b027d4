package org.nightsolve.internal.builtin;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.List;

/** Why a case has its answer: in words, as evidence that a program can check, and as a picture. */
public interface Explanation {
  /** The same as {@link Instance#solve} gives. */
  BigDecimal answer();

  /**
   * A short account in plain words, a line an entry: at most 40 lines of about 100 columns. That of
   * a large case is a summary, and says so.
   */
  List<String> text();

  /**
   * Writes the problem's own fields into an object that the caller has opened. The evidence is
   * whole at any size, and is streamed.
   */
  void writeEvidence(JsonGenerator json) throws IOException;

  /**
   * An SVG document under 120 KB, without an XML prolog, so that it can be saved or put in a page.
   * That of a large case is a summary, and says so.
   */
  String picture();
}
