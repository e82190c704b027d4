package org.nightsolve.internal.format.folder;

import java.util.Locale;

/** How an answer file's name follows from its instance's. */
public enum PairingRule {
  /** {@code 7.in} and {@code 7.ans}. */
  SAME_STEM,
  /** {@code input7.txt} and {@code output7.txt}. */
  PAIRED_WORDS,
  /** {@code in/7.txt} and {@code out/7.txt}. */
  PAIRED_FOLDERS,
  /** {@code example.7} and {@code example.7.a}, or {@code 7.txt} and {@code 7_out.txt}. */
  ADDED_WORD;

  public String label() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
