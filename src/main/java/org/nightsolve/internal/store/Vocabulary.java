package org.nightsolve.internal.store;

import java.util.Map;
import org.nightsolve.internal.row.Status;

/**
 * The words in which the reports speak of one job, so that they need not know which job it is.
 *
 * @param task the noun for what one task takes up, such as "file", "submission" or "package"
 * @param row the noun for a row, such as "case"
 * @param answerOwner whose the {@code answer} column is, such as "nightsolve's"
 * @param expectedOwner whose the {@code expected} column is, such as "the answer file's"
 * @param advice what to do about a row of each failing status, in a sentence
 */
public record Vocabulary(
    String task,
    String row,
    String answerOwner,
    String expectedOwner,
    Map<Status, String> advice) {}
