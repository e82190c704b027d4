package org.nightsolve.internal.format.site;

import java.util.List;
import java.util.Locale;
import org.apache.commons.lang3.StringUtils;
import org.nightsolve.internal.exec.Languages;
import org.nightsolve.internal.files.Entry;

/** The values of {@code --site}. */
public enum CourseSite {
  MOODLE,
  CANVAS,
  BLACKBOARD,
  NONE;

  /**
   * The hand-ins among a folder's entries. Entries that are not named in this site's way are in
   * none.
   */
  public List<HandIn> handIns(List<Entry> entries) {
    return switch (this) {
      case MOODLE -> Moodle.handIns(entries);
      case CANVAS -> Canvas.handIns(entries);
      case BLACKBOARD -> Blackboard.handIns(entries);
      case NONE -> List.of();
    };
  }

  /** The site whose export the entries are. Names that only resemble a site's are no export. */
  public static CourseSite of(List<Entry> entries, Languages languages) {
    for (CourseSite site : values()) {
      List<HandIn> handIns = site.handIns(entries);
      int named =
          handIns.stream()
              .mapToInt(handIn -> handIn.files().size() + handIn.earlier().size())
              .sum();
      boolean plausible =
          switch (site) {
            case CANVAS -> Canvas.isPlausible(handIns, languages);
            case BLACKBOARD -> Blackboard.isPlausible(entries);
            default -> true;
          };
      if (2 * named > entries.size() && plausible) {
        return site;
      }
    }
    return NONE;
  }

  public String title() {
    return StringUtils.capitalize(name().toLowerCase(Locale.ROOT));
  }
}
