package org.nightsolve.internal.verdict;

import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** The checkers that need no program. */
public enum CompareMode {
  VALUES,
  TOKENS,
  EXACT;

  /** The tolerance is absolute or relative, and means nothing to the exact one. */
  public Checker checker(@Nullable BigDecimal tolerance) {
    return switch (this) {
      case VALUES -> TokenChecker.values(tolerance);
      case TOKENS -> TokenChecker.tokens(tolerance);
      case EXACT -> new ExactChecker();
    };
  }
}
