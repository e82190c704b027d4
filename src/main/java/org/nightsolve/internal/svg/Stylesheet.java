package org.nightsolve.internal.svg;

import java.util.Locale;

/**
 * The one stylesheet of all pictures. Inlined in a page it applies to the whole page, so every
 * selector is a class that starts with {@code ns-}. Tones set {@code color} and pens use it,
 * because CSS variables are lost on renderers other than browsers.
 */
final class Stylesheet {
  static final String TEXT = build();

  private Stylesheet() {}

  static String classOf(Enum<?> style) {
    return "ns-" + style.name().toLowerCase(Locale.ROOT);
  }

  private static String build() {
    StringBuilder light =
        new StringBuilder(
            """
            .ns-picture{font-family:system-ui,Helvetica,Arial,sans-serif;font-size:12px}
            .ns-text{fill:currentColor}
            .ns-title{font-size:17px;font-weight:600}
            .ns-initial{font-weight:700}
            .ns-middle{text-anchor:middle}
            .ns-end{text-anchor:end}
            .ns-blocks{fill:none;stroke:currentColor;shape-rendering:crispEdges}
            .ns-halo{paint-order:stroke;stroke-width:3px;stroke-linejoin:round}
            """);
    for (Pen pen : Pen.values()) {
      light.append(rule(classOf(pen), pen.rule));
    }
    StringBuilder dark = new StringBuilder(rule("ns-halo", "stroke:" + Tone.PAPER.dark));
    light.append(rule("ns-halo", "stroke:" + Tone.PAPER.light));
    for (Tone tone : Tone.values()) {
      light.append(rule(classOf(tone), "color:" + tone.light));
      dark.append(rule(classOf(tone), "color:" + tone.dark));
    }
    return light + "\n@media (prefers-color-scheme:dark){" + dark + "}";
  }

  private static String rule(String className, String declarations) {
    return "." + className + "{" + declarations + "}";
  }
}
